// Sitting down: before the deal, beside someone on the same device, or as a latecomer.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { usualSeat } from "../../ui/preferences.js";
import { keep, recall } from "../../ui/storage.js";
import { ask, changeSeat } from "../actions.js";
import { say } from "../chat.js";
import { catchUp } from "../receive.js";
import { notify, setup, state, update } from "../state.js";

const REQUEST = "May I have a seat?";

let typed = setup.view.seats.length ? "" : recall("name", "");

/** @param {string} label @param {string} action @param {(name: string) => Promise<unknown>} submit */
function nameForm(label, action, submit) {
  const field = h("input", {
    required: true,
    maxlength: 24,
    autocomplete: "nickname",
    value: typed,
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => {
      typed = target.value;
    },
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(typed);
  };
  return h(
    "form.row",
    { onsubmit },
    h("label.field", null, label, field),
    h("button.primary", null, action),
  );
}

/** @param {string} name */
async function join(name) {
  const isOwner = state.view.seat === null;
  const held = state.view.seats.length;
  const player = { ...(isOwner && usualSeat()), name };
  if (!(await ask("POST", "/join", player, ({ seats }) => seats.length > held))) return;
  if (isOwner) keep("name", name);
  typed = "";
  update({ sheet: null });
  await catchUp();
}

/** @param {string} name */
async function askForSeat(name) {
  if (!(await say(REQUEST, name))) return;
  Object.assign(state, { sheet: null, wantsSeat: true });
  notify("You have asked. Wait here for the host to open a seat.");
}

/** Call with each view: whoever has asked for a seat is shown it when it opens. @param {View} view */
export function showOpenSeat({ seat, players }) {
  if (!state.wantsSeat || seat !== null || !players.some(({ open }) => open)) return;
  Object.assign(state, { sheet: { name: "join" }, wantsSeat: false });
}

/** @param {Message} message */
export const asksForSeat = ({ seat, text }) => seat === null && text === REQUEST;

/** @param {string} name */
async function rename(name) {
  if (await changeSeat({ name }, state.view.seats[0])) typed = "";
}

export const renameForm = () => nameForm("What should friends call you?", "Save", rename);

export const joinForm = () => nameForm("Your name", "Join", join);

export const neighbourForm = () => nameForm("Their name", "Add", join);

/** @param {View} view */
export function latecomerForm({ players, totals }) {
  const seat = players.findIndex((player) => player.open);
  if (seat < 0) {
    const how =
      "The host can open a bot's or an absent player's seat, or send you a link to your own.";
    return [h("p", null, how), nameForm("Your name", "Ask", askForSeat)];
  }
  const what = `You take over ${players[seat].name}'s tiles, and their total of ${totals[seat]}.`;
  return [h("p", null, what), joinForm()];
}

/** The host's answers to a request for a seat that is still waiting. @param {View} view */
export function seatOffers({ is_host, status, players }) {
  const isAsked = state.chat.some(
    (message) => asksForSeat(message) && !players.some(({ name }) => name === message.name),
  );
  const isUnderWay = status === "playing" || status === "round_over";
  if (!is_host || !isAsked || !isUnderWay || players.some(({ open }) => open)) return null;
  const offers = players.flatMap(({ name, bot, absent, host }, seat) => {
    const offer = () => ask("POST", `/seats/${seat}/hand-over`, { to: "latecomer" });
    return (bot || absent) && !host ? [button(`Offer ${name}'s seat`, offer)] : [];
  });
  return offers.length > 0 && h("div.buttons", { key: "offers" }, offers);
}
