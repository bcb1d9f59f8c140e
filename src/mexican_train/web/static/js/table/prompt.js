// The line between the board and the hand: whose turn it is, and the button that it calls for.

import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { placesFor, sendMove } from "./actions.js";
import { state, update } from "./state.js";

/** @param {DealtView} view */
export function prompt(view) {
  const isMine = view.legal.length > 0;
  const isPlacing = placesFor(view, state.selected).size > 0;
  const text = isPlacing ? `Now tap a lit train for the ${state.selected}.` : view.prompt;
  return h(
    "div.prompt",
    { class: { mine: isMine } },
    h("p", { id: "prompt" }, text),
    buttons(view),
  );
}

/** @param {DealtView} view */
function buttons(view) {
  if (view.status !== "playing") return mainButton("Summary", () => update({ lingering: false }));
  if (view.legal.includes("draw")) return mainButton("Draw", () => sendMove("draw"));
  if (!view.legal.includes("pass")) return null;
  const pass = () => sendMove("pass");
  return view.legal.length > 1 ? button("Stop here", pass) : mainButton("Pass", pass);
}
