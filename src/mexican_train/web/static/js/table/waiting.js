// What to offer someone who is waiting: a nudge, a way round an absent player, or a seat.

import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ask } from "./actions.js";
import { hostIsAbsent, takeOverButton } from "./dialogs/people.js";
import { setup, state, update } from "./state.js";

// Time to answer a nudge. It also keeps a double tap from handing the seat to a bot.
const GRACE_MS = 5000;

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
  const offer = others.length > 0 && state.canNudge && button("Nudge", nudge);
  const absent = others.find((other) => players[other].absent);
  if (absent === undefined) return offer;
  // Someone who is only chatting gets a nudge before they lose their turn or their role.
  if (players[absent].presence === "here" && !state.hasNudged) return offer;
  if (view.is_host) return standInButton(absent, players[absent].name);
  return hostIsAbsent(view) ? takeOverButton(view) : offer;
}

async function nudge() {
  const { version } = state.view;
  if (!(await ask("POST", "/nudge"))) return;
  setTimeout(() => state.view.version === version && update({ hasNudged: true }), GRACE_MS);
}

/** @param {number} seat @param {string} name */
function standInButton(seat, name) {
  const label = ["Let a bot play ", h("small", null, "for ", h("bdi", null, name))];
  const handOver = () => ask("POST", `/seats/${seat}/hand-over`, { to: "bot" });
  return button(label, handOver, { key: "stand-in", class: { "stand-in": true } });
}
