// The whole table page, from the state.

import { h } from "../ui/dom.js";
import { callout } from "./callout.js";
import { behindCover } from "./cover.js";
import { sheet } from "./dialogs/sheet.js";
import { game } from "./game.js";
import { duringHunt } from "./hunt.js";
import { lobby } from "./lobby/lobby.js";
import { matchResult } from "./result.js";
import { screenLobby } from "./screen.js";
import { roundSummary } from "./summary.js";
import { topBar } from "./top-bar.js";

/** @param {TableState} state @param {(view: View) => string[][]} groupsOf how a hand is arranged
 * @param {Setup} setup @param {Taps} on */
export function page(state, groupsOf, setup, on) {
  const shown = behindCover(state.view, state.uncovered);
  const main = () => {
    if (!shown.round) return setup.isScreen ? screenLobby(shown) : lobby(shown);
    const view = { ...shown, round: shown.round };
    if (view.status === "playing" || state.lingering) {
      const now = duringHunt(view, state.huntStep);
      return game(now, groupsOf(now), state, setup, on);
    }
    return view.status === "finished" ? matchResult(view, on) : roundSummary(view, on);
  };
  const bar = topBar(shown, state.receivedAt, setup.isScreen, on);
  return [h("div", null, bar, callout(shown)), main(), sheet(shown)];
}
