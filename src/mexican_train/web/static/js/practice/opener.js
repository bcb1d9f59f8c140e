// A button that opens a table at a past decision.

import { LONG_PATIENCE_MS, reasonOf, request } from "../net/api.js";
import { mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";

/** @typedef {{path: string, body: object}} Asking */

/** @type {{id: string, problem: string | null} | null} the latest tap; under way until it has a problem */
let asked = null;

/** @param {string} label @param {Asking} asking @param {() => void} redraw @param {Props} [more] */
export function opener(label, { path, body }, redraw, more = {}) {
  const id = path + JSON.stringify(body);
  const mine = asked?.id === id ? asked : null;
  async function open() {
    if (asked && !asked.problem) return;
    asked = { id, problem: null };
    redraw();
    try {
      const { code } = await request("POST", path, body, LONG_PATIENCE_MS);
      // The back button can bring this page back just as it is.
      addEventListener("pageshow", forget, { once: true });
      location.assign(`/t/${code}`);
    } catch (error) {
      asked = { id, problem: reasonOf(error) };
      redraw();
    }
  }
  function forget() {
    asked = null;
    redraw();
  }
  return [
    mainButton(label, open, more),
    mine?.problem && h("p.problem", { role: "alert" }, mine.problem),
    mine && !mine.problem && h("p.muted", { role: "status" }, _("Setting up the table…")),
  ];
}
