// Stands each open number beside its end, and each marker beside its train's newest number.

import { halves } from "../ui/notation.js";
import { wantsOf } from "./layout.js";
import { ahead, around, meet } from "./places.js";
import { closestView } from "./room.js";

/**
 * @typedef {import("./places.js").Rect} Rect
 * @typedef {import("./places.js").Place} Place
 * @typedef {Rect & Point} Spot
 * @typedef {Spot & {seat: number, number: number, key: string, marker?: Spot}} Sign
 */

/** Half the side of each, and the felt left before it, in units. */
const SIGN = { plain: 1.2, branching: 0.9 };
const MARKER = 0.9;
const CLEAR = 0.2;
/** Against a step of one unit away from where it belongs. */
const COST_OF_GROWTH = 12;

/**
 * @param {import("./layout.js").Table} table @param {import("./layout.js").Felt} felt
 * @param {number} engine @param {boolean[]} marked by seat
 * @returns {{signs: Sign[], view: number}} with the pixels to a unit that show everything
 */
export function signsOn({ room, branches }, { plays, places }, engine, marked) {
  const slots = room.seats.map(({ slot }) => slot);
  const started = slots.filter((_, seat) => plays.some((play) => play.seat === seat));
  /** @type {Rect[]} */
  const taken = [room.hub, ...started, ...places.flatMap((place) => place ?? [])];
  let view = Math.min(...[...slots, ...taken].map((rect) => closestView(room, rect)));

  /** Takes the first of `points` that is free, unless a later one keeps the tiles larger.
   * @param {Point[]} points @param {number} half @param {Point} from searched round if none is */
  const claim = (points, half, from) => {
    for (let ring = 1; ; points = ringRound(from, ++ring)) {
      const free = points
        .map((point, index) => {
          const spot = { ...point, ...around(point, half) };
          const growth = Math.max(0, view / closestView(room, spot) - 1);
          return { spot, cost: index / 4 + COST_OF_GROWTH * growth };
        })
        .filter(({ spot }) => !taken.some((other) => meet(spot, other, 0.05)));
      if (!free.length) continue;
      const { spot } = free.reduce((a, b) => (b.cost < a.cost ? b : a));
      taken.push(spot);
      view = Math.min(view, closestView(room, spot));
      return spot;
    }
  };

  const half = branches > 1 ? SIGN.branching : SIGN.plain;
  const wants = wantsOf(plays, branches);
  /** @type {Sign[]} */
  const signs = [];
  slots.forEach((slot, seat) => {
    if (started.includes(slot)) return;
    const spot = claim([ahead(slot, slot.heading, half + CLEAR - 2)], half, slot);
    signs.push({ ...spot, seat, number: engine, key: "" });
  });
  plays.forEach(({ tile, seat }, play) => {
    const number = halves(tile)[1];
    const end = places[play] ?? slots[seat];
    // A stack shows each of the numbers that are open inside it once.
    const isShown = signs.some((sign) => sign.seat === seat && sign.number === number);
    const count = places[play] ? wants[play] : Number(wants[play] > 0 && !isShown);
    for (let n = 0; n < count; n++)
      signs.push({ ...claim(beside(end, half), half, end), seat, number, key: `${tile} ${n}` });
  });
  marked.forEach((isMarked, seat) => {
    const sign = signs.filter((other) => other.seat === seat).at(-1);
    if (!isMarked || !sign) return;
    const points = [0, 2, 3, 1].map((heading) => ahead(sign, heading, half + MARKER + 0.1));
    sign.marker = claim(points, MARKER, sign);
  });
  return { signs, view };
}

/** Ahead of an end, then to either side. @param {Place} end @param {number} half */
const beside = (end, half) =>
  [0, 1, -1].map((turn) =>
    ahead(end, end.heading + turn, (turn && end.isAcross ? 2 : 1) + CLEAR + half),
  );

/** @param {Point} centre @param {number} radius */
const ringRound = ({ x, y }, radius) =>
  Array.from({ length: 16 }, (_, n) => ({
    x: x + radius * Math.cos((n * Math.PI) / 8),
    y: y + radius * Math.sin((n * Math.PI) / 8),
  }));
