// The count, acted out over a page that already holds its final figures: the hands turn over,
// the points run up, and the rows change places.

import { signed } from "../table/dialogs/hands-left.js";
import { sound } from "../ui/sounds.js";

// In step with the delays in results.css.
const FIRST_TICK_MS = 350;
const TICK_MS = 90;
const TICKS = 11;
const MOVE = { delay: 1550, duration: 550, easing: "ease-in-out" };

let counted = 0;

/** Coming back from the board doesn't count a round again. @param {number} round */
export function countOnce(round) {
  if (round === counted) return;
  counted = round;
  requestAnimationFrame(() => {
    const tally = document.querySelector(".tally");
    if (!(tally instanceof HTMLElement)) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return sound("count");
    tally.dataset.fresh = "";
    moveRows([...tally.querySelectorAll("li")]);
    runUp([...tally.querySelectorAll("b")], 0);
  });
}

/** @param {HTMLElement[]} rows */
function moveRows(rows) {
  const gap = rows[1].offsetTop - rows[0].offsetTop - rows[0].offsetHeight;
  const asTheyWere = [...rows].sort((a, b) => Number(a.dataset.was) - Number(b.dataset.was));
  const boxes = asTheyWere.map((row) => ({ row, top: row.offsetTop, height: row.offsetHeight }));
  let from = rows[0].offsetTop;
  for (const { row, top, height } of boxes) {
    const transform = [`translateY(${from - top}px)`, "none"];
    row.animate({ transform }, { ...MOVE, fill: "backwards" });
    from += height + gap;
  }
}

/** @param {HTMLElement[]} figures @param {number} tick */
function runUp(figures, tick) {
  if (!figures[0].isConnected) return;
  if (tick) sound("count");
  if (tick === TICKS) {
    for (const { dataset } of figures) delete dataset.running;
    return;
  }
  for (const figure of figures) {
    const [from, to] = [Number(figure.dataset.from), Number(figure.dataset.to)];
    const now = Math.round(from + ((to - from) * tick) / TICKS);
    figure.dataset.running = figure.matches(".cost") ? signed(now) : String(now);
  }
  setTimeout(() => runUp(figures, tick + 1), tick ? TICK_MS : FIRST_TICK_MS);
}
