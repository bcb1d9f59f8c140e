// What to call players, trains and bots on this page.

import { COMMUNITY } from "../ui/notation.js";
import { capitalised } from "../ui/words.js";

/** @type {Record<string, string>} */
const LEVELS = { random: "Beginner", greedy: "Easy", chain: "Strong" };

/** @param {string} bot */
export const levelName = (bot) => LEVELS[bot] ?? capitalised(bot);

/** @param {View} view @param {string} train */
export function trainName(view, train) {
  if (train === COMMUNITY) return "the community train";
  return Number(train) === view.seat ? "your train" : `${view.players[Number(train)].name}'s train`;
}

/** The style that gives an element a seat's or a train's colour. @param {string | number} id */
export const tinted = (id) => ({ "--tint": `var(--seat-${id})` });
