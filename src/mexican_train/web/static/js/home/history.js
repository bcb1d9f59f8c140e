// Your matches and your figures. The shapes are those of tables/listing.py.

import { h } from "../ui/dom.js";
import { counted, listed } from "../ui/words.js";

/**
 * @typedef {{code: string, status: string, ended_early: boolean, players: string[], seat: number,
 *   round: number, rounds: number, totals: number[], winners: number[], updated_at: number}} Match
 * @typedef {{matches: number, wins: number, rounds: number, points_per_round: number | null,
 *   best_round: number | null}} Figures
 */

const SHOWN_AT_FIRST = 3;
const DAY_MS = 24 * 3600 * 1000;

/** @param {Match[]} matches */
export function unfinishedCard(matches) {
  return matches.length > 0 && [h("h2", null, "Carry on"), list(matches, progress, "Resume")];
}

/** @param {Match[]} matches @param {Figures} figures */
export function finishedCard(matches, figures) {
  return [
    figures.rounds > 0 && [h("h2", null, "Your figures"), figureList(figures)],
    matches.length > 0 && [h("h2", null, "Finished"), list(matches, outcome, "Scores")],
  ];
}

/** @param {Figures} figures */
function figureList({ matches, wins, points_per_round, best_round }) {
  const shown = {
    Matches: matches,
    Wins: wins,
    "Points per round": points_per_round?.toFixed(1),
    "Best round": best_round,
  };
  return h(
    "dl.figures",
    null,
    Object.entries(shown).map(([name, value]) =>
      h("div", null, h("dt.hint", null, name), h("dd", null, value)),
    ),
  );
}

/** @param {Match[]} matches @param {(match: Match) => string} describe @param {string} action */
function list(matches, describe, action) {
  /** @param {Match} match */
  const row = (match) =>
    h(
      "li",
      { key: match.code },
      h(
        "a",
        { href: `/t/${match.code}` },
        h("strong", null, company(match)),
        h(
          "span.hint",
          null,
          `${describe(match)} · ${when(match.updated_at).replaceAll(" ", "\u00a0")}`,
        ),
        h("span.go", null, action),
      ),
    );
  const older = matches.slice(SHOWN_AT_FIRST);
  return h(
    "div",
    null,
    h("ul.matches", null, matches.slice(0, SHOWN_AT_FIRST).map(row)),
    older.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, `${older.length} more`),
        h("ul.matches", null, older.map(row)),
      ),
  );
}

/** @param {Match} match */
function company({ players, seat, code }) {
  const others = players.filter((_, number) => number !== seat);
  return others.length ? `With ${listed(others)}` : `Table ${code}`;
}

/** @param {Match} match */
function progress({ status, round, rounds }) {
  if (status === "lobby") return "Not started";
  return `${status === "round_over" ? "After round" : "Round"} ${round} of ${rounds}`;
}

/** @param {Match} match */
function outcome({ winners, players, seat, totals, ended_early }) {
  if (!winners.length) return "Ended with no round finished";
  const others = winners.filter((winner) => winner !== seat).map((winner) => players[winner]);
  const names = listed(winners.includes(seat) ? ["You", ...others] : others);
  const result = `${names} won with ${counted(totals[winners[0]], "point")}`;
  return ended_early ? `${result}, ended early` : result;
}

/** @param {number} seconds Unix time */
function when(seconds) {
  const then = new Date(seconds * 1000);
  /** @param {Date} date */
  const midnight = (date) => new Date(date).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(new Date()) - midnight(then)) / DAY_MS);
  if (days > 1) return then.toLocaleDateString(undefined, { dateStyle: "medium" });
  const time = then.toLocaleTimeString(undefined, { timeStyle: "short" });
  return `${days === 1 ? "yesterday" : "today"} ${time}`;
}
