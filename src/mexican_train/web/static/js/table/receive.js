// Taking in a view from the server.

import { alertTo } from "./alerts.js";
import { showHuntOnce } from "./hunt.js";
import { state, update } from "./state.js";

const LINGER_MS = 1800;

/** @param {View} view */
export function receive(view) {
  const before = state.view;
  // An answer to a request can arrive after a newer view came down the socket.
  if (view.revision < before.revision) return;
  if (view.version !== before.version) {
    const hasJustEnded = before.status === "playing" && view.status !== "playing";
    state.lingering = hasJustEnded && view.pace !== "instant";
    if (state.lingering) setTimeout(() => update({ lingering: false }), LINGER_MS);
    // A tile chosen for arranging may stay chosen, but never into or out of the player's turn.
    if (before.legal.length || view.legal.length || view.status !== "playing")
      state.selected = null;
    state.pending = null;
    state.huntStep = null;
  }
  if (view.round?.number !== before.round?.number || view.seat !== before.seat)
    state.unsaved = null;
  if (state.drag && !view.hand.includes(state.drag.tile)) state.drag = null;
  state.view = view;
  alertTo(before, view);
  showHuntOnce(view);
  update();
}
