// What a player asks of the server. It alone decides; we offer only what its view lists.

import { reasonOf, request } from "../net/api.js";
import { playOf, upright } from "../ui/notation.js";
import { receive } from "./receive.js";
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
    notify(reasonOf(error));
    return null;
  }
}

/** @param {string} move */
export async function sendMove(move) {
  if (state.isSending) return;
  const { version, seat } = state.view;
  update({ isSending: true, notice: "" });
  await ask("POST", "/moves", { version, move, seat });
  update({ isSending: false });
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
