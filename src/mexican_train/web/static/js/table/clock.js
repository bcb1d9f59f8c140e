// The turn clock's button: it counts down, and pauses.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ask } from "./actions.js";
import { state, update } from "./state.js";

setInterval(() => state.view.clock?.left && update(), 1000);

/** @param {View} view */
export function clockButton({ clock, seat, status }) {
  if (!clock || status !== "playing" || (clock.left === null && !clock.paused)) return null;
  const elapsed = (performance.now() - state.receivedAt) / 1000;
  const left = Math.max(0, Math.ceil((clock.left ?? 0) - elapsed));
  const face = clock.paused ? "Paused" : `${left}s`;
  if (seat === null) return h("span.clock", null, face);
  const flip = () => ask("POST", "/clock", { paused: !clock.paused });
  return button([icon(clock.paused ? "turn" : "pause"), face], flip, {
    key: "clock",
    class: { clock: true, urgent: !clock.paused && left <= 5 },
    "aria-label": `${face}. ${clock.paused ? "Restart" : "Pause"} the clock`,
  });
}
