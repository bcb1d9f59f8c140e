// The end of a round.

import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/words.js";
import { ask } from "./actions.js";
import { handsLeft } from "./dialogs/hands-left.js";
import { footer } from "./notice.js";
import { update } from "./state.js";
import { whileWaiting } from "./waiting.js";

/** @param {DealtView} view */
export function roundSummary(view) {
  const next = view.rules.engines[view.scores.length];
  const isAwaited = view.awaited.some((seat) => view.seats.includes(seat));
  const others = view.awaited.filter((seat) => !view.seats.includes(seat));
  const names = listed(others.map((seat) => view.players[seat].name));
  const deal = () => ask("POST", view.is_host ? "/start" : "/ready");
  // With nobody else to wait for, being ready and dealing are the same thing.
  const isLast = !others.length && view.seat !== null;
  return h(
    "main.page",
    { key: "summary" },
    view.summary &&
      h("section.card", null, handsLeft(view, view.summary, view.scores.length, view.totals)),
    footer(
      others.length > 0 && h("p", null, `Waiting for ${names}.`),
      button("See the board", () => update({ lingering: true })),
      !isAwaited && whileWaiting(view),
      (isLast || view.is_host) &&
        button(`Deal the ${next}-${next}`, deal, { key: "deal", class: { primary: isLast } }),
      isAwaited && !isLast && mainButton("I'm ready", () => ask("POST", "/ready")),
    ),
  );
}
