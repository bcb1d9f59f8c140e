// The planned trains and their spares.

import { handRow } from "../hand/row.js";
import { trouble } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { halves, pipTotal, upright } from "../ui/notation.js";
import { _, ngettext } from "../ui/words.js";

/** @typedef {typeof import("./state.js")} Planner */

/** @param {Readonly<Planner["state"]>} state @param {Pick<Planner, "strike" | "replan">} on */
export function plans(state, { strike, replan }) {
  const { tiles, end } = state.hand;
  /** @param {string} title @param {string[]} train none, to show the whole hand */
  const group = (title, train = []) => section(title, train, tiles, strike);
  if (!tiles.length) {
    return [
      h(
        "p",
        null,
        _("First tap your train's open end: at the start of a round, the engine's number."),
      ),
      h(
        "p",
        null,
        _("Then tap both numbers of each tile in your hand, and your best train appears here."),
      ),
    ];
  }
  if (!state.plans) {
    const why =
      state.problem &&
      trouble(_("No train is planned yet. {reason}", { reason: state.problem }), replan);
    return [why, group(_("Your hand"))];
  }
  const [longest, heaviest] = [state.plans.longest, state.plans.heaviest].map((train) =>
    stillLayable(train, state.hand),
  );
  const hint = h("p", null, _("Tap a tile when you have played it."));
  if (!longest.length) {
    const why = state.isPlanning
      ? _("Planning…")
      : _("No tile fits the open end, {end}.", { end: String(end) });
    return [group(_("Your hand")), h("p", null, why)];
  }
  if (pipTotal(longest) >= pipTotal(heaviest)) {
    return [group(_("Longest and heaviest"), longest), hint];
  }
  return [group(_("Longest"), longest), group(_("Heaviest"), heaviest), hint];
}

/** What holds of the last plan while the next is on its way.
 * @param {string[]} train @param {import("./state.js").Hand} hand */
function stillLayable(train, { end, tiles }) {
  return train.filter((tile) => {
    const fits = tiles.includes(upright(tile)) && halves(tile)[0] === end;
    if (fits) end = halves(tile)[1];
    return fits;
  });
}

/** @param {string} title @param {string[]} train @param {string[]} hand @param {Planner["strike"]} strike */
function section(title, train, hand, strike) {
  const isTrain = train.length > 0;
  const shown = isTrain ? train : hand;
  const spares = hand.filter((tile) => !shown.map(upright).includes(tile));
  /** @param {string[]} tiles @param {boolean} isChain */
  const row = (tiles, isChain) =>
    handRow(tiles, {
      isChain,
      label: (tile) => _("Strike {tile}", { tile }),
      tap: (tile, index) => strike(tile, isChain && index === 0),
    });
  return h(
    "section",
    { key: title, "aria-label": title },
    h("h2", null, `${title} `, h("small", null, size(shown))),
    row(shown, isTrain),
    spares.length > 0 && [
      h("h3", null, _("Spares: {size}", { size: size(spares) })),
      row(spares, false),
    ],
  );
}

/** @param {string[]} tiles */
const size = (tiles) =>
  [
    ngettext("{count} tile", "{count} tiles", tiles.length),
    ngettext("{count} pip", "{count} pips", pipTotal(tiles)),
  ].join(", ");
