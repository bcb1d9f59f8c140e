// Fetches what only a match over days needs.

import { _ } from "../ui/words.js";
import { notify, update } from "./state.js";

/** @type {typeof import("../own-time/orders.js") | null} */
export let ownTime = null;

/** @param {View} view */
export async function fetchOwnTime(view) {
  if (ownTime || !view.own_time) return;
  try {
    ownTime = await import("../own-time/orders.js");
    update();
  } catch {
    notify(_("Orders didn't load. Reload the page to get them."), true);
  }
}
