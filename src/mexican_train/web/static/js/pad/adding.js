// Adds up what the server doesn't have yet. Once it does, its own totals are shown.

/** What a sum comes to; NaN if it is no sum. @param {string} text */
export function sumOf(text) {
  // No subtracting: 12-5 might be a tile.
  const bare = text.replace(/\s*([+-])\s*/g, "$1").trim();
  if (!/^[+-]?\d+(\+\d+)*$/.test(bare)) return Number.NaN;
  return (bare.match(/[+-]?\d+/g) ?? []).reduce((sum, term) => sum + Number(term), 0);
}

/** @param {(number | null)[]} scores */
const total = (scores) => scores.reduce((/** @type {number} */ sum, each) => sum + (each ?? 0), 0);

/** @param {PadRound[]} rounds @param {number} player */
export const totalOf = (rounds, player) => total(rounds.map(({ counted }) => counted[player]));

/** @param {{entered: (number | null)[]}} round */
export const hasScores = ({ entered }) => entered.some((points) => points !== null);

/**
 * The pad as it will be when `entries` have arrived. This follows scorepad/views.py.
 * @param {PadView} view @param {PadEntry[]} entries @returns {PadView}
 */
export function withEntries(view, entries) {
  if (!entries.length) return view;
  const written = view.rounds.map((round) => ({ ...round, entered: [...round.entered] }));
  for (const { round, player, score } of entries) {
    if (written[round - 1]) written[round - 1].entered[player] = score ? sumOf(score) : null;
  }
  const begun = written.map(hasScores).lastIndexOf(true) + 1;
  const rounds = written.map((round, index) => recounted(round, index < begun));
  const next = rounds[begun - 1]?.missing.length ? begun : begun + 1;
  const players = view.players.map((player, n) => ({ ...player, total: totalOf(rounds, n) }));
  const isOver = next > rounds.length && rounds.every(({ missing }) => !missing.length);
  const finishers = players.filter((player) => isOver && !player.has_left);
  const best = Math.min(...finishers.map((player) => player.total));
  const winners = finishers.filter((each) => each.total === best).map((w) => players.indexOf(w));
  return { ...view, rounds, players, winners, round: next > rounds.length ? null : next };
}

/** @param {PadRound} round @param {boolean} hasBegun @returns {PadRound} */
function recounted(round, hasBegun) {
  const { entered, absent } = round;
  const known = entered.filter((points) => points !== null);
  const average = known.length ? Math.round(total(known) / known.length) : null;
  const counted = entered.map((points, n) => points ?? (absent.includes(n) ? average : null));
  const missing = [...entered.keys()].filter(
    (n) => hasBegun && entered[n] === null && !absent.includes(n),
  );
  return { ...round, counted, missing };
}
