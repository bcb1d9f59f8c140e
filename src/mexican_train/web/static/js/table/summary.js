// The end of a round, and of the match.

import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, listed } from "../ui/words.js";
import { ask, goToRematch } from "./actions.js";
import { handsLeft } from "./sheets/hands-left.js";
import { standings } from "./sheets/standings.js";
import { update } from "./state.js";

/** @param {DealtView} view */
export function roundSummary(view) {
  const next = view.rules.engines[view.scores.length];
  const host = view.players.find((player) => player.host)?.name;
  return h(
    "main.page",
    { key: "summary" },
    view.summary && h("section.card", null, handsLeft(view, view.summary, view.totals)),
    h(
      "div.footer",
      null,
      button("See the board", () => update({ lingering: true })),
      view.is_host
        ? mainButton(`Deal the ${next}-${next}`, () => ask("POST", "/start"))
        : h("p", null, `Waiting for ${host} to deal the ${next}-${next}.`),
    ),
  );
}

/** @param {DealtView} view */
export function matchSummary(view) {
  const names = view.winners.map((seat) => view.players[seat].name);
  const points = counted(view.totals[view.winners[0]], "point");
  const download = { href: `/api/tables/${view.code}/record`, download: `match-${view.code}.json` };
  return h(
    "main.page",
    { key: "result" },
    h(
      "section.card.result",
      null,
      icon("trophy"),
      h("h2", null, `${listed(names)} ${names.length > 1 ? "share the win" : "wins"}`),
      h("p", null, `${points} after ${counted(view.scores.length, "round")}`),
    ),
    h("section.card", { key: "sheet" }, h("h2", null, "Score sheet"), standings(view)),
    view.summary && h("section.card", { key: "last" }, handsLeft(view, view.summary)),
    h(
      "div.footer",
      null,
      h("a.button", download, "Download the record"),
      view.seat !== null && mainButton(view.rematch ? "Join the rematch" : "Rematch", goToRematch),
    ),
  );
}
