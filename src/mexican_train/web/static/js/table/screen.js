// The shared screen: what stands beside the board, and what shows before the deal.

import { h } from "../ui/dom.js";
import { aboutSeat } from "./dialogs/people.js";
import { expertNote } from "./expert.js";
import { invitation } from "./lobby/invite.js";
import { tinted } from "./names.js";
import { footer } from "./notice.js";

/** @param {View} view */
export function sidePanel({ code, players, totals }) {
  const seats = players.map((_, seat) => seat).sort((a, b) => totals[a] - totals[b]);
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
    { "aria-label": "Scores and invitation" },
    h("ol.standings", null, rows),
    h(
      "div",
      null,
      h("img.qr", { src: `/t/${code}/qr.svg`, alt: "QR code of the invite link" }),
      h("b.code", null, code),
    ),
  );
}

/** @param {View} view */
export function screenLobby(view) {
  const rows = view.players.map(({ name }, seat) =>
    h(
      "li",
      { style: tinted(seat) },
      h("bdi.who", null, name),
      h("small.muted", null, aboutSeat(view, seat)),
    ),
  );
  const next = rows.length
    ? "The host starts the match from their phone."
    : "The first to join is the host.";
  return h(
    "main.page.lobby",
    null,
    h("section.card", null, h("h2", null, "Join on your phone"), invitation(view)),
    h(
      "section.card",
      null,
      h("h2", null, "Players"),
      h("ol.players", null, rows),
      h("p.muted", null, next),
    ),
    footer(expertNote(view)),
  );
}
