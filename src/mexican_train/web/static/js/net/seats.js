// Seats change hands and places, so a request about one also says which player it means.

/** @param {number} seat @param {string | null} player an id @param {string} [action] */
export const seatPath = (seat, player, action = "") =>
  `/seats/${seat}${action}?player=${encodeURIComponent(player ?? "")}`;
