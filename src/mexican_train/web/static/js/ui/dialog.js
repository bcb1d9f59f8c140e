// A page's one dialog.

import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { _ } from "./words.js";

/**
 * @param {{key: string, title: string, content: Child, problem: string} | null} shown
 * @param {() => void} close
 */
export function dialog(shown, close) {
  return h(
    "dialog.sheet",
    {
      id: "sheet",
      "aria-label": shown?.title,
      /** @param {{target: HTMLDialogElement}} event */
      onclose: ({ target }) => target.open || close(),
      /** @param {Event} event a click on the backdrop is one on the dialog itself */
      onclick: (event) => event.target === event.currentTarget && close(),
    },
    shown && [
      h("header", null, h("h2", null, shown.title), iconButton("close", _("Close"), close)),
      // The page's own notices are behind the dialog.
      shown.problem && h("p.problem", { role: "alert" }, shown.problem),
      h("div.content", { key: shown.key, tabindex: 0 }, shown.content),
    ],
  );
}

/** Call after drawing: a dialog is opened by a call, not by an attribute. */
export function showDialog() {
  const element = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
  const isWanted = element.hasChildNodes();
  if (isWanted && !element.open) {
    element.showModal();
    element.querySelector("[data-start-at-end]")?.scrollIntoView({ block: "end" });
  }
  if (!isWanted && element.open) element.close();
}
