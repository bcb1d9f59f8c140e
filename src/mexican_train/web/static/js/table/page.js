// The whole table page, from the state.

import { h } from "../ui/dom.js";
import { board } from "./board/board.js";
import { callout } from "./callout.js";
import { behindCover, cover, isCovered } from "./cover.js";
import { sheet } from "./dialogs/sheet.js";
import { expertNote } from "./expert.js";
import { hand } from "./hand/hand.js";
import { tools } from "./hand/tools.js";
import { hintLine } from "./hint.js";
import { duringHunt } from "./hunt.js";
import { onRackKey } from "./keyboard.js";
import { lobby } from "./lobby/lobby.js";
import { prompt } from "./prompt.js";
import { matchResult } from "./result.js";
import { screenLobby, sidePanel } from "./screen.js";
import { setup, state } from "./state.js";
import { roundSummary } from "./summary.js";
import { tip } from "./tips.js";
import { topBar } from "./top-bar.js";

export function page() {
  const view = behindCover(state.view);
  return [h("div", null, topBar(view), callout(view)), main(view), sheet(view)];
}

/** @param {View} shown */
function main(shown) {
  if (!shown.round) return setup.isScreen ? screenLobby(shown) : lobby(shown);
  const view = { ...shown, round: shown.round };
  if (view.status === "playing" || state.lingering) return game(duringHunt(view));
  return view.status === "finished" ? matchResult(view) : roundSummary(view);
}

/** @param {DealtView} view */
function game(view) {
  const isSeated = view.seat !== null;
  const hasCover = isCovered(view) && view.status === "playing";
  return h(
    "main.game",
    { class: { seated: isSeated, laden: view.hand.length > 30 && view.players.length <= 4 } },
    board(view),
    h(
      "section.rack",
      { "aria-label": "Your side", onkeydown: onRackKey },
      (!isCovered(view) && hintLine(view)) || expertNote(view) || (!isCovered(view) && tip(view)),
      prompt(view),
      hasCover && cover(view),
      isSeated && !isCovered(view) && [hand(view), tools(view)],
    ),
    setup.isScreen && sidePanel(view),
  );
}
