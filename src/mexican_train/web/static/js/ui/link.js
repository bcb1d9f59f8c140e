// A link to pass on, with the ways of doing so that this browser has.

import { copyFrom } from "./clipboard.js";
import { h } from "./dom.js";
import { _ } from "./words.js";

/** @param {{currentTarget: HTMLElement}} event */
async function copy({ currentTarget: button }) {
  const field = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  button.textContent = (await copyFrom(field)) ? _("Copied") : _("Selected");
}

/** @param {string} label @param {string} url */
export function shareableLink(label, url) {
  const share = () => navigator.share({ url }).catch(() => {}); // closing the share sheet rejects
  return h(
    "div.row",
    null,
    h("label.field", null, label, h("input", { readonly: true, value: url })),
    "share" in navigator
      ? h("button", { type: "button", onclick: share }, _("Share"))
      : h("button", { type: "button", onclick: copy, "aria-live": "polite" }, _("Copy")),
  );
}
