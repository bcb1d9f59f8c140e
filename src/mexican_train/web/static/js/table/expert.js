// Why the Expert isn't playing, and the choice of a stand-in.

import { pause } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _, sentence } from "../ui/words.js";
import { ask } from "./actions.js";
import { update } from "./state.js";

// The note stays this long after a tap, or a second tap would land on a train.
const HOLD_MS = 700;

/** @type {View | null} */
let held = null;

/** @param {View} view @param {boolean} wanted */
async function chooseStandIn(view, wanted) {
  if (held) return;
  held = view;
  if (await ask("POST", "/stand-in", { wanted })) await pause(HOLD_MS);
  held = null;
  update();
}

/** @param {View} view */
export function expertNote(view) {
  const { expert, players, seat, occasion } = held ?? view;
  if (!expert) return null;
  const { state, percent, detail } = expert;
  const hasStandIn = !players.some(({ bot }) => bot === "expert");
  const text = hasStandIn
    ? state === "ready" && _("The Expert is ready. Strong is still standing in.")
    : percent !== null
      ? _("The Expert is getting ready, just this once: {percent}%", { percent })
      : detail && sentence(detail);
  if (!text) return null;
  const bar = percent !== null && h("progress", { max: 100, value: percent, "aria-hidden": true });
  const label = hasStandIn ? _("Bring in the Expert") : _("Let Strong stand in");
  return h(
    "div.expert-note",
    { key: "expert" },
    h("p", null, text, bar),
    seat !== null &&
      occasion?.kind !== "daily" &&
      button(label, () => chooseStandIn(view, !hasStandIn)),
  );
}
