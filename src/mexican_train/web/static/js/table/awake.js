// Keeps a phone awake, where the browser offers it: only over HTTPS.

/** @type {WakeLockSentinel | undefined} */
let lock;

async function ask() {
  if (document.hidden || lock?.released === false) return;
  // A phone that is saving its battery refuses, and the next tap asks again.
  lock = await navigator.wakeLock?.request("screen").catch(() => lock);
}

export function keepAwake() {
  // Safari grants it only during a tap; other browsers do so on a screen that nobody touches.
  addEventListener("click", ask, true);
  document.addEventListener("visibilitychange", ask);
  ask();
}
