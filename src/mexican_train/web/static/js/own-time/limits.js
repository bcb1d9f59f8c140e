// The host's choices for a match over days, on the front page and at the table.

import { select } from "../ui/controls.js";
import { _, ngettext } from "../ui/words.js";

/** @typedef {View["days_per_move"]} Days */

/** @param {Days} chosen @param {(days: Days) => void} choose */
export function limitChoice(chosen, choose) {
  /** @type {Days[]} */
  const limits = [null, 1, 3, 7];
  /** @type {[Days, string][]} */
  const choices = limits.map((days) => [
    days,
    days ? ngettext("{count} day", "{count} days", days) : _("No limit"),
  ]);
  return select(_("Time for a move"), choices, chosen, choose);
}

/** @param {Days} days */
export const limitInWords = (days) =>
  days
    ? ngettext(
        "Each move has {count} day. After a reminder, a bot makes that one move.",
        "Each move has {count} days. After a reminder, a bot makes that one move.",
        days,
      )
    : _("Everyone moves when it suits them.");
