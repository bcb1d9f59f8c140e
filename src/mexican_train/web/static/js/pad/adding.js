// Adds up what the server doesn't have yet. Once it does, its own totals are shown.

/** What a sum comes to; NaN if it is no sum. @param {string} text */
export function sumOf(text) {
  // No subtracting: 12-5 might be a tile.
  const bare = text.replace(/\s*([+-])\s*/g, "$1").trim();
  if (!/^[+-]?\d+(\+\d+)*$/.test(bare)) return Number.NaN;
  return (bare.match(/[+-]?\d+/g) ?? []).reduce((sum, term) => sum + Number(term), 0);
}

/** @param {PadView} view @param {PadHand} hand */
export const costOf = ({ costs, rules }, { tiles, plus }) =>
  tiles.length ? tiles.reduce((sum, tile) => sum + (costs[tile] ?? 0), plus) : 0 - rules.out_bonus;

/** What an entry is worth by today's rules. @param {PadView} view @param {PadEntry} entry */
export function pointsOf(view, { score, hand }) {
  if (hand?.tiles.every((tile) => tile in view.costs)) return costOf(view, hand);
  return score ? sumOf(score) : null;
}

/** Differs between two views if a hand, or going out, might. @param {{rules: Record<string, unknown>}} view */
export const scoringOf = ({ rules }) =>
  [
    rules.double_blank,
    rules.blank,
    rules.double_factor,
    rules.double_extra,
    rules.out_bonus,
  ].join();

/** @param {(number | null)[]} scores */
const total = (scores) => scores.reduce((/** @type {number} */ sum, each) => sum + (each ?? 0), 0);

/** @param {PadRound[]} rounds @param {number} player */
export const totalOf = (rounds, player) => total(rounds.map(({ counted }) => counted[player]));

/** Those who haven't been removed, each with their `number`. @param {PadView["players"]} players */
export const onThePad = (players) =>
  players.map((player, number) => ({ ...player, number })).filter((it) => !it.is_removed);

/** @param {{entered: (number | null)[]}} round */
export const hasScores = ({ entered }) => entered.some((points) => points !== null);

/**
 * The pad as it will be when `entries` have arrived. This follows scorepad/views.py.
 * @param {PadView} view @param {PadEntry[]} entries @returns {PadView}
 */
export function withEntries(view, entries) {
  if (!entries.length) return view;
  const written = structuredClone(view.rounds);
  for (const entry of entries) {
    const round = written[entry.round - 1];
    if (!round || view.players[entry.player]?.is_removed) continue;
    round.entered[entry.player] = pointsOf(view, entry);
    round.hands[entry.player] = entry.hand ?? null;
  }
  const begun = written.map(hasScores).lastIndexOf(true) + 1;
  const rounds = written.map((round, index) => recounted(round, index < begun, view));
  const next = rounds[begun - 1]?.missing.length ? begun : begun + 1;
  const players = view.players.map((player, n) => ({ ...player, total: totalOf(rounds, n) }));
  const isOver = next > rounds.length && rounds.every(({ missing }) => !missing.length);
  const finishers = players.filter((player) => isOver && !player.has_left);
  const best = Math.min(...finishers.map((player) => player.total));
  const lowest = finishers.filter((each) => each.total === best).map((w) => players.indexOf(w));
  // A tie-break is left to the server.
  const winners = lowest.length > 1 && view.rules.tie_break !== "shared" ? [] : lowest;
  const round = next > rounds.length ? null : next;
  return { ...view, rounds, players, winners, tie_break: null, round };
}

/** @param {PadRound} round @param {boolean} hasBegun @param {PadView} view @returns {PadRound} */
function recounted(round, hasBegun, { players, zeroes_stalemates: zeroesStalemates }) {
  const { entered, absent } = round;
  const missing = [...entered.keys()].filter(
    (n) => hasBegun && entered[n] === null && !absent.includes(n),
  );
  const least = Math.min(...entered.filter((points) => points !== null));
  const isStalemate = zeroesStalemates && !missing.length && least > 0;
  const zeroed = [...entered.keys()].filter((n) => isStalemate && entered[n] === least);
  const scored = entered.map((points, n) => (zeroed.includes(n) ? 0 : points));
  const known = scored.filter((points) => points !== null);
  const average = known.length ? Math.round(total(known) / known.length) : null;
  const counted = scored.map(
    (points, n) => points ?? (absent.includes(n) && !players[n].is_removed ? average : null),
  );
  return { ...round, counted, missing, zeroed };
}
