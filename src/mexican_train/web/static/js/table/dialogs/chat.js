// The table's chat. What is half typed is kept, so that a reload loses none of it.

import { h } from "../../ui/dom.js";
import { keep, recall } from "../../ui/storage.js";
import { missingLines, say } from "../chat.js";
import { seatOffers } from "../lobby/join.js";
import { tinted } from "../names.js";
import { setup, state, update } from "../state.js";

const DRAFT = `draft:${setup.view.code}`;

let draft = recall(DRAFT, "");
let name = recall("name", "");
let isSending = false;

/** @param {string} text */
function setDraft(text) {
  draft = text;
  keep(DRAFT, text || null);
  update();
}

/** @param {Event} event */
async function send(event) {
  event.preventDefault();
  const text = draft;
  if (isSending || !text.trim()) return;
  isSending = true;
  const answer = await say(text, name);
  isSending = false;
  // Whatever was typed meanwhile stays.
  if (answer && draft.startsWith(text)) setDraft(draft.slice(text.length));
}

/** @param {View} view */
export function chat(view) {
  const lines = state.chat.map(({ id, name, seat, text }) =>
    h(
      "li",
      { key: id, style: seat === null ? {} : tinted(seat), class: { muted: name === null } },
      name !== null && [h("bdi", null, h("b", null, name), seat === null && " (watching)"), ": "],
      h("bdi", null, text),
    ),
  );
  const nameField = h("input", {
    required: true,
    maxlength: 24,
    value: name,
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => {
      name = target.value;
    },
  });
  return [
    h(
      "div.messages",
      { tabindex: 0, role: "group", "aria-label": "Messages" },
      lines.length ? h("ol.log", null, lines) : h("p.muted", null, "Nothing has been said yet."),
    ),
    missingLines(),
    seatOffers(view),
    h(
      "form.fields",
      { key: "say", onsubmit: send },
      view.seat === null && h("label.field", null, "Your name", nameField),
      h(
        "div.row",
        null,
        h("input", {
          "aria-label": "Message",
          maxlength: 300,
          autocomplete: "off",
          enterkeyhint: "send",
          value: draft,
          /** @param {{target: HTMLInputElement}} event */
          oninput: ({ target }) => setDraft(target.value),
        }),
        h("button.primary", null, "Send"),
      ),
    ),
  ];
}
