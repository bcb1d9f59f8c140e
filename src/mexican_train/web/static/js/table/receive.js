// Taking in a view from the server.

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
    state.selected = null;
    state.huntStep = null;
  }
  state.view = view;
  showHuntOnce(view);
  update();
}
