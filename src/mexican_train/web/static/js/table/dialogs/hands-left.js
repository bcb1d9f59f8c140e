// How one round ended.

import { h } from "../../ui/dom.js";
import { dominoRow } from "../../ui/domino.js";
import { awayFromTable } from "../../ui/way-back.js";
import { listed } from "../../ui/words.js";
import { nameOf, tinted } from "../names.js";
import { setup } from "../state.js";

/** @param {View} view @param {RoundResult} result @param {number} number from 1
 * @param {number[]} [totals] */
export function handsLeft(view, { engine, scores, hands }, number, totals) {
  const out = view.players.filter((_, seat) => !hands[seat].length).map((player) => player.name);
  const seats = view.players.map((_, seat) => seat).sort((a, b) => scores[a] - scores[b]);
  return [
    h("h2", null, out.length ? `${listed(out)} went out` : "Stalemate: nobody can play"),
    h("p.muted", null, `Tiles left at the end of the ${engine}-${engine} round`),
    h(
      "ol.hands-left",
      null,
      seats.map((seat) =>
        h(
          "li",
          { style: tinted(seat) },
          h("bdi.who", null, nameOf(view, seat)),
          h(
            "span.points",
            null,
            h("b", null, scores[seat] > 0 ? `+${scores[seat]}` : scores[seat]),
            totals && h("small", null, `total ${totals[seat]}`),
          ),
          hands[seat].length ? dominoRow(hands[seat]) : h("span.muted", null, "No tiles left"),
        ),
      ),
    ),
    h(
      "a.button",
      { href: `${awayFromTable(view.code, "review", setup.isScreen)}#${number}` },
      "Review this round",
    ),
  ];
}
