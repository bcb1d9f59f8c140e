// The end of the match: who won, where everyone came, and what to do next.

import { mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, listed } from "../ui/words.js";
import { goToRematch } from "./actions.js";
import { handsLeft } from "./dialogs/hands-left.js";
import { standings } from "./dialogs/standings.js";
import { isYou, nameOf, tinted } from "./names.js";
import { footer } from "./notice.js";

/** @param {DealtView} view */
export function matchResult(view) {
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
        h("h2", null, "Score sheet"),
        standings(view),
        h("a.button", download, "Download the record"),
      ),
    ),
    footer(
      h("a.button", { href: "/" }, "Front page"),
      view.seat !== null && mainButton(view.rematch ? "Join the rematch" : "Rematch", goToRematch),
    ),
  );
}

/** @param {View} view */
function outcome(view) {
  const { players, totals, winners } = view;
  if (!winners.length) return h("h2", null, "Ended before a round was finished");
  const names = listed(winners.map((seat) => players[seat].name));
  const sole = isYou(view, winners[0]) ? "You win!" : `${names} wins`;
  const rounds = `${counted(view.scores.length, "round")}${view.ended_early ? ", ended early" : ""}`;
  const seats = players.map((_, seat) => seat).sort((a, b) => totals[a] - totals[b]);
  const places = seats.map((seat) =>
    h(
      "li",
      { style: tinted(seat) },
      h("span.muted", null, 1 + totals.filter((total) => total < totals[seat]).length),
      h("bdi.who", null, nameOf(view, seat)),
      h("b", null, totals[seat]),
    ),
  );
  return [
    icon("trophy"),
    h("h2", null, winners.length > 1 ? `${names} share the win` : sole),
    h("p", null, `${counted(totals[winners[0]], "point")} after ${rounds}`),
    h("ol.places", { "aria-label": "Final standings" }, places),
  ];
}
