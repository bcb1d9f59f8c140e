// A way to keep a table's finished rounds.

import { h } from "./dom.js";
import { _ } from "./words.js";

/** @param {string} code */
export function recordLink(code) {
  const file = { href: `/api/tables/${code}/record`, download: `match-${code}.json` };
  return h("a.button", file, _("Download the record"));
}
