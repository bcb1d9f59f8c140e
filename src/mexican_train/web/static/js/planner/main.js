// The planner page.

import { button } from "../ui/controls.js";
import { byId, h, render } from "../ui/dom.js";
import { numberKeys } from "../ui/number-keys.js";
import { plans } from "./plans.js";
import { changeEnd, chooseSet, newHand, pick, start, state, undo, wantsEnd } from "./state.js";

const sets = /** @type {HTMLSelectElement} */ (byId("set"));
sets.onchange = () => chooseSet(Number(sets.value));

start(() => {
  sets.value = String(state.hand.set);
  byId("plans").setAttribute("aria-busy", String(state.isPlanning));
  render(byId("plans"), plans());
  render(byId("entry"), entry());
});

function entry() {
  const { hand, half, past, remark } = state;
  const said = h(
    "p",
    { role: "status", class: { problem: remark?.isProblem } },
    remark?.text ?? nextStep(),
  );
  return [
    h("div.said", null, said, remark?.offer && button(...remark.offer)),
    numberKeys(hand.set, pick, wantsEnd() ? hand.end : half),
    h(
      "div.buttons",
      null,
      button(`Open end: ${hand.end ?? "?"}`, changeEnd, { key: "end", "aria-pressed": wantsEnd() }),
      button("Undo", undo, { disabled: !past.length && half === null }),
      button("New hand", newHand, { disabled: hand.end === null && !hand.tiles.length }),
    ),
  ];
}

function nextStep() {
  if (wantsEnd()) return "Tap the open end of your train.";
  if (state.half === null) return "Tap both numbers of a tile to add it.";
  return `${state.half} and… tap the other half.`;
}
