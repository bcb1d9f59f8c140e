// A chart of running totals, with each line named at its end.

import { h } from "./dom.js";
import { _, firstName, ngettext } from "./words.js";

const WIDTH = 340;
const LEFT = 32;
const RIGHT = 236;
const TOP = 12;
const LINE = 13;
const DASHES = [null, "7 3", "2 3", "9 3 2 3"];
const LETTERS = 9;

/** @param {string} name @param {string[]} names */
function shortened(name, names) {
  const letters = [...([...name].length > LETTERS ? firstName(name, names) : name)];
  return letters.length > LETTERS ? `${letters.slice(0, LETTERS - 1).join("")}…` : letters.join("");
}

/** @param {string[]} names @param {number[][]} scores by round, then by player */
export function totalsChart(names, scores) {
  const lines = names.map((_each, player) => {
    let total = 0;
    return [[], ...scores].map((round) => {
      total += round[player] ?? 0;
      return total;
    });
  });
  const bottom = TOP + Math.max(150, names.length * LINE);
  const low = Math.min(...lines.flat());
  const high = Math.max(10, ...lines.flat());
  /** @param {number} round */
  const x = (round) => LEFT + ((RIGHT - LEFT) * round) / scores.length;
  /** @param {number} total */
  const y = (total) => bottom - ((bottom - TOP) * (total - low)) / (high - low);

  const ends = lines.map((line, player) => ({ player, total: line[scores.length], at: 0 }));
  ends.sort((a, b) => b.total - a.total);
  // Names keep their order but never overlap: push down, and back up from the bottom edge.
  ends.forEach((end, rank) => {
    const clear = Math.max(y(end.total), rank ? ends[rank - 1].at + LINE : 0);
    end.at = Math.min(clear, bottom - (ends.length - 1 - rank) * LINE);
  });

  const label = _("Chart of the totals after each round. The lowest line is winning.");
  return h(
    "svg.chart.felt",
    { viewBox: `0 0 ${WIDTH} ${bottom + 24}`, role: "img", "aria-label": label },
    [low, Math.round((low + high) / 2), high].map((total) => [
      h("path.grid", { d: `M${LEFT} ${y(total)}H${RIGHT}` }),
      h("text", { x: LEFT - 5, y: y(total) + 4, "text-anchor": "end" }, total),
    ]),
    h(
      "text",
      { x: RIGHT, y: bottom + 17, "text-anchor": "end" },
      ngettext("after {count} round", "after {count} rounds", scores.length),
    ),
    ends.map(({ player, total, at }) => [
      h("path.line", {
        d: `M${lines[player].map((sum, round) => [x(round), y(sum)]).join("L")}L${RIGHT + 10} ${at}`,
        "stroke-dasharray": DASHES[player % DASHES.length],
        style: { stroke: `var(--seat-${player % 8})` },
      }),
      h("text", { x: RIGHT + 13, y: at + 4 }, `${total} ${shortened(names[player], names)}`),
    ]),
  );
}
