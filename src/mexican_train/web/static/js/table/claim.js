// Taking a seat by its private link. The address keeps the secret until we know what became of it.

import { pause, refusalOf, request } from "../net/api.js";
import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { catchUp } from "./receive.js";
import { notify, state, update } from "./state.js";

const RETRY_MS = 1500;

let isClaiming = false;

const secretInAddress = () => new URLSearchParams(location.hash.slice(1)).get("seat");

/** If the page was opened by a seat link, ask whether to take that seat. */
export async function claimSeat() {
  const linked = await sendSecret("/claim/preview");
  if (!linked) return;
  const { seat, name } = linked;
  if (!state.view.seats.includes(seat)) return update({ sheet: { name: "claim", about: name } });
  forgetLink();
  notify(_("This device already has {name}'s seat.", { name }));
}

/** @param {string} name @returns {[string, Child]} */
export function confirmClaim(name) {
  const what = _("You will see {name}'s tiles and play them on this device.", { name });
  const take = mainButton(_("Take the seat"), claim, { disabled: isClaiming });
  return [
    _("Take {name}'s seat?", { name }),
    [h("p", null, what), h("div.buttons", null, button(_("Just watch"), forgetLink), take)],
  ];
}

async function claim() {
  isClaiming = true;
  update();
  if (await sendSecret("/claim")) await catchUp();
  isClaiming = false;
  forgetLink();
}

function forgetLink() {
  history.replaceState(null, "", location.pathname);
  update(state.sheet?.name === "claim" ? { sheet: null } : {});
}

/** Again and again until the server answers, which is safe. A refusal gives null. @param {string} path */
async function sendSecret(path) {
  const secret = secretInAddress();
  while (secret && secret === secretInAddress()) {
    try {
      const answer = await request("POST", `/tables/${state.view.code}${path}`, { secret });
      notify("");
      return answer;
    } catch (error) {
      const { isPassing, message: reason } = refusalOf(error);
      notify(isPassing ? _("Still trying the seat link. {reason}", { reason }) : reason, true);
      if (isPassing) await pause(RETRY_MS);
      else forgetLink();
    }
  }
  return null;
}
