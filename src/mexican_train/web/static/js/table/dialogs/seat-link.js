// The private link that brings a seat to another device.

import { toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { shareableLink } from "../../ui/link.js";
import { ask } from "../actions.js";
import { state, update } from "../state.js";

let link = { seat: 0, share: false, url: "", qr: "" };

/** @param {number} seat */
export async function showSeatLink(seat, share = false) {
  const made = await ask("POST", `/seats/${seat}/link`, { share });
  // A new link ends the one on show, and it may have been made though we didn't hear.
  if (!made) return update(state.sheet?.name === "link" ? { sheet: { name: "people" } } : {});
  link = { ...made, seat, share };
  update({ sheet: { name: "link" } });
}

/** @param {View} view */
export function seatLink(view) {
  const { seat, share, url, qr } = link;
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  const name = view.players[seat]?.name;
  return [
    h("p", null, `Whoever opens this gets ${name}'s seat and sees its tiles. It works once.`),
    h("img.qr.large", { src, alt: "QR code of the seat link" }),
    shareableLink("Seat link", url),
    view.seats.includes(seat) &&
      toggle("Keep the seat on this device too", share, (isOn) => showSeatLink(seat, isOn)),
  ];
}
