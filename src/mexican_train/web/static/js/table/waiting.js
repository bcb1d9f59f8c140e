// What to offer someone who is waiting: a nudge, a way round an absent player, or a seat.

import { button, mainButton } from "../ui/controls.js";
import { ask } from "./actions.js";
import { hostIsAbsent, takeOverButton } from "./sheets/people.js";
import { setup, state, update } from "./state.js";

/** The one most useful button, if any. @param {View} view */
export function whileWaiting(view) {
  const { players, seat, seats } = view;
  if (setup.isScreen) return null;
  if (seat === null) {
    const label = players.some((player) => player.open) ? "Take a seat" : "Ask for a seat";
    return button(label, () => update({ sheet: { name: "join" } }));
  }
  if (players[seat].bot || players[seat].open) {
    return mainButton("I'm back", () => ask("POST", `/seats/${seat}/give-back`));
  }
  const others = view.awaited.filter((other) => !seats.includes(other));
  const absent = others.find((other) => players[other].absent);
  if (absent !== undefined && view.is_host) {
    return button(
      "Let a bot play",
      () => ask("POST", `/seats/${absent}/hand-over`, { to: "bot" }),
      {
        "aria-label": `Let a bot play for ${players[absent].name}`,
      },
    );
  }
  if (absent !== undefined && hostIsAbsent(view)) return takeOverButton(view);
  return others.length > 0 && state.canNudge && button("Nudge", () => ask("POST", "/nudge"));
}
