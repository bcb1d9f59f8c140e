// The row under the hand: what can be done with the whole hand, or with the chosen tile.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { pipTotal } from "../../ui/notation.js";
import { counted } from "../../ui/words.js";
import { state, update } from "../state.js";
import { arrangeBest, find, flip, groupsOf, shift, sortSpares, swapGroup } from "./arrange.js";

/** @param {DealtView} view */
export function tools(view) {
  const { drag, selected } = state;
  const props = { role: "group", "aria-label": "Arrange your hand" };
  if (drag) {
    const zone = { class: { over: drag.gap?.group === "new" } };
    return h("div.tools", props, h("p.drop-zone", zone, "Drop here to plan a new train"));
  }
  const isChosen = selected && view.hand.includes(selected);
  return h("div.tools", props, isChosen ? tileTools(view, selected) : handTools(view));
}

/** @param {DealtView} view */
function handTools(view) {
  const pips = counted(pipTotal(view.hand), "pip");
  /** @param {string} word @param {"tiles" | "pips"} by */
  const arrange = (word, by) =>
    button(
      [
        h("span.long", null, "Arrange my "),
        h("span.word", null, word),
        h("span.long", null, " train"),
      ],
      () => arrangeBest(by),
      {
        key: by,
        "aria-label": `Arrange my ${word} train`,
        class: { phrase: true },
      },
    );
  return [
    button(pips, () => update({ sheet: { name: "numbers" } }), {
      key: "pips",
      "aria-label": `${pips} in your hand. Count the numbers played`,
    }),
    button("Sort", sortSpares),
    view.help
      ? [arrange("longest", "tiles"), arrange("heaviest", "pips")]
      : h("p", null, "Help is off"),
  ];
}

/** @param {DealtView} view @param {string} tile */
function tileTools(view, tile) {
  const groups = groupsOf(view);
  const isSpare = find(groups, tile).group === groups.length - 1;
  const regroup = () => {
    state.selected = null;
    swapGroup(tile);
  };
  return [
    iconButton("left", "Move left", () => shift(tile, -1)),
    iconButton("right", "Move right", () => shift(tile, 1)),
    button("Flip", () => flip(tile)),
    button(isSpare ? "Add to my plan" : "Make it a spare", regroup),
  ];
}
