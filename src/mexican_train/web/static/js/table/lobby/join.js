// Sitting down: before the deal, beside someone on the same device, or as a latecomer.

import { h } from "../../ui/dom.js";
import { usualSeat } from "../../ui/preferences.js";
import { keep, recall } from "../../ui/storage.js";
import { ask } from "../actions.js";
import { setup, state, update } from "../state.js";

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
  if (!(await ask("POST", "/join", { ...(isOwner && usualSeat()), name }))) return;
  if (isOwner) keep("name", name);
  typed = "";
  state.sheet = null;
  await ask("GET", "");
}

/** @param {string} name */
async function askForSeat(name) {
  if (await ask("POST", "/chat", { name, text: "May I have a seat?" })) update({ sheet: null });
}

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
