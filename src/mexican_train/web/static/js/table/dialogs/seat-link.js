// The private link that brings a seat to another device.

import { seatPath } from "../../net/seats.js";
import { toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { shareableLink } from "../../ui/link.js";
import { _ } from "../../ui/words.js";
import { ask } from "../actions.js";
import { catchUp } from "../receive.js";
import { state, update } from "../state.js";

let link = { id: "", madeAfter: 0, share: false, url: "", qr: "" };

/** @param {View} view @param {number} seat */
export async function showSeatLink({ players, revision }, seat, share = false) {
  const { id } = players[seat];
  const made = await ask("POST", seatPath(seat, id, "/link"), { share });
  // A new link ends the one on show, and it may have been made though we didn't hear.
  if (!made) return update(state.sheet?.name === "link" ? { sheet: { name: "people" } } : {});
  await catchUp();
  link = { ...made, id, share, madeAfter: revision };
  update({ sheet: { name: "link" } });
}

/** @param {View} view */
export function seatLink(view) {
  const { id, madeAfter, share, url, qr } = link;
  const seat = view.players.findIndex((player) => player.id === id);
  if (seat < 0) return null;
  const { name, has_link } = view.players[seat];
  if (!has_link && view.revision > madeAfter) {
    const used = _("The link has been used. {name}'s seat is on the other device.", { name });
    return h("p", { role: "status" }, used);
  }
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  const what = _("Whoever opens this can take {name}'s seat and see its tiles. It works once.", {
    name,
  });
  return [
    h("p", null, what),
    h("img.qr.large", { src, alt: _("QR code of the seat link") }),
    shareableLink(_("Seat link"), url),
    view.seats.includes(seat) &&
      toggle(_("Keep the seat on this device too"), share, (isOn) =>
        showSeatLink(view, seat, isOn),
      ),
  ];
}
