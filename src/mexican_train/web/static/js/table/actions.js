// What a player asks of the server. It alone decides; we offer only what its view lists.

import { reasonOf, request } from "../net/api.js";
import { playOf, upright } from "../ui/notation.js";
import { preferences } from "../ui/preferences.js";
import { keep } from "../ui/storage.js";
import { receive } from "./receive.js";
import { changeGame } from "./send.js";
import { notify, state, update } from "./state.js";

/**
 * Ask something of this table. A refusal is shown, and gives null.
 * @param {string} method @param {string} path @param {object} [body]
 */
export async function ask(method, path, body) {
  try {
    const answer = await request(method, `/tables/${state.view.code}${path}`, body);
    if ("revision" in answer) receive(answer);
    return answer;
  } catch (error) {
    notify(reasonOf(error), true);
    return null;
  }
}

/** @param {string} move or "chain", for the whole planned opening */
export function sendMove(move) {
  return move === "chain" ? changeGame("/arrangement/lay") : changeGame("/moves", { move });
}

/** Send a move that the player had a choice about, or ask first. @param {string} move */
export function chooseMove(move) {
  if (preferences.confirm) update({ pending: move });
  else sendMove(move);
}

/** The server refuses this move, and it alone knows the rules well enough to say why.
 * @param {string} tile @param {string} train one that the view doesn't list for it */
export const askWhyNot = (tile, train) => sendMove(`${tile}@${train}`);

export const takeBack = () => changeGame("/take-back");

/** Change a seat of this device's, and remember it for next time. @param {object} changes */
export async function changeSeat(changes, seat = state.view.seat) {
  if (!(await ask("PATCH", `/seats/${seat}`, changes)) || seat !== state.view.seats[0]) return;
  for (const [key, value] of Object.entries(changes)) keep(key, value);
}

/** The legal moves of a tile, by train. @param {View} view @param {string | null} tile */
export function placesFor(view, tile) {
  /** @type {Map<string, string>} */
  const places = new Map();
  for (const move of view.legal) {
    const play = playOf(move);
    if (play && upright(play.tile) === tile) places.set(play.train, move);
  }
  return places;
}

export async function goToRematch() {
  const next = await ask("POST", "/rematch");
  if (next) location.assign(`/t/${next.code}`);
}

/** If the page was opened by a seat link, take that seat. */
export async function claimSeat() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  if (await ask("POST", "/claim", { secret })) await ask("GET", "");
}
