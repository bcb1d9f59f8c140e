// Asking before something that changes everyone's evening.

import { seatPath } from "../../net/seats.js";
import { button, mainButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { _ } from "../../ui/words.js";
import { ask } from "../actions.js";
import { update } from "../state.js";

const close = () => update({ sheet: null });

/** @param {string} consequence @param {string} label @param {string} method @param {string} path */
function confirmation(consequence, label, method, path) {
  const goAhead = () => {
    close();
    ask(method, path);
  };
  return [
    h("p", null, consequence),
    h("div.buttons", null, button(_("Cancel"), close), mainButton(label, goAhead)),
  ];
}

/** @returns {[string, Child]} */
export function confirmEnd() {
  const consequence = _("The finished rounds decide the winner. A round in play doesn't count.");
  return [_("End the match?"), confirmation(consequence, _("End it now"), "POST", "/end")];
}

/** @param {View} view @param {string} id @returns {[string, Child]} */
export function confirmRemoval(view, id) {
  const seat = view.players.findIndex((player) => player.id === id);
  if (seat < 0) return ["", null];
  const [title, label] =
    seat === view.own_seat
      ? [_("Leave the table?"), _("Leave")]
      : [_("Remove {name}?", { name: view.players[seat].name }), _("Remove")];
  return [title, confirmation(afterRemoval(view, seat), label, "DELETE", seatPath(seat, id))];
}

/** @param {View} view @param {number} seat */
function afterRemoval({ round, own_seat, players }, seat) {
  if (seat !== own_seat) {
    return round
      ? _("A bot plays the seat from now on. The host can give it back.")
      : _("The seat is taken away.");
  }
  if (!round) return _("You give up your seat. You can join again until the match starts.");
  return players.some(({ presence }, other) => presence && other !== seat)
    ? _("A bot plays your seat. You can come back to it, unless it is given to someone else.")
    : _("The match waits for you. You can come back to it from the front page.");
}
