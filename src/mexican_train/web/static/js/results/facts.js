// What the scores say about a match. Every `scores` is by round, then by seat, and low is good.

/** Each seat's total after the first `rounds`. @param {number[][]} scores @param {number} rounds */
export const totalsAfter = (scores, rounds) =>
  scores[0].map((_each, seat) => sum(scores.slice(0, rounds).map((round) => round[seat])));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number[]} figures by seat */
const lowest = (figures) =>
  [...figures.keys()].filter((seat) => figures[seat] === Math.min(...figures));

/** The seats from first to last. Equals share a place, unless only one of them won.
 * @param {number[]} totals @param {number[]} [winners] */
export function ranked(totals, winners = []) {
  /** @param {number} a @param {number} b */
  const behind = (a, b) =>
    totals[a] - totals[b] || Number(winners.includes(b)) - Number(winners.includes(a));
  const seats = [...totals.keys()].sort(behind);
  return seats.map((seat) => {
    return { seat, place: 1 + seats.filter((other) => behind(seat, other) > 0).length };
  });
}

/** The round whose lowest score was furthest below the average of the rest; of equals, the first.
 * Null if every round was level. @param {number[][]} scores */
export function bestRound(scores) {
  const rounds = scores.flatMap((round, index) => {
    const points = Math.min(...round);
    const rest = round.filter((each) => each > points);
    if (!rest.length) return [];
    const facts = { round: index + 1, seats: lowest(round), points, rest: sum(rest) };
    return [{ ...facts, gain: sum(rest) / rest.length - points }];
  });
  return rounds.sort((a, b) => b.gain - a.gain)[0] ?? null;
}

/**
 * The round from which those who ended with the lowest total were always in front: alone if it is
 * one player, and level if it is several. `gap` is the most that any of them trailed by before it.
 * @param {number[][]} scores
 */
export function turningPoint(scores) {
  const seats = lowest(totalsAfter(scores, scores.length));
  /** @param {number} rounds */
  const wereInFront = (rounds) => {
    const leaders = lowest(totalsAfter(scores, rounds));
    return (
      seats.every((seat) => leaders.includes(seat)) && (seats.length > 1 || leaders.length === 1)
    );
  };
  let round = scores.length;
  while (round > 1 && wereInFront(round - 1)) round--;
  const before = totalsAfter(scores, round - 1);
  const gap = Math.max(...seats.map((seat) => before[seat])) - Math.min(...before);
  return { round, seats, gap };
}
