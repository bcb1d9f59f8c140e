// The sets of rules that this browser's owner has named and saved.

import { keep, recall } from "./storage.js";

/** @typedef {{name: string, rules: Rules}} SavedRules `rules` has every option written out */

const KEY = "saved-rules";

/** The latest first. @returns {SavedRules[]} */
export const savedRules = () => recall(KEY, []);

/** @param {string} name */
const others = (name) => savedRules().filter((saved) => saved.name !== name);

/** Replaces any set of that name, and says whether the browser kept it. @param {SavedRules} set */
export const saveRules = (set) => keep(KEY, [set, ...others(set.name)]);

/** @param {string} name */
export const forgetRules = (name) => keep(KEY, others(name));

/** @param {Rules} one @param {Rules} other */
export const isSame = (one, other) =>
  Object.keys(one).every((key) => String(one[key]) === String(other[key]));
