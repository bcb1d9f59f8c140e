// The one dialog, and what can be opened in it.

import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { capitalised } from "../../ui/words.js";
import { trainName } from "../names.js";
import { state, update } from "../state.js";
import { scoreSheet } from "./scores.js";
import { wholeTrain } from "./train.js";

/** @type {Record<string, (view: View, about: string) => [title: string, content: Child]>} */
const SHEETS = {
  scores: (view) => ["Score sheet", scoreSheet(view)],
  train: (view, id) => [capitalised(trainName(view, id)), wholeTrain(view, id)],
};

const close = () => update({ sheet: null });

/** @param {View} view */
export function sheet(view) {
  const open = state.sheet;
  const [title, content] = open ? SHEETS[open.name](view, open.about ?? "") : [];
  return h(
    "dialog.sheet",
    {
      id: "sheet",
      "aria-label": title,
      /** @param {{target: HTMLDialogElement}} event */
      onclose: ({ target }) => target.open || close(),
      /** @param {Event} event a click on the backdrop is one on the dialog itself */
      onclick: (event) => event.target === event.currentTarget && close(),
    },
    open && [
      h("header", null, h("h2", null, title), iconButton("close", "Close", close)),
      h("div.content", { key: open.name, tabindex: 0 }, content),
    ],
  );
}

/** Call after drawing: a dialog is opened by a call, not by an attribute. */
export function showSheet() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
  if (state.sheet && !dialog.open) dialog.showModal();
  if (!state.sheet && dialog.open) dialog.close();
}
