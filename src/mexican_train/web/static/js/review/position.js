// One step of a record, as a board shows it.

/**
 * @param {Steps} steps
 * @param {import("./panel.js").Review} review
 * @returns {import("../board/board.js").Position}
 */
export function positionAt({ players, totals, history, steps }, { step, seat, you, markers }) {
  const { round, turn, hands } = steps[step];
  return {
    round,
    turn,
    history: history.slice(0, step),
    seats: seat === you ? [seat] : [],
    players: players.map((name, other) => ({
      name,
      marker: markers[other] ?? "penny",
      tiles: hands[other].length,
      total: totals[other],
    })),
  };
}
