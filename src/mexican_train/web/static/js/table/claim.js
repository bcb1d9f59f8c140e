// Taking a seat by its private link, which works only once and so must not be lost.

import { pause, refusalOf, request } from "../net/api.js";
import { catchUp } from "./receive.js";
import { notify, state } from "./state.js";

const RETRY_MS = 1500;

const secretInAddress = () => new URLSearchParams(location.hash.slice(1)).get("seat");

/** If the page was opened by a seat link, take that seat. The address keeps it until we know. */
export async function claimSeat() {
  const secret = secretInAddress();
  const { code, seats } = state.view;
  while (secret && secret === secretInAddress()) {
    const refusal = await request("POST", `/tables/${code}/claim`, { secret }).then(
      () => null,
      refusalOf,
    );
    const isCurrent = await catchUp();
    // A try whose answer was lost may be what used the link up.
    if (!refusal || state.view.seats.length > seats.length) notify("");
    else if (isCurrent && !refusal.isPassing) notify(refusal.message, true);
    else {
      notify(`Still trying to take your seat. ${refusal.isPassing ? refusal.message : ""}`, true);
      await pause(RETRY_MS);
      continue;
    }
    history.replaceState(null, "", location.pathname);
  }
}
