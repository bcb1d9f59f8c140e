// The coach's hint: the expert's move for this turn, and why.

import { LONG_PATIENCE_MS, reasonOf, request } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { playOf, upright } from "../ui/notation.js";
import { sentence } from "../ui/words.js";
import { announce } from "./alerts.js";
import { notify, setup, state, update } from "./state.js";

const NONE = { version: -1, text: "" };

let shown = NONE;

/** @param {typeof NONE} hint */
function show(hint) {
  shown = hint;
  update();
}

async function askForHint() {
  const { code, version } = state.view;
  state.notice = "";
  show({ version, text: "The coach is thinking…" });
  try {
    /** @type {Hint} */
    const hint = await request("POST", `/tables/${code}/hint`, { version }, LONG_PATIENCE_MS);
    if (state.view.version !== version) return;
    const play = playOf(hint.move);
    state.selected = play && upright(play.tile);
    show({ version, text: `${sentence(hint.advice)} ${sentence(hint.reason)}` });
    announce(shown.text);
  } catch (error) {
    if (state.view.version !== version) return;
    show(NONE);
    notify(reasonOf(error), true);
  }
}

/** @param {View} view */
export function hintButton({ help, legal, version }) {
  const isOffered = help && legal.length > 1 && setup.bots.includes("expert");
  return isOffered && shown.version !== version && button("Hint", askForHint);
}

/** @param {View} view */
export function hintLine({ version }) {
  if (shown.version !== version) return null;
  const props = { key: "hint", type: "button", title: "Dismiss", onclick: () => show(NONE) };
  return h("button.tip", props, h("span", null, shown.text), icon("close"));
}
