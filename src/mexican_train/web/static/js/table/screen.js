// The shared screen: what stands beside the board, and what shows before the deal.

import { tinted } from "../board/names.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { expertNote } from "./expert.js";
import { invitation } from "./lobby/invite.js";
import { seating } from "./lobby/seating.js";
import { footer } from "./notice.js";

/** @param {View} view */
export function sidePanel({ code, players, totals }) {
  const seats = players.map((_player, seat) => seat).sort((a, b) => totals[a] - totals[b]);
  const rows = seats.map((seat) =>
    h(
      "li",
      { style: tinted(seat) },
      h("bdi.who", null, players[seat].name),
      h("b", null, totals[seat]),
    ),
  );
  return h(
    "aside.side-panel",
    { "aria-label": _("Scores and invitation") },
    h("ol.standings", null, rows),
    h(
      "div",
      null,
      h("img.qr", { src: `/t/${code}/qr.svg`, alt: _("QR code of the invite link") }),
      h("b.code", null, code),
    ),
  );
}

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
