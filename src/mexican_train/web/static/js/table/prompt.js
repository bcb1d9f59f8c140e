// The line between the board and the hand: whose turn it is, and the buttons that it calls for.

import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { playOf } from "../ui/notation.js";
import { counted } from "../ui/words.js";
import { changeSeat, chooseMove, placesFor, sendMove, takeBack } from "./actions.js";
import { isAutomatic } from "./alerts.js";
import { saved } from "./hand/saving.js";
import { hintButton } from "./hint.js";
import { trainName, withWholeTiles } from "./names.js";
import { notice, noticeText } from "./notice.js";
import { isTakingBack } from "./send.js";
import { notify, state, update } from "./state.js";
import { story } from "./story.js";
import { whileWaiting } from "./waiting.js";

/** @param {DealtView} view */
export function prompt(view) {
  const isMine = view.legal.length > 0 && !isAutomatic(view);
  const recap = !isMine && !noticeText() && story(view).at(-1)?.text;
  return h(
    "div.prompt",
    { class: { mine: isMine } },
    h(
      "div.words",
      null,
      notice(),
      recap && h("small", null, withWholeTiles(recap)),
      h("p", { id: "prompt" }, withWholeTiles(wording(view))),
    ),
    buttons(view),
  );
}

/** @param {DealtView} view */
function wording(view) {
  const { pending, selected } = state;
  if (state.isInDoubt)
    return `No answer yet. Still ${isTakingBack() ? "trying to take it back" : "sending your move"}…`;
  if (pending === "chain") return `Lay ${counted(view.planned_opening.length, "tile")}?`;
  if (pending === "pass") return "Stop here?";
  const play = pending && playOf(pending);
  if (play) return `${play.tile} on ${trainName(view, play.train)}?`;
  if (isAutomatic(view)) return view.legal[0] === "draw" ? "Drawing for you…" : "Passing for you…";
  if (placesFor(view, selected).size) return `Now tap a lit train for the ${selected}.`;
  return view.prompt;
}

/** @param {DealtView} view */
function buttons(view) {
  const { pending } = state;
  if (view.status !== "playing") return mainButton("Summary", () => update({ lingering: false }));
  if (pending) {
    const cancel = () => update({ pending: null });
    return [button("Cancel", cancel), mainButton("Confirm", () => sendMove(pending))];
  }
  const undo = view.can_take_back && button("Take back", takeBack);
  const [first] = view.legal;
  // Last, so that it holds still when the other button comes.
  if (!first || isAutomatic(view)) return [whileWaiting(view), undo];
  if (!playOf(first)) {
    const forced = { key: "forced", class: { primary: true, forced: true } };
    return [
      undo || button("Auto", automate, { title: "Draw and pass for me from now on" }),
      button(first === "draw" ? "Draw" : "Pass", () => sendMove(first), forced),
    ];
  }
  const layPlan = async () => (await saved()) && chooseMove("chain");
  const planned = view.planned_opening.length;
  const canStop = view.legal.includes("pass");
  return [
    undo || (!(canStop && planned) && hintButton(view)),
    canStop && button("Stop", () => chooseMove("pass"), { class: { forced: true } }),
    planned > 0 && !(undo && canStop) && mainButton(`Lay ${counted(planned, "tile")}`, layPlan),
  ];
}

async function automate() {
  if (!(await changeSeat({ auto_forced: true }))) return;
  notify("Forced draws and passes are now made for you. Settings can switch that off.");
}
