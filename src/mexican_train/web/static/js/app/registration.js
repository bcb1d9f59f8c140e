// The service worker, which is made of every file in `js/worker`. See server/routes/home_screen.py.

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registering;

/**
 * Registers it, and waits until it runs. Null over plain HTTP, where browsers have no workers.
 * It rejects if the worker can't be fetched, and the next call tries again.
 */
export async function registration() {
  if (!("serviceWorker" in navigator)) return null;
  registering ??= register().catch((error) => {
    registering = undefined;
    throw error;
  });
  return registering;
}

async function register() {
  const found = await navigator.serviceWorker.register("/sw.js");
  const coming = found.installing ?? found.waiting;
  if (found.active || !coming) return found;
  // Not `serviceWorker.ready`, which waits for ever after a failed install.
  await new Promise((resolve, reject) => {
    coming.addEventListener("statechange", () => {
      if (coming.state === "activated") resolve(null);
      if (coming.state === "redundant") reject(new Error("The service worker failed to install."));
    });
  });
  return found;
}
