// The turn clock's button: it counts down, and pauses.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { _ } from "../ui/words.js";

/** @param {View} view @param {number} receivedAt by `performance.now` @param {Taps} on */
export function clockButton({ clock, seat, status }, receivedAt, on) {
  if (!clock || status !== "playing" || (clock.left === null && !clock.paused)) return null;
  const elapsed = (performance.now() - receivedAt) / 1000;
  const left = Math.max(0, Math.ceil((clock.left ?? 0) - elapsed));
  const face = clock.paused ? _("Paused") : _("{seconds}s", { seconds: left });
  if (seat === null) return h("span.clock", { class: { paused: clock.paused } }, face);
  const flip = () => on.setClock(!clock.paused);
  return button([icon(clock.paused ? "turn" : "pause"), face], flip, {
    key: "clock",
    class: { clock: true, paused: clock.paused, urgent: !clock.paused && left <= 5 },
    "aria-label": clock.paused
      ? _("Paused. Restart the clock")
      : _("{seconds}s. Pause the clock", { seconds: left }),
  });
}
