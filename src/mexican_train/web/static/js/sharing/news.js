// What the host's own pages say about the tunnel.

import { pause, request } from "../net/api.js";
import { h } from "../ui/dom.js";
import { _, ngettext } from "../ui/words.js";

const LOOK_EVERY_MS = 3000;

/** @typedef {{phase: "opening" | "open" | "down", origin: string | null,
 *   invites_by: string | null, awaited: string[][]}} Sharing */

/** @param {(sharing: Sharing) => void} show called at each change */
export async function followTunnel(show) {
  for (let last = ""; ; await pause(LOOK_EVERY_MS)) {
    const now = await request("GET", "/sharing").catch(() => null); // the next look may work
    if (!now || JSON.stringify(now) === last) continue;
    last = JSON.stringify(now);
    show(now);
  }
}

/** Why nobody can come in, or "". @param {Sharing} sharing */
export function whyShut({ phase }) {
  if (phase === "open") return "";
  return phase === "opening"
    ? _("Getting a public address. This takes a few seconds.")
    : _("The public link is down, so friends far away can't reach the game. Trying again.");
}

/** @param {Sharing} sharing @param {string} [code] to speak only of this table's guests */
export function newsOf(sharing, code) {
  const shut = whyShut(sharing);
  if (shut) return { key: sharing.phase, text: shut, answer: null };
  const { length } = sharing.awaited.filter((tables) => !code || tables.includes(code));
  if (!length) return null;
  const text = ngettext(
    "The game has a new address. {count} guest needs a link to get back in.",
    "The game has a new address. {count} guests need a link to get back in.",
    length,
  );
  const answer = h("a.button.primary", { href: "/guests" }, _("Bring them back"));
  return { key: String(sharing.origin), text, answer };
}
