// The number on the app's icon.

import { request } from "../net/api.js";

/** If the count can't be fetched, or an iPhone won't show it yet, the next visit tries again. */
export async function updateBadge() {
  if (!("setAppBadge" in navigator)) return;
  await request("GET", "/push/badge")
    .then((turns) => navigator.setAppBadge(turns))
    .catch(() => {});
}
