// The one dialog, and what can be opened in it.

import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { capitalised } from "../../ui/words.js";
import { latecomerForm } from "../lobby/join.js";
import { trainName } from "../names.js";
import { state, update } from "../state.js";
import { chat } from "./chat.js";
import { confirmEnd, confirmRemoval } from "./confirm.js";
import { log } from "./log.js";
import { numbers } from "./numbers.js";
import { people } from "./people.js";
import { seatLink } from "./seat-link.js";
import { settings } from "./settings.js";
import { standings } from "./standings.js";
import { wholeTrain } from "./train.js";

/** @type {Record<string, (view: View, about: string) => [title: string, content: Child]>} */
const SHEETS = {
  scores: (view) => ["Score sheet", standings(view)],
  chat: (view) => ["Chat", chat(view)],
  people: (view) => ["People", people(view)],
  link: (view) => ["Seat link", seatLink(view)],
  join: (view) => ["Join the match", latecomerForm(view)],
  end: confirmEnd,
  remove: confirmRemoval,
  log: (view) => ["This round", log(view)],
  numbers: (view) => ["Numbers played", numbers(view)],
  settings: (view) => ["Settings", settings(view)],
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
      // The page's own notice is behind the dialog.
      state.isRefusal && state.notice && h("p.problem", { role: "alert" }, state.notice),
      h("div.content", { key: open.name, tabindex: 0 }, content),
    ],
  );
}

/** Call after drawing: a dialog is opened by a call, not by an attribute. */
export function showSheet() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
  if (state.sheet && !dialog.open) {
    dialog.showModal();
    dialog.querySelector("[data-start-at-end]")?.scrollIntoView({ block: "end" });
  }
  if (!state.sheet && dialog.open) dialog.close();
}
