// What lies on the felt when a round or a match is over.

import { isYou, nameOf, tinted } from "../board/names.js";
import { howItEnded, reviewLink, tilesLeftAt } from "../table/dialogs/hands-left.js";
import { whoWon } from "../table/dialogs/scores.js";
import { totalsChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { _, ngettext } from "../ui/words.js";
import { celebration } from "./celebration.js";
import { ranked, turningPoint } from "./facts.js";
import { shareButton } from "./share.js";
import { tally } from "./tally.js";
import { highlights, howItWasWon } from "./telling.js";

// Where results.css sets the story beside the standings.
const wide = matchMedia("(min-width: 900px) and (orientation: landscape)");

/** @param {View} view @param {RoundResult} result */
export function roundScene(view, result) {
  return h(
    "section.scene.of-round",
    null,
    h("header", null, h("h2", null, howItEnded(view, result)), h("p", null, tilesLeftAt(result))),
    tally(view, result),
    reviewLink(view, view.scores.length),
  );
}

/** @param {View} view one with a winner */
export function matchScene(view) {
  const { seats, winners } = view;
  // A shared screen and a spectator cheer for whoever won.
  const isWon = !seats.length || seats.some((seat) => winners.includes(seat));
  const verdict = whoWon(view);
  return h(
    "div.scene.of-match",
    { class: { won: isWon }, style: { "--rows": view.players.length } },
    h(
      "section.result",
      null,
      h(
        "header",
        null,
        isWon && h("span.cup", null, icon("trophy")),
        h("h2", { class: { lengthy: verdict.length > 28 } }, verdict),
        howItWasWon(view).map((line) => h("p", null, line)),
        !isWon && shortfall(view),
      ),
      places(view),
    ),
    h("section.match-story", { "aria-label": _("The story of the match") }, story(view)),
    isWon && celebration(),
  );
}

/** @param {View} view */
function shortfall({ seats, totals, winners }) {
  const gap = totals[seats[0]] - totals[winners[0]];
  if (seats.length > 1 || !gap) return null;
  const text = ngettext("You were {count} point behind.", "You were {count} points behind.", gap);
  return h("p", null, text);
}

/** @param {View} view */
function places(view) {
  const rows = ranked(view.totals, view.winners).map(({ seat, place }) =>
    h(
      "li",
      { class: { own: isYou(view, seat), first: place === 1 }, style: tinted(seat) },
      h("span.rank", null, place),
      h("bdi.who", null, nameOf(view, seat)),
      h("b", null, view.totals[seat]),
    ),
  );
  return h("ol.places", { "aria-label": _("Final standings") }, rows);
}

/** @param {View} view */
function story(view) {
  const { players, scores, winners, summary } = view;
  if (!summary) return null;
  // One round makes no chart: its hands are the whole story.
  if (scores.length === 1) {
    return [h("h3", null, howItEnded(view, summary)), tally(view, summary), shareButton(view)];
  }
  const { round } = turningPoint(scores);
  const names = players.map(({ name }) => name);
  const size = wide.matches ? { width: 520, height: 280 } : {};
  const cards = highlights(view).map(({ title, who, text }) =>
    h("div", null, h("h3", null, title), h("b", null, who), h("p", null, text)),
  );
  return [
    h("div.race", null, totalsChart(names, scores, { ...size, winners, turn: round })),
    h("div.highlights", null, cards),
    shareButton(view),
  ];
}
