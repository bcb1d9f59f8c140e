// Fits the hand into its space: each group of tiles gets a tray of rows.

const PADDING = 3;
const TOUCH = 44;
const LOWEST_ROW = 31;
const READABLE = 25;
/** The narrowest cell whose tile is that readable. */
const READABLE_CELL = 2 * READABLE + 6;

/**
 * @typedef {{box: Box, cells: Box[], ledges: number[]}} Tray with the top of the ledge under each row
 * @typedef {{unit: number, height: number, trays: Tray[]}} HandLayout
 */

/** A planned train gives its first cell to its label. @param {string[][]} groups */
export const cellCounts = (groups) =>
  groups.map((tiles, group) => tiles.length + Number(group < groups.length - 1));

/** @param {number[]} counts @param {number} columns */
const rowsFor = (counts, columns) =>
  counts.reduce((sum, count) => sum + Math.max(1, Math.ceil(count / columns)), 0);

/** The least height at which every tile is easy to read and to hit.
 * @param {number[]} counts @param {number} width */
export function comfortableHeight(counts, width) {
  const columns = Math.max(1, Math.floor((width - 2 * PADDING) / READABLE_CELL));
  return rowsFor(counts, columns) * TOUCH + counts.length * 2 * PADDING;
}

/**
 * The largest tiles that show the whole hand. Only if even the smallest don't does it overflow.
 * @param {number[]} counts of tiles in each group
 * @param {Size} space
 * @param {boolean} larger
 * @returns {HandLayout}
 */
export function layHand(counts, space, larger) {
  const inner = space.width - 2 * PADDING;
  const widest = Math.max(inner < 700 ? 89 : 100, inner / 15) * (larger ? 1.35 : 1);
  const forRows = space.height - counts.length * 2 * PADDING;
  /** @param {number} columns */
  const attempt = (columns) => {
    const rows = rowsFor(counts, columns);
    const across = Math.min(widest, inner / columns);
    const fits = rows * (larger ? TOUCH : LOWEST_ROW) <= forRows;
    const roomy = Math.max(TOUCH, across / 2 + 5);
    // A hand that has to scroll ends on half a row, which shows that there is more.
    const inSight = Math.max(1, Math.floor(forRows / roomy - 0.5)) + 0.5;
    const down = fits ? Math.min(roomy, forRows / rows) : Math.max(TOUCH, forRows / inSight);
    const unit = Math.min((across - 6) / 2, down - 7);
    const touch = Math.min(down, TOUCH);
    // Easy to hit and easy to read both count, and most of all together.
    const merit = unit + touch / 2 + (touch === TOUCH && unit >= READABLE ? 10 : 0);
    return { columns, across, down, unit, rows, merit: fits ? merit : 0 };
  };
  const most = Math.max(1, Math.floor(inner / (larger ? 84 : 50)));
  const attempts = Array.from({ length: most }, (_, index) => attempt(most - index));
  const best = attempts.reduce((a, b) => (b.merit > a.merit ? b : a));
  // A row is worth more to the board than a few pixels are to the tiles.
  const { columns, across, down, unit } = attempts
    .filter(({ merit }) => merit >= 0.94 * best.merit)
    .reduce(
      (a, b) =>
        b.rows < a.rows && b.down >= Math.min(a.down, TOUCH) && b.unit >= 0.9 * best.unit ? b : a,
      best,
    );

  const used = Math.min(columns, Math.max(1, ...counts));
  const left = (space.width - used * across) / 2;
  let y = 0;
  const trays = counts.map((count) => {
    const top = y + PADDING;
    const rows = Math.max(1, Math.ceil(count / columns));
    y += rows * down + 2 * PADDING;
    const ledges = Array.from(
      { length: rows },
      (_, row) => top + (row + 0.5) * down + unit / 2 - 1,
    );
    const cells = Array.from({ length: count }, (_, index) => ({
      x: left + (index % columns) * across,
      y: top + Math.floor(index / columns) * down,
      width: across,
      height: down,
    }));
    const width = used * across + 2 * PADDING;
    return { cells, ledges, box: { x: left - PADDING, y: top - 2, width, height: y - top + 1 } };
  });
  return { unit, height: y, trays };
}
