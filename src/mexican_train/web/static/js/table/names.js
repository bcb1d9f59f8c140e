// What to call bots and tiles on this page.

import { h } from "../ui/dom.js";
import { _, capitalised } from "../ui/words.js";

/** @type {Record<string, string>} */
const LEVELS = {
  random: _("Beginner"),
  greedy: _("Easy"),
  chain: _("Strong"),
  expert: _("Expert"),
};

/** @param {string} bot */
export const levelName = (bot) => LEVELS[bot] ?? capitalised(bot);

/** Text in which no line breaks at the hyphen of a tile's name. @param {string} text */
export const withWholeTiles = (text) =>
  text
    .split(/(\b\d\d?-\d\d?\b)/)
    .map((part, n) => (n % 2 ? h("span.tile-name", null, part) : part));
