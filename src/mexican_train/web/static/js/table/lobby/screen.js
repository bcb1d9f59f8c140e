// What the shared screen shows before the deal.

import { h } from "../../ui/dom.js";
import { _ } from "../../ui/words.js";
import { expertNote } from "../expert.js";
import { footer } from "../notice.js";
import { invitation } from "./invite.js";
import { seating } from "./seating.js";

/** @param {View} view */
export function screenLobby(view) {
  const next = view.players.length
    ? _("The host starts the match from their phone.")
    : _("The first to join is the host.");
  return h(
    "main.page.lobby",
    null,
    h("section.card.inviting", null, h("h2", null, _("Join on your phone")), invitation(view)),
    h("section.gathering.on-felt", null, seating(view), h("p", null, next)),
    footer(expertNote(view)),
  );
}
