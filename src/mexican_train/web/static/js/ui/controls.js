// Form controls that every page draws the same way.

import { h } from "./dom.js";
import { _ } from "./words.js";

/** For a button that people mean to tap several times in a row: see taps.js. */
export const REPEATS = { "data-repeats": true };

/** @param {Child} label @param {() => void} onclick @param {Props} [more] */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", key: label, onclick, ...more }, label);
}

/** The one button that a screen leads to. @type {typeof button} */
export function mainButton(label, onclick, more = {}) {
  return button(label, onclick, { class: { primary: true }, ...more });
}

/** What couldn't be fetched, with a way to ask again. @param {string} text @param {() => void} retry */
export function trouble(text, retry) {
  return h(
    "div.trouble",
    null,
    h("p.problem", { role: "alert" }, text),
    button(_("Try again"), retry),
  );
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices each value with its wording
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function select(label, choices, chosen, choose) {
  const index = choices.findIndex(([value]) => JSON.stringify(value) === JSON.stringify(chosen));
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(choices[target.selectedIndex][0]);
  const options = choices.map(([, wording], value) => h("option", { value }, wording));
  return h(
    "label.field",
    { key: label },
    label,
    h("select", { "aria-label": label, value: String(index), onchange }, options),
  );
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} set */
export function toggle(label, checked, set) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => set(target.checked);
  const box = h("input", { type: "checkbox", checked, onchange });
  return h("label.choice", { key: label }, box, label);
}
