// Taking in a view from the server.

import { request } from "../net/api.js";
import { setup, state, update } from "./state.js";

const LINGER_MS = 1800;
const NUDGE_AFTER_MS = 6000;

let nudgeTimer = 0;
/** @type {((view: View, before: View) => void)[]} */
const listeners = [];

/** Have these told of each view, in order, before it is drawn. @param {typeof listeners} more */
export const onEachView = (...more) => listeners.push(...more);

/** @param {View} view @param {boolean} [isFresh] the first on a new socket */
export function receive(view, isFresh = false) {
  const before = state.view;
  // An answer to a request can arrive after a newer view came down the socket. A fresh
  // one is believed even if it is older, as the server may have been restored from a backup.
  if (view.revision < before.revision && !isFresh) return;
  if (setup.isScreen && view.rematch && !before.rematch)
    location.assign(`/t/${view.rematch}/screen`);
  if (view.version !== before.version || !state.receivedAt) gameMovedOn(before, view);
  if (view.round?.number !== before.round?.number || view.seat !== before.seat) {
    Object.assign(state, { uncovered: null, selected: null });
  }
  if (state.drag && !view.hand.includes(state.drag.tile)) state.drag = null;
  Object.assign(state, { view, receivedAt: performance.now() });
  for (const listener of listeners) listener(view, before);
  update();
}

/** Fetch the view, and say whether it came. If it doesn't, the socket brings it when it can. */
export async function catchUp() {
  const view = await request("GET", `/tables/${state.view.code}`).catch(() => null);
  if (view) receive(view);
  return view !== null;
}

/** @param {View} before @param {View} view */
function gameMovedOn(before, view) {
  const hasJustEnded = before.status === "playing" && view.status !== "playing";
  state.lingering = hasJustEnded && view.pace !== "instant" && !view.ended_early;
  if (state.lingering) setTimeout(() => update({ lingering: false }), LINGER_MS);
  // A tile chosen for arranging may stay chosen, but never into or out of the player's turn.
  if (before.legal.length || view.legal.length || view.status !== "playing") state.selected = null;
  const canNudge = view.own_time && !state.receivedAt; // they may have come just to do that
  Object.assign(state, { pending: null, huntStep: null, canNudge, hasNudged: false });
  clearTimeout(nudgeTimer);
  nudgeTimer = setTimeout(() => update({ canNudge: true }), NUDGE_AFTER_MS);
}
