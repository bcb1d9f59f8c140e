// Pass and play: between turns, a cover keeps one person's hand from the next.

import { mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _, woven } from "../ui/words.js";

/** @param {View} view @param {number | null} uncovered the seat whose hand is on show */
export const isCovered = (view, uncovered) => view.seats.length > 1 && uncovered !== view.seat;

/** The view with nothing private in it, while the cover is on.
 * @param {View} view @param {number | null} uncovered @returns {View} */
export function behindCover(view, uncovered) {
  if (!isCovered(view, uncovered) || view.turn === null) return view;
  const prompt = _("{name}'s turn.", { name: view.players[view.turn].name });
  return { ...view, hand: [], legal: [], planned_opening: [], prompt };
}

/** @param {View} view @param {() => void} lift */
export function cover({ players, seat }, lift) {
  const { name } = players[seat ?? 0];
  return h(
    "div.cover",
    null,
    h("p", null, woven(_("Pass the device to {name}"), { name: h("b", null, name) })),
    mainButton(_("Show {name}'s tiles", { name }), lift),
  );
}
