// The rules that you last played as a host, which your new tables start with.

import { Refusal, request } from "../net/api.js";
import { h } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";
import { capitalised, counted } from "../ui/words.js";

/** @typedef {{written: object, preset: string, changes: string[][], seats: number}} HouseRules */

/** Null for plain classic; for rules that can't be played, why not.
 * @returns {Promise<HouseRules | string | null>} */
export async function houseRules() {
  const written = recall("rules", /** @type {object | null} */ (null));
  if (!written) return null;
  try {
    const rules = { written, ...(await request("POST", "/me/rules", written)) };
    return rules.preset === "classic" && !rules.changes.length ? null : rules;
  } catch (error) {
    if (error instanceof Refusal && error.status === 422) return error.message;
    throw error;
  }
}

export function forgetHouseRules() {
  keep("rules", null);
}

/** Hands too big to deal become the usual size. @param {HouseRules | string | null} rules @param {number} players */
export function rulesFor(rules, players) {
  if (!rules || typeof rules === "string") return {};
  return players > rules.seats ? { ...rules.written, hand: null } : rules.written;
}

/** @param {HouseRules | string} rules @param {number} players with bots @param {() => void} onclick */
export function houseRulesNote(rules, players, onclick) {
  const back = h("button.quiet", { type: "button", onclick }, "Back to classic");
  if (typeof rules === "string") {
    return [
      h("p.hint", null, `Your rules can't be played, so new tables are classic. ${rules}`),
      back,
    ];
  }
  const { preset, changes, seats } = rules;
  const title = `Your rules: ${capitalised(preset)}`;
  return [
    h(
      "div",
      null,
      changes.length
        ? h(
            "details",
            null,
            h("summary", null, `${title}, with ${counted(changes.length, "change")}`),
            h(
              "ul",
              null,
              changes.map((change) => h("li", null, change.join(": "))),
            ),
          )
        : h("strong", null, title),
      players > seats &&
        h(
          "p.hint",
          null,
          "Too few tiles for hands that big: against bots you get the usual number.",
        ),
    ),
    back,
  ];
}
