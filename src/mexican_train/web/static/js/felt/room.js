// The table before any tile is laid: who sits where, the hub and its slots, and the pile.
// Seats are in pixels from the board's centre, where the hub always lies.

import { ahead, around, meet, placeAt } from "./places.js";

/**
 * @typedef {import("./places.js").Rect} Rect
 * @typedef {object} Seat
 * @property {number} bearing how far round the edge, clockwise from the bottom right, a side being 1
 * @property {Rect} plate
 * @property {import("./places.js").Place} slot where its train's first tile lies, in units
 * @typedef {Size & {text: number, seats: Seat[], pile: Rect, hub: Rect, furniture: Rect[]}} Room
 */

/** In ems. */
const PLATE = { width: 11.4, height: 3.3 };
const PILE = { width: 6.4, height: 4.6 };
const MARGIN = 0.5;
/** In units: room for a double on each of two trains that leave side by side. */
const SLOT_PITCH = 5;

/** @param {Size} size @param {number} trains the first is at the bottom @returns {Room} */
export function roomFor({ width, height }, trains) {
  const text = Math.max(14, Math.min(44, Math.sqrt(width * height) / 54, width / 50));
  const margin = MARGIN * text;
  /** @param {number} bearing @param {Size} ems */
  const atEdge = (bearing, ems) => {
    const [across, down] = [(ems.width * text) / 2, (ems.height * text) / 2];
    const { x, y } = onSquare(bearing);
    const centre = { x: x * (width / 2 - margin - across), y: y * (height / 2 - margin - down) };
    return around(centre, across, down);
  };

  const bearings = Array.from({ length: trains }, (_, seat) => 0.5 + (4 * seat) / trains);
  const { slots, hub } = hubFor(bearings);
  const seats = bearings.map((bearing, seat) => {
    return { bearing, plate: atEdge(bearing, PLATE), slot: slots[seat] };
  });
  const plates = seats.map(({ plate }) => plate);
  const between = bearings.map((bearing) => bearing - 2 / trains);
  const spots = [0, 1, 3, 2, ...between].map((bearing) => atEdge(bearing, PILE));
  const pile = spots.find((spot) => !plates.some((plate) => meet(spot, plate, margin))) ?? spots[0];
  const furniture = [...plates, pile].map(({ left, top, right, bottom }) => {
    return {
      left: left - margin,
      top: top - margin,
      right: right + margin,
      bottom: bottom + margin,
    };
  });
  return {
    width: width - 3 * margin,
    height: height - 3 * margin,
    text,
    seats,
    pile,
    hub,
    furniture,
  };
}

/** Each train leaves by the side that faces its player. @param {number[]} bearings */
function hubFor(bearings) {
  // Whoever sits at a corner uses the top or the bottom, which are longer.
  const sides = bearings.map((bearing) => (Math.floor(bearing) - Number(bearing % 2 === 1)) % 4);
  /** @param {number} side */
  const on = (side) => sides.filter((other) => other === side).length;
  const across = Math.max(3, (SLOT_PITCH * Math.max(on(0), on(2)) - 1) / 2);
  const down = Math.max(on(1), on(3)) > 1 ? 3.5 : 2;
  const slots = bearings.map((bearing, seat) => {
    const side = sides[seat];
    const before = bearings.filter((other, n) => sides[n] === side && other % 4 < bearing % 4);
    const along = SLOT_PITCH * (before.length - (on(side) - 1) / 2);
    const out = ahead({ x: 0, y: 0 }, side + 1, (side % 2 ? across : down) + 1);
    return placeAt(ahead(out, side + 2, along), side + 1, 0, false);
  });
  return { slots, hub: around({ x: 0, y: 0 }, across + 1, down + 1) };
}

/** The point at a bearing, on a square from -1 to 1. @param {number} bearing */
function onSquare(bearing) {
  const side = Math.floor(bearing);
  return ahead(ahead({ x: 0, y: 0 }, side + 1, 1), side + 2, 2 * (bearing - side) - 1);
}

/** Which way a point lies from the hub, and how far, as pixels at one to a unit over the half-board.
 * @param {Room} room @param {Point} point */
export function bearingOf({ width, height }, point) {
  const x = (2 * point.x) / width;
  const y = (2 * point.y) / height;
  const reach = Math.max(Math.abs(x), Math.abs(y));
  if (reach === Math.abs(y)) return { reach, bearing: (y > 0 ? 0.5 : 2.5) - x / y / 2 };
  return { reach, bearing: (x > 0 ? 3.5 : 1.5) + y / x / 2 };
}

/** The most pixels to a unit at which `rect` is on the board and short of every plate.
 * @param {Room} room @param {Rect} rect */
export function closestView({ width, height, furniture }, { left, top, right, bottom }) {
  let most = Math.min(width / 2 / Math.max(-left, right), height / 2 / Math.max(-top, bottom));
  for (const piece of furniture) {
    const from = Math.max(
      reaches(left, right, piece.left, piece.right),
      reaches(top, bottom, piece.top, piece.bottom),
    );
    if (from >= most) continue;
    const until = Math.min(
      leaves(left, right, piece.left, piece.right),
      leaves(top, bottom, piece.top, piece.bottom),
    );
    if (from < until) most = from;
  }
  return most;
}

/** The scale at which one stretch, growing from zero, first reaches another.
 * @param {number} low @param {number} high @param {number} from @param {number} to */
function reaches(low, high, from, to) {
  if (from > 0) return high > 0 ? from / high : Infinity;
  if (to < 0) return low < 0 ? to / low : Infinity;
  return 0;
}

/** The scale at which it has gone past.
 * @param {number} low @param {number} high @param {number} from @param {number} to */
function leaves(low, high, from, to) {
  if (low > 0) return to / low;
  return high < 0 ? from / high : Infinity;
}
