// Pass and play: between turns, a cover keeps one person's hand from the next.

import { mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce } from "./alerts.js";
import { state, update } from "./state.js";

/** @param {View} view */
export const isCovered = (view) => view.seats.length > 1 && state.uncovered !== view.seat;

/** The view with nothing private in it, while the cover is on. @template {View} V @param {V} view @returns {V} */
export function behindCover(view) {
  if (!isCovered(view) || view.turn === null) return view;
  const prompt = `${view.players[view.turn].name}'s turn.`;
  return { ...view, hand: [], legal: [], planned_opening: [], prompt };
}

/** @param {View} view */
export function cover({ players, seat }) {
  const { name } = players[seat ?? 0];
  const lift = () => {
    update({ uncovered: seat, selected: null });
    announce(state.view.prompt);
  };
  return h(
    "div.cover",
    null,
    h("p", null, "Pass the device to ", h("b", null, name)),
    mainButton(`Show ${name}'s tiles`, lift),
  );
}
