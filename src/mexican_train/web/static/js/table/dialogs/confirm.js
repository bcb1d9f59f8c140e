// Asking before something that changes everyone's evening.

import { button, mainButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ask } from "../actions.js";
import { update } from "../state.js";

const close = () => update({ sheet: null });

let isAsking = false;

/** @param {string} consequence @param {string} label @param {string} method @param {string} path */
function confirmation(consequence, label, method, path) {
  // Once only, whatever the answer: in a lobby, a removed seat's number passes to the next player.
  const goAhead = async () => {
    if (isAsking) return;
    isAsking = true;
    await ask(method, path);
    isAsking = false;
    close();
  };
  return [
    h("p", null, consequence),
    h("div.buttons", null, button("Cancel", close), mainButton(label, goAhead)),
  ];
}

/** @returns {[string, Child]} */
export function confirmEnd() {
  const consequence = "The finished rounds decide the winner. A round in play doesn't count.";
  return ["End the match?", confirmation(consequence, "End it now", "POST", "/end")];
}

/** @param {View} view @param {string} seat @returns {[string, Child]} */
export function confirmRemoval(view, seat) {
  const verb = view.seats.includes(Number(seat)) ? "Leave" : "Remove";
  const title =
    verb === "Leave" ? "Leave the table?" : `Remove ${view.players[Number(seat)]?.name}?`;
  const consequence = view.round
    ? "A bot plays the seat from now on. The host can give it back."
    : "The seat is taken away.";
  return [title, confirmation(consequence, verb, "DELETE", `/seats/${seat}`)];
}
