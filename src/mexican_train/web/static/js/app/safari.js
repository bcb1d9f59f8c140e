// An app on an iPhone's home screen starts with a copy of Safari's cookies, from iOS 17.2 on, and
// none of its other storage. Who you are is a cookie already, and this sends the settings along.

import { adopt, remembered } from "../devices/carried.js";

/** How much the app has from Safari. The colon keeps this from travelling to other devices. */
export const ARRIVED = "app:from-safari";

const PATH = "/settings-from-safari";
const COOKIE_BYTES = 4000;
const WEEK = 7 * 24 * 3600; // the most that Safari allows a script's cookie

/** True in the app, false in Safari, and undefined in other browsers. */
export const isInApp = () => /** @type {{standalone?: boolean}} */ (navigator).standalone;

function write() {
  const { "saved-rules": _sets, ...lighter } = remembered();
  const value = [
    { isWhole: true, settings: remembered() },
    { isWhole: false, settings: lighter },
    { isWhole: false, settings: {} },
  ]
    .map((parcel) => encodeURIComponent(JSON.stringify(parcel)))
    .find(({ length }) => length <= COOKIE_BYTES);
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 17 has no `cookieStore`
  document.cookie = `mexican_train_settings=${value}; Path=${PATH}; Max-Age=${WEEK}; Secure; SameSite=Strict`;
}

/** A page is not told that it is being added, so the cookie follows every change. */
export function leaveSettings() {
  if (isInApp()) return;
  write();
  let waiting = 0;
  addEventListener("keptchange", () => {
    clearTimeout(waiting);
    waiting = setTimeout(write);
  });
}

/** Takes up what Safari left, and says how much that was. Rejects without a connection. */
export async function takeSettings() {
  const answer = await fetch(PATH);
  if (!answer.ok) throw new Error(`${PATH} answered ${answer.status}`);
  const parcel = await answer.json().catch(() => null);
  if (!parcel) return "nothing";
  adopt(parcel.settings);
  return parcel.isWhole ? "all" : "some";
}
