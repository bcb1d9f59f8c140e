// The end of the match: who won, where everyone came, and what to do next.

import { isYou, nameOf, tinted } from "../board/names.js";
import { mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { _, listed, ngettext } from "../ui/words.js";
import { handsLeft } from "./dialogs/hands-left.js";
import { standings } from "./dialogs/standings.js";
import { footer } from "./notice.js";

/** @param {DealtView} view @param {Taps} on */
export function matchResult(view, on) {
  const download = { href: `/api/tables/${view.code}/record`, download: `match-${view.code}.json` };
  return h(
    "main.page.ended",
    { key: "result" },
    h(
      "div.column",
      { key: "outcome" },
      h("section.card.result", null, outcome(view)),
      view.summary &&
        h("section.card", { key: "last" }, handsLeft(view, view.summary, view.scores.length)),
    ),
    h(
      "div.column",
      { key: "sheet" },
      h(
        "section.card",
        null,
        h("h2", null, _("Score sheet")),
        standings(view),
        h("a.button", download, _("Download the record")),
      ),
    ),
    footer(
      h("a.button", { href: "/" }, _("Front page")),
      view.seat !== null &&
        mainButton(view.rematch ? _("Join the rematch") : _("Rematch"), on.goToRematch),
    ),
  );
}

/** @param {View} view */
function outcome(view) {
  const { players, totals, winners } = view;
  if (!winners.length) return h("h2", null, _("Ended before a round was finished"));
  const names = listed(winners.map((seat) => players[seat].name));
  const sole = isYou(view, winners[0]) ? _("You win!") : _("{name} wins", { name: names });
  const rounds = view.scores.length;
  const points = ngettext("{count} point", "{count} points", totals[winners[0]]);
  const margin = view.ended_early
    ? ngettext(
        "{points} after {count} round, ended early",
        "{points} after {count} rounds, ended early",
        rounds,
        { points },
      )
    : ngettext("{points} after {count} round", "{points} after {count} rounds", rounds, { points });
  /** @param {number} a @param {number} b */
  const behind = (a, b) =>
    totals[a] - totals[b] || Number(winners.includes(b)) - Number(winners.includes(a));
  const seats = players.map((_player, seat) => seat).sort(behind);
  const places = seats.map((seat) =>
    h(
      "li",
      { style: tinted(seat) },
      h("span.muted", null, 1 + seats.filter((other) => behind(seat, other) > 0).length),
      h("bdi.who", null, nameOf(view, seat)),
      h("b", null, totals[seat]),
    ),
  );
  return [
    icon("trophy"),
    h("h2", null, winners.length > 1 ? _("{names} share the win", { names }) : sole),
    h("p", null, margin),
    view.tie_break &&
      h(
        "p",
        null,
        view.tie_break === "most_outs"
          ? _("The tie went to the most rounds of 0 or less.")
          : _("The tie went to the lowest round above 0."),
      ),
    h("ol.places", { "aria-label": _("Final standings") }, places),
  ];
}
