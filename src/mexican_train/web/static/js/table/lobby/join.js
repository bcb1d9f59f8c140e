// Sitting down.

import { h } from "../../ui/dom.js";
import { usualSeat } from "../../ui/preferences.js";
import { keep, recall } from "../../ui/storage.js";
import { ask } from "../actions.js";

let typed = recall("name", "");

/** @param {Event} event */
async function join(event) {
  event.preventDefault();
  if (!(await ask("POST", "/join", { ...usualSeat(), name: typed }))) return;
  keep("name", typed);
  await ask("GET", "");
}

export function joinForm() {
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
  return h(
    "form.card.whole",
    { onsubmit: join },
    h("h2", null, "Take a seat"),
    h(
      "div.row",
      null,
      h("label.field", null, "Your name", field),
      h("button.primary", null, "Join"),
    ),
  );
}
