// Lays each round on standard input tile by tile, and says what is wrong after each one.
// It measures overlaps and joins for itself, with none of the layout's geometry.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { EMPTY, laid } from "../../src/mexican_train/web/static/js/felt/layout.js";
import { feltFor, tableFor } from "../../src/mexican_train/web/static/js/felt/memory.js";
import { placesAfter } from "../../src/mexican_train/web/static/js/felt/places.js";
import { playsOf, seated } from "../../src/mexican_train/web/static/js/felt/plays.js";
import { signsOn } from "../../src/mexican_train/web/static/js/felt/signs.js";

const shared = (a, b) => [
  Math.min(a.right, b.right) - Math.max(a.left, b.left),
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
];
const overlap = (a, b) => Math.min(...shared(a, b)) > 1e-6;
const contact = (a, b) => (Math.min(...shared(a, b)) === 0 ? Math.max(...shared(a, b)) : -1);
const numbers = ({ tile }) => tile.split("-").map(Number);
const isDouble = (play) => numbers(play)[0] === numbers(play)[1];

/** Where each half is drawn: the first is behind, as the tile heads. A double is all one. */
function halvesOf(play, place) {
  if (isDouble(play)) return [place, place];
  const [x, y] = [(place.left + place.right) / 2, (place.top + place.bottom) / 2];
  const pair = place.heading % 2 ? [{ bottom: y }, { top: y }] : [{ right: x }, { left: x }];
  return (place.heading < 2 ? pair : pair.reverse()).map((cut) => ({ ...place, ...cut }));
}

function* tileFaults({ seats, hub }, { plays, places }) {
  for (const [n, place] of places.entries()) {
    if (!place) continue;
    const play = plays[n];
    const { slot } = seats[play.seat];
    const isUpright = place.bottom - place.top === 4;
    if (isUpright !== ((place.heading % 2 === 1) !== isDouble(play)))
      yield `${play.tile} lies askew`;
    if (play.parent < 0) {
      if (!isDeepStrictEqual(place, slot)) yield `${play.tile} is not in its slot`;
      continue;
    }
    if (overlap(place, hub)) yield `${play.tile} is on the hub`;
    const [parent, on] = [plays[play.parent], places[play.parent]];
    const joins = contact(halvesOf(play, place)[0], on ? halvesOf(parent, on)[1] : slot) >= 2;
    if (!joins || numbers(parent)[1] !== numbers(play)[0]) yield `${play.tile} doesn't join`;
    for (const [m, other] of places.entries()) {
      const isKin = m === n || m === play.parent || plays[m].parent === n;
      if (
        other &&
        (isKin ? m !== n && overlap(place, other) : Math.min(...shared(place, other)) >= 0)
      )
        yield `${play.tile} runs into ${plays[m].tile}`;
    }
  }
}

function* sightFaults({ size }, room, { plays, places }, { signs, view }) {
  const spots = signs.flatMap((sign) => [sign, sign.marker ?? []]).flat();
  const stacks = plays.flatMap(({ seat, parent }) => (parent < 0 ? room.seats[seat].slot : []));
  const all = [room.hub, ...stacks, ...places.filter(Boolean), ...spots];
  const furniture = [room.pile, ...room.seats.map(({ plate }) => plate)];
  if (spots.some((spot) => all.some((other) => other !== spot && overlap(spot, other))))
    yield "a sign or a marker covers something";
  if (furniture.some((a) => furniture.some((b) => a !== b && overlap(a, b))))
    yield "plates overlap";
  const shown = all.map((rect) =>
    Object.fromEntries(["left", "top", "right", "bottom"].map((side) => [side, rect[side] * view])),
  );
  if (shown.some((rect) => furniture.some((other) => overlap(rect, other))))
    yield "something is under a plate";
  const isOff = ({ left, top, right, bottom }) =>
    Math.max(-left, right) > size.width / 2 || Math.max(-top, bottom) > size.height / 2;
  if ([...shown, ...furniture].some(isOff)) yield "something is off the board";
  if (room.seats.some((_, seat) => !signs.some((sign) => sign.seat === seat)))
    yield "a train has no open end";
}

/** Against the engine's own account, which is of the round's end. */
function* endFaults(trains, { plays }, signs) {
  for (const [seat, { id, ends, tiles }] of trains.entries()) {
    const shown = signs.filter((sign) => sign.seat === seat).map(({ number }) => number);
    if (!isDeepStrictEqual(new Set(shown), new Set(ends)))
      yield `${id} shows ${shown}, not ${ends}`;
    const own = plays.filter((play) => play.seat === seat).map(({ tile }) => tile);
    if (!isDeepStrictEqual(own, tiles)) yield `${id} has the wrong tiles`;
  }
}

/** Whether every place against the tile that `play` joins is taken, or too near one that is. */
function isBoxedIn({ seats, hub }, places, play) {
  const end = places[play.parent];
  if (!end) return false;
  const slots = seats.map(({ slot }) => slot);
  const others = [hub, ...slots, ...places].filter((other) => other && other !== end);
  return placesAfter(end, isDouble(play)).every((place) =>
    others.some((other) => Math.min(...shared(place, other)) > -1),
  );
}

function steps(game) {
  const { round, history, size, first, larger } = game;
  const trains = seated(round.trains, first);
  const shape = { size, trains: trains.length, branches: round.branches };
  const table = tableFor(shape, larger);
  const plays = playsOf(trains, history);
  let felt = EMPTY;
  return plays.map((play, n) => {
    const before = felt.places;
    felt = laid(table, felt, play);
    const marked = trains.map((_, seat) => (seat + n) % 3 === 0);
    const shown = signsOn(table, felt, round.engine, marked);
    const faults = [...tileFaults(table.room, felt), ...sightFaults(game, table.room, felt, shown)];
    if (n === plays.length - 1) faults.push(...endFaults(trains, felt, shown.signs));
    // The page remembers the round before this one, and steps back as a review does.
    if (n === 9) feltFor(shape, larger, []);
    if (n === 9 && feltFor(shape, larger, plays.slice(0, 14)))
      if (!isDeepStrictEqual(feltFor(shape, larger, plays.slice(0, 10)).lying, felt))
        faults.push("the remembered felt differs");
    return {
      faults,
      isBoxedIn: isBoxedIn(table.room, before, play),
      tile: 4 * shown.view,
      moved: before.filter((was, m) => was && !isDeepStrictEqual(was, felt.places[m])).length,
      folded: felt.places.filter((place) => !place).length,
    };
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(steps)));
