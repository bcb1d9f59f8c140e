// Shows the notices that live/push/notifier.py sends, and opens the table of one that is tapped.
{
  /** @typedef {{table: string, title: string, body: string, language: string, url: string,
   *   turns: number}} Notice */

  // Every one is shown, since Safari ends a subscription whose pushes aren't. It is the server
  // that holds back those for a table in sight.
  /** @param {Notice} notice */
  const show = async ({ table, title, body, language, url, turns }) => {
    // Safari doesn't replace a notice by its tag, so the last one is closed here.
    for (const last of await worker.registration.getNotifications({ tag: table })) last.close();
    const icon = `${RELEASE.static}/icons/any-192.png`;
    const options = { body, icon, lang: language, tag: table, renotify: true, data: url };
    await worker.registration.showNotification(title, options);
    await worker.navigator.setAppBadge?.(turns);
  };

  /** @param {string} url */
  const open = async (url) => {
    const { href } = new URL(url, worker.location.origin);
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const there = pages.find((page) => page.url === href);
    await (there ? there.focus() : worker.clients.openWindow(href));
  };

  /** @param {PushSubscription | null | undefined} old */
  const resubscribe = async (old) => {
    const { pushManager } = worker.registration;
    const made = old
      ? await pushManager.subscribe(old.options)
      : await pushManager.getSubscription();
    if (!made) return;
    const headers = { "Content-Type": "application/json" };
    await fetch("/api/push/subscription", { method: "PUT", headers, body: JSON.stringify(made) });
  };

  worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
  worker.addEventListener("pushsubscriptionchange", (event) =>
    event.waitUntil(resubscribe(event.oldSubscription)),
  );
}
