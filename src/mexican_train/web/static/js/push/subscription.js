// This browser's subscription to notices. The browser keeps it, and the server has a copy.

import { registration } from "../app/registration.js";
import { Refusal, request } from "../net/api.js";
import { _ } from "../ui/words.js";

export const isPossible = "PushManager" in window && "Notification" in window;

const manager = async () => (await registration().catch(() => null))?.pushManager;

export async function isSubscribed() {
  if (!isPossible || Notification.permission !== "granted") return false;
  return Boolean(await (await manager())?.getSubscription());
}

/** Call it straight from a tap, or Safari won't ask. It throws as `request` does. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refusal(_("Notifications are not allowed in this browser's settings for us."), 403);
  }
  await renew().catch(async (error) => {
    await (await (await manager())?.getSubscription())?.unsubscribe();
    throw error;
  });
}

/** Tell the server again, whose key, or whose idea of our language, may be out of date. */
export async function renew() {
  const { key } = await request("GET", "/push/key");
  const made = await subscribe(key).catch(() => null);
  if (!made) throw new Refusal(_("This browser couldn't reach its notification service."), 400);
  await request("PUT", "/push/subscription", made.toJSON());
}

export async function turnOff() {
  await request("DELETE", "/push/subscription");
  await (await (await manager())?.getSubscription())?.unsubscribe();
}

/** With the same key as before, a browser gives the subscription that it has. @param {string} key */
async function subscribe(key) {
  const pushes = await manager();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushes?.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushes.getSubscription())?.unsubscribe();
    return pushes.subscribe(options);
  });
}
