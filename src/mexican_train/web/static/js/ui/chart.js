// A chart of running totals, with each line named at its end.

import { h } from "./dom.js";
import { _, firstName } from "./words.js";

const LEFT = 36;
const TOP = 14;
const FOOT = 26;
const LINE = 13;
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];

/** @typedef {{width?: number, height?: number, letters?: number}} ChartSize `letters` of a name */
/** @typedef {{text: string, x: number, y: number, anchor: "start" | "middle" | "end"}} Label */

/** @param {string} name @param {string[]} names @param {number} most */
function shortened(name, names, most) {
  const letters = [...([...name].length > most ? firstName(name, names) : name)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

/** The smallest round step that covers `span` in five or fewer. @param {number} span */
function stepFor(span) {
  const power = 10 ** Math.floor(Math.log10(span / 5));
  return power * ([1, 2, 5].find((times) => 5 * times * power >= span) ?? 10);
}

/** Where everything goes, for a page or a canvas to draw.
 * @param {string[]} names @param {number[][]} scores by round, then by player @param {ChartSize} size */
export function plot(names, scores, { width = 340, height = 190, letters = 9 }) {
  const totals = names.map((_each, player) => {
    let total = 0;
    return [[], ...scores].map((round) => {
      total += round[player] ?? 0;
      return total;
    });
  });
  const right = width - 50 - 6 * letters;
  const bottom = Math.max(height - FOOT, TOP + names.length * LINE);
  const low = Math.min(...totals.flat());
  const high = Math.max(10, ...totals.flat());
  /** @param {number} round */
  const x = (round) => LEFT + ((right - LEFT) * round) / scores.length;
  /** @param {number} total */
  const y = (total) => bottom - ((bottom - TOP) * (total - low)) / (high - low);

  const ends = totals.map((line, player) => ({ player, total: line[scores.length], at: 0 }));
  ends.sort((a, b) => b.total - a.total);
  // Names keep their order but never overlap: push down, and back up from the bottom edge.
  ends.forEach((end, rank) => {
    const clear = Math.max(y(end.total), rank ? ends[rank - 1].at + LINE : 0);
    end.at = Math.min(clear, bottom - (ends.length - 1 - rank) * LINE);
  });

  /** @type {Label[]} */
  const labels = [{ text: _("Round"), x: right + 13, y: bottom + 18, anchor: "start" }];
  let grid = "";
  const step = stepFor(high - low);
  for (let total = Math.ceil(low / step) * step; total <= high; total += step) {
    grid += `M${LEFT} ${y(total)}H${right}`;
    labels.push({ text: String(total), x: LEFT - 5, y: y(total) + 4, anchor: "end" });
  }
  const every = Math.ceil(20 / (x(1) - x(0)));
  for (let round = scores.length; round > 0; round -= every) {
    labels.push({ text: String(round), x: x(round), y: bottom + 18, anchor: "middle" });
  }
  for (const { player, total, at } of ends) {
    const text = `${total} ${shortened(names[player], names, letters)}`;
    labels.push({ text, x: right + 13, y: at + 4, anchor: "start" });
  }
  const lines = ends.map(({ player, total, at }) => ({
    player,
    path: `M${totals[player].map((sum, round) => [x(round), y(sum)]).join("L")}`,
    pointer: `M${right} ${y(total)}L${right + 10} ${at}`,
    dashes: DASHES[player % DASHES.length],
  }));
  /** @param {number} round */
  const band = (round) => `M${x(round - 1)} ${TOP}H${x(round)}V${bottom}H${x(round - 1)}z`;
  return { width, height: bottom + FOOT, grid, labels, lines, band };
}

/** @param {string[]} names @param {number[][]} scores by round, then by player
 * @param {ChartSize & {winners?: number[], turn?: number}} [more] `turn` is a round to light up */
export function totalsChart(names, scores, { winners = [], turn = 0, ...size } = {}) {
  const { width, height, grid, labels, lines, band } = plot(names, scores, size);
  const label = _("Chart of the totals after each round. The lowest line is winning.");
  return h(
    "svg.chart.felt",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    turn > 1 && h("path.turning", { d: band(turn) }),
    h("path.grid", { d: grid }),
    lines.map(({ player, path, pointer, dashes }) => {
      const stroke = `var(--seat-${player % 8})`;
      const look = winners.includes(player)
        ? { "stroke-width": 3.5 }
        : { "stroke-dasharray": dashes.join(" ") };
      return [
        h("path.line", { d: path, style: { stroke, ...look } }),
        h("path", { d: pointer, style: { stroke, "stroke-width": 1 } }),
      ];
    }),
    labels.map(({ text, x, y, anchor }) => h("text", { x, y, "text-anchor": anchor }, text)),
  );
}
