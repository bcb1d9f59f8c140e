// What the progress page and the match review both draw.

import { h } from "../ui/dom.js";

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) =>
  h("section.card", { key: title }, h("h2", null, title), children);

/** @param {string} text */
export const verdict = (text) => h("p.verdict", null, text);

/** @param {string} text */
export const note = (text) => h("p.note", null, text);

/** @param {...Child} children */
export const status = (...children) => h("div.card", { role: "status" }, children);
