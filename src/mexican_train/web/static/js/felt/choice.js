// Which of a tile's places is best: in sight, towards its player, and in nobody's way.

import { ahead, around, exits, isFree, meet, placesAfter } from "./places.js";
import { bearingOf, closestView } from "./room.js";

/**
 * @typedef {import("./places.js").Place} Place
 * @typedef {import("./places.js").Rect} Rect
 * @typedef {{place: Place, seat: number, wants: number}} End a tile with room for `wants` more
 * @typedef {object} Scene
 * @property {import("./room.js").Room} room
 * @property {number} view the pixels to a unit that the table is being laid for
 * @property {Rect[]} taken
 * @property {End[]} ends
 */

/** What counts against a place. They were found by trial, for large tiles and few corners. */
const COST = {
  turn: 1.2,
  zigzag: 2.5,
  doubleOnCorner: 8,
  offDoublesEnd: 3,
  growth: 80,
  inward: 4,
  straying: 20,
  later: 0.7,
  neighbour: 0.7,
  trapped: 300,
  shutIn: 30,
  noDouble: 15,
  noFork: 60,
};
/** How many tiles ahead a train looks. */
const FORESIGHT = 3;
/** How far from a tile, in units, another can still be in its way. */
const NEAR = 12;

/**
 * The free places after a tile, best first.
 * @param {Scene} scene @param {End} from @param {boolean} isAcross
 * @param {number} wants how many tiles the new one takes
 */
export function rankPlaces(scene, from, isAcross, wants) {
  const free = placesAfter(from.place, isAcross).filter((place) =>
    isFree(place, scene.taken, from.place),
  );
  if (free.length < 2) return free;
  const others = scene.ends
    .map((end) => (end.place === from.place ? { ...end, wants: end.wants - 1 } : end))
    .filter((end) => end.wants > 0 && meet(end.place, from.place, NEAR + 4));
  const costed = free.map((place) => {
    const then = { ...scene, taken: [...scene.taken, place] };
    let cost = stepCost(scene, from.seat, from.place, place);
    cost += outlook(then, { place, seat: from.seat, wants }, 1);
    for (const end of others) cost += outlook(then, end, COST.neighbour);
    return { place, cost };
  });
  return costed.sort((a, b) => a.cost - b.cost).map(({ place }) => place);
}

/** @param {Scene} scene @param {number} seat @param {Place} from @param {Place} place */
function stepCost({ room, view }, seat, from, place) {
  let cost = COST.growth * Math.max(0, view / closestView(room, place) - 1);
  if (place.turn) {
    cost += COST.turn;
    if (place.turn === -from.turn) cost += COST.zigzag;
    if (place.isAcross) cost += COST.doubleOnCorner;
    if (from.isAcross) cost += COST.offDoublesEnd * ((place.heading - from.heading) % 2 ? 1 : 3);
  }
  const { bearing, reach } = bearingOf(room, place);
  const aside = Math.abs(((bearing - room.seats[seat].bearing + 10) % 4) - 2);
  cost += COST.straying * Math.max(0, (aside * room.seats.length) / 4 - 0.4);
  return cost + COST.inward * view * Math.max(0, bearingOf(room, from).reach - reach);
}

/** What an open end has coming to it. @param {Scene} scene @param {End} end @param {number} weight */
function outlook(scene, { place, seat, wants }, weight) {
  const taken = scene.taken.filter((other) => meet(other, place, 4 * FORESIGHT + 2));
  const ways = exits(place).filter((next) => isFree(next, taken, place));
  if (!ways.length) return COST.trapped * wants;
  const takesDouble = place.isAcross || isFree(exits(place, true)[0], taken, place);
  return (
    weight * COST.later * onward({ ...scene, taken }, seat, place, FORESIGHT, COST.trapped) +
    COST.noFork * Math.max(0, wants - ways.length) +
    (takesDouble ? 0 : COST.noDouble) +
    (hasWayOut(scene.taken, place, ways) ? 0 : COST.shutIn)
  );
}

/** The cheapest way to lay `count` more, or `limit` if that is less.
 * @param {Scene} scene @param {number} seat @param {Place} from @param {number} count
 * @param {number} limit @returns {number} */
function onward(scene, seat, from, count, limit) {
  if (!count) return 0;
  let best = limit;
  for (const place of exits(from)) {
    if (!isFree(place, scene.taken, from)) continue;
    const cost = stepCost(scene, seat, from, place);
    if (cost >= best) continue;
    scene.taken.push(place);
    best = cost + COST.later * onward(scene, seat, place, count - 1, (best - cost) / COST.later);
    scene.taken.pop();
  }
  return best;
}

/** Whether a lane a tile wide leads from an end to open felt.
 * @param {Rect[]} taken @param {Place} from @param {Place[]} ways */
function hasWayOut(taken, from, ways) {
  /** @type {Point[]} */
  const pending = [...ways];
  const seen = new Set();
  for (let point = pending.pop(); point; point = pending.pop()) {
    for (let heading = 0; heading < 4; heading++) {
      const next = ahead(point, heading, 2);
      const key = next.x * 4096 + next.y;
      if (seen.has(key)) continue;
      seen.add(key);
      if (!isFree(around(next, 1), taken)) continue;
      if (!meet(around(next, 1), from, 2 * NEAR) || seen.size > 90) return true;
      pending.push(next);
    }
  }
  return false;
}
