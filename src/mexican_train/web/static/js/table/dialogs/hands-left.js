// How one round ended.

import { nameOf, tinted } from "../../board/names.js";
import { h } from "../../ui/dom.js";
import { dominoRow } from "../../ui/domino.js";
import { awayFromTable } from "../../ui/way-back.js";
import { _, listed, ngettext } from "../../ui/words.js";
import { setup } from "../state.js";

/** @param {View} view @param {RoundResult} result @param {number} number from 1
 * @param {number[]} [totals] */
export function handsLeft(view, { engine, scores, hands }, number, totals) {
  const out = view.players
    .filter((_each, seat) => !hands[seat].length)
    .map((player) => player.name);
  const tile = `${engine}-${engine}`;
  const seats = view.players.map((_each, seat) => seat).sort((a, b) => scores[a] - scores[b]);
  return [
    h(
      "h2",
      null,
      out.length
        ? ngettext("{names} went out", "{names} went out", out.length, { names: listed(out) })
        : _("Stalemate: nobody can play"),
    ),
    h("p.muted", null, _("Tiles left at the end of the {tile} round", { tile })),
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
            totals && h("small", null, _("total {total}", { total: totals[seat] })),
          ),
          hands[seat].length ? dominoRow(hands[seat]) : h("span.muted", null, _("No tiles left")),
        ),
      ),
    ),
    h(
      "a.button",
      { href: `${awayFromTable(view.code, "review", setup.isScreen)}#${number}` },
      _("Review this round"),
    ),
  ];
}
