// Who is at the table, and what can be done about each seat. The server refuses the rest.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ask } from "../actions.js";
import { invitation } from "../lobby/invite.js";
import { levelName, tinted } from "../names.js";
import { update } from "../state.js";
import { showSeatLink } from "./seat-link.js";

/** A few words on a seat. @param {View} view @param {number} seat */
export function aboutSeat(view, seat) {
  const { bot, host, presence, open, stands_in_for } = view.players[seat];
  const isHere = view.seats.includes(seat);
  return [
    isHere && (view.seats.length > 1 ? "this device" : "you"),
    host && "host",
    presence && !isHere && (presence === "here" ? "here" : "away"),
    bot && (presence ? "a bot is standing in" : `${levelName(bot)} bot`),
    stands_in_for && `standing in for the ${levelName(stands_in_for)}`,
    open && "open to a latecomer",
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {View} view */
export function people(view) {
  const rows = view.players.map(({ name }, seat) => {
    const line = [h("bdi.who", null, name), " ", h("small.muted", null, aboutSeat(view, seat))];
    const actions = seatActions(view, seat).filter(Boolean);
    const details = h("details", null, h("summary", null, line), h("div.buttons", null, actions));
    return h(
      "li",
      { key: seat, style: tinted(seat) },
      actions.length ? details : h("p", null, line),
    );
  });
  const isUnderWay = view.status === "playing" || view.status === "round_over";
  return [
    h("ol.people", null, rows),
    h("details", null, h("summary", null, "Invite someone"), invitation(view)),
    h(
      "div.buttons",
      null,
      h("a.button", { href: `/t/${view.code}/screen` }, "Use as a shared screen"),
      view.is_host &&
        isUnderWay &&
        button("End the match", () => update({ sheet: { name: "end" } })),
    ),
  ];
}

/** @param {View} view @param {number} seat */
function seatActions(view, seat) {
  const { name, bot, host, presence, absent, open, former } = view.players[seat];
  const isOwn = view.seats.includes(seat);
  const isPerson = presence !== null;
  if (!isOwn && !view.is_host) return [];
  const isUnderWay = view.status === "playing" || view.status === "round_over";
  const isSpare = isUnderWay && (isOwn || bot || absent);
  const isLent = open || (isPerson && bot);
  /** @param {string} to */
  const handOver = (to) => () => ask("POST", `/seats/${seat}/hand-over`, { to });
  const giveBack = () => ask("POST", `/seats/${seat}/give-back`);
  const askToRemove = () => update({ sheet: { name: "remove", about: String(seat) } });
  const rightful = isPerson && isLent ? name : (former ?? name);
  return [
    isSpare && !bot && button("Let a bot play", handOver("bot")),
    isSpare && !open && button("Offer to a latecomer", handOver("latecomer")),
    isUnderWay &&
      (isLent || (former && view.is_host)) &&
      button(`Give back to ${rightful}`, giveBack),
    isPerson &&
      button(isOwn ? "Move to another device" : "New seat link", () => showSeatLink(seat)),
    isPerson && !host && view.is_host && button("Make host", () => ask("POST", "/host", { seat })),
    !host && !view.is_host && hostIsAbsent(view) && takeOverButton(view),
    isPerson && view.status !== "finished" && button(isOwn ? "Leave" : "Remove", askToRemove),
  ];
}

/** @param {View} view */
export const hostIsAbsent = (view) => view.players.some(({ host, absent }) => host && absent);

/** @param {View} view */
export function takeOverButton({ seat }) {
  return button("Take over as host", () => ask("POST", "/host", { seat }));
}
