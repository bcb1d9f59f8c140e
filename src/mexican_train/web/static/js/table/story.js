// The round in words, for the log, the notices and screen readers.

import { isDouble, playOf } from "../ui/notation.js";
import { isYou, nameOf, trainName } from "./names.js";

export const OPEN_DOUBLE = "Open double:";

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} news what nobody should miss about the move, if anything
 * @property {PastMove} past
 */

/** @param {View} view @returns {Line[]} */
export function story(view) {
  const wasMarked = view.players.map(() => false);
  return view.history.map((past) => {
    const isMine = isYou(view, past.seat);
    const who = nameOf(view, past.seat);
    const their = isMine ? "your" : "their";
    const play = playOf(past.move);
    const markerMoved = past.marked !== wasMarked[past.seat];
    wasMarked[past.seat] = past.marked;
    if (past.move === "draw") return { past, text: `${who} drew a tile.`, news: "" };
    if (!play) {
      const news = markerMoved ? `${who} passed and put a marker on ${their} train.` : "";
      return { past, text: news || `${who} passed.`, news };
    }
    const isOwn = play.train === String(past.seat);
    const place = isOwn ? `${their} own train` : trainName(view, play.train);
    const lifted = markerMoved ? ` and lifted ${their} marker` : "";
    const text = `${who} played the ${play.tile} on ${place}${lifted}.`;
    if (past.tiles === 1) {
      const news = `${who} ${isMine ? "have" : "has"} one tile left!`;
      return { past, text: `${text} ${news}`, news };
    }
    const isOpen = isDouble(play.tile) && view.round?.must_cover === play.train;
    return {
      past,
      text,
      news:
        isOpen && !isMine ? `${OPEN_DOUBLE} ${play.tile} on ${trainName(view, play.train)}.` : "",
    };
  });
}

/** Each player's latest move. @param {View} view */
export function lastMoves(view) {
  return new Map(view.history.map(({ seat, move }) => [seat, move]));
}
