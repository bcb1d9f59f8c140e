// The player's own tiles.

import { h, placed, px } from "../../ui/dom.js";
import { domino } from "../../ui/domino.js";
import { placesFor } from "../actions.js";
import { state, update } from "../state.js";
import { layHand } from "./layout.js";

/** @param {DealtView} view */
export function hand(view) {
  const props = { id: "hand", role: "group", "aria-label": "Your hand" };
  if (!state.handSize.width) return h("div.hand", props);
  const layout = layHand([view.hand.length], state.handSize, 96);
  const tiles = view.hand.map((tile, index) =>
    h(
      "button.held",
      {
        key: tile,
        type: "button",
        "aria-label": tile,
        "aria-pressed": state.selected === tile,
        class: { playable: placesFor(view, tile).size },
        style: placed(layout.trays[0].cells[index]),
        onclick: () => update({ selected: state.selected === tile ? null : tile }),
      },
      domino(tile, { "data-tile": tile }),
    ),
  );
  const style = { height: px(layout.height), "--unit": px(layout.unit) };
  return h("div.hand", props, h("div.trays", { style }, tiles));
}
