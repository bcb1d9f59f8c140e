// The whole table page, from the state.

import { h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { board } from "./board/board.js";
import { hand } from "./hand/hand.js";
import { tools } from "./hand/tools.js";
import { duringHunt } from "./hunt.js";
import { onRackKey } from "./keyboard.js";
import { lobby } from "./lobby/lobby.js";
import { prompt } from "./prompt.js";
import { sheet } from "./sheets/sheet.js";
import { state, update } from "./state.js";
import { matchSummary, roundSummary } from "./summary.js";

export function page() {
  const { view } = state;
  return [
    topBar(view),
    view.round ? dealt({ ...view, round: view.round }) : lobby(view),
    sheet(view),
  ];
}

/** @param {DealtView} view */
function dealt(view) {
  if (view.status === "playing" || state.lingering) return game(duringHunt(view));
  return view.status === "finished" ? matchSummary(view) : roundSummary(view);
}

/** @param {DealtView} view */
function game(view) {
  const isSeated = view.seat !== null;
  return h(
    "main.game",
    { class: { seated: isSeated } },
    board(view),
    h(
      "section.rack",
      { "aria-label": "Your side", onkeydown: onRackKey },
      prompt(view),
      isSeated && [hand(view), tools(view)],
    ),
  );
}

/** @param {View} view */
function topBar(view) {
  const title = view.round
    ? `Round ${view.round.number} of ${view.rules.engines.length}`
    : "Mexican Train";
  const notice = state.notice || (state.isOnline ? "" : "Reconnecting…");
  return h(
    "header.top-bar",
    null,
    h("a.button.quiet.square", { href: "/", "aria-label": "Front page" }, icon("home")),
    h("h1", null, title),
    view.round && [
      iconButton("scores", "Score sheet", () => update({ sheet: { name: "scores" } })),
      iconButton("log", "Log of the round", () => update({ sheet: { name: "log" } })),
    ],
    iconButton("settings", "Settings", () => update({ sheet: { name: "settings" } })),
    h("p.notice", { id: "notice", role: "alert" }, notice),
  );
}
