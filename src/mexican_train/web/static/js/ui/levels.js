// What to call the bots' levels.

import { _, capitalised } from "./words.js";

/** @type {Record<string, string>} */
const LEVELS = {
  random: _("Beginner"),
  greedy: _("Easy"),
  chain: _("Strong"),
  expert: _("Expert"),
};

/** @param {string} bot */
export const levelName = (bot) => LEVELS[bot] ?? capitalised(bot);
