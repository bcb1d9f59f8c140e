// The planned trains and their spares.

import { trouble } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { halves, pipTotal, upright } from "../ui/notation.js";
import { counted } from "../ui/words.js";
import { replan, state, strike } from "./state.js";

export function plans() {
  const { tiles, end } = state.hand;
  if (!tiles.length) {
    return [
      h(
        "p",
        null,
        "First tap your train's open end: at the start of a round, the engine's number.",
      ),
      h(
        "p",
        null,
        "Then tap both numbers of each tile in your hand, and your best train appears here.",
      ),
    ];
  }
  if (!state.plans) {
    const why = state.problem && trouble(`No train is planned yet. ${state.problem}`, replan);
    return [why, group("Your hand", tiles, false)];
  }
  const [longest, heaviest] = [state.plans.longest, state.plans.heaviest].map(stillLayable);
  const hint = h("p", null, "Tap a tile when you have played it.");
  if (!longest.length) {
    const why = state.isPlanning ? "Planning…" : `No tile fits the open end, ${end}.`;
    return [group("Your hand", tiles, false), h("p", null, why)];
  }
  if (pipTotal(longest) >= pipTotal(heaviest)) {
    return [group("Longest and heaviest", longest, true), hint];
  }
  return [group("Longest", longest, true), group("Heaviest", heaviest, true), hint];
}

/** What holds of the last plan while the next is on its way. @param {string[]} train */
function stillLayable(train) {
  let { end, tiles } = state.hand;
  return train.filter((tile) => {
    const fits = tiles.includes(upright(tile)) && halves(tile)[0] === end;
    if (fits) end = halves(tile)[1];
    return fits;
  });
}

/** @param {string} title @param {string[]} tiles @param {boolean} isTrain */
function group(title, tiles, isTrain) {
  const used = tiles.map(upright);
  const spares = state.hand.tiles.filter((tile) => !used.includes(tile));
  return h(
    "section",
    { key: title, "aria-label": title },
    h("h2", null, `${title} `, h("small", null, size(tiles))),
    row(tiles, isTrain),
    spares.length > 0 && [h("h3", null, `Spares: ${size(spares)}`), row(spares, false)],
  );
}

/** @param {string[]} tiles */
const size = (tiles) => `${counted(tiles.length, "tile")}, ${counted(pipTotal(tiles), "pip")}`;

/** @param {string[]} tiles @param {boolean} isTrain */
function row(tiles, isTrain) {
  const buttons = tiles.map((tile, index) => {
    const onclick = () => strike(tile, isTrain && index === 0);
    const props = { type: "button", key: upright(tile), "aria-label": `Strike ${tile}`, onclick };
    return h("button.quiet", props, domino(tile));
  });
  return h("div.tiles", { class: { chain: isTrain } }, buttons);
}
