// The score sheet, and who won by it.

import { isYou, tinted } from "../../board/names.js";
import { h } from "../../ui/dom.js";
import { _, listed } from "../../ui/words.js";

/** @param {View} view */
export function scoreSheet({ players, scores, totals, engines, winners }) {
  const best = Math.min(...totals);
  const heads = players.map(({ name }, seat) =>
    h("th", { scope: "col", style: tinted(seat), title: name }, h("bdi", null, name)),
  );
  const rows = scores.map((points, index) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, `${engines[index]}-${engines[index]}`),
      points.map((point) => h("td", { class: { best: point === Math.min(...points) } }, point)),
    ),
  );
  const sums = totals.map((total, seat) =>
    h(
      "td",
      {
        class: { best: winners.length ? winners.includes(seat) : scores.length && total === best },
      },
      total,
    ),
  );
  return h(
    "table.score-sheet",
    { class: { crowded: players.length > 4 } },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, _("Round")), heads)),
    h("tbody", null, rows),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, _("Total")), sums)),
  );
}

/** @param {View} view */
export function whoWon(view) {
  const { players, winners } = view;
  if (!winners.length) return _("Ended before a round was finished");
  const others = winners.filter((seat) => !isYou(view, seat)).map((seat) => players[seat].name);
  const names = listed(others);
  if (!others.length) return _("You win!");
  if (others.length < winners.length) return _("You share the win with {names}", { names });
  return others.length > 1
    ? _("{names} share the win", { names })
    : _("{name} wins", { name: names });
}
