// Keeps the felt after each tile, so that a move lays only its own and a step back lays none.

import { EMPTY, laid } from "./layout.js";
import { roomFor } from "./room.js";

/** @typedef {{size: Size, trains: number, branches: number}} Shape */

/** The shortest that a tile may be before a train folds, in pixels. */
const SHORTEST = { usual: 46, larger: 60 };
/** A tip or a long hand changes the board's size a little. Short of this, only the camera moves. */
const RESHAPED = 1.3;

/** @param {Shape} shape @param {boolean} larger @returns {import("./layout.js").Table} */
export function tableFor({ size, trains, branches }, larger) {
  const smallest = (larger ? SHORTEST.larger : SHORTEST.usual) / 4;
  return { room: roomFor(size, trains), branches, smallest };
}

/** @type {{key: string, size: Size, table: import("./layout.js").Table} | null} */
let set = null;
let felts = [EMPTY];

/** @param {Shape} shape @param {boolean} larger @param {import("./layout.js").Play[]} plays */
export function feltFor(shape, larger, plays) {
  const { size } = shape;
  const key = `${shape.trains} ${shape.branches} ${larger}`;
  const isResized = set?.size.width !== size.width || set.size.height !== size.height;
  if (set?.key !== key || (isResized && (!plays.length || isReshaped(set.size, size)))) {
    set = { key, size, table: tableFor(shape, larger) };
    felts = [EMPTY];
  }
  const { table } = set;
  plays.forEach((play, n) => {
    const known = felts[n + 1]?.plays[n];
    if (known?.tile === play.tile && known.seat === play.seat && known.parent === play.parent)
      return;
    felts.splice(n + 1, Infinity, laid(table, felts[n], play));
  });
  return { table, lying: felts[plays.length] };
}

/** @param {Size} was @param {Size} now */
const isReshaped = (was, now) =>
  [was.width / now.width, was.height / now.height].some((by) => by > RESHAPED || by < 1 / RESHAPED);
