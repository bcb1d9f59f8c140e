// What the page of devices shows, and how it asks the server for things.

import { reasonOf } from "../net/api.js";

/**
 * @typedef {{name: "link", link: Api["DeviceLink"], endsAt: number}
 *   | {name: "offer", secret: string, offer: Api["Offer"]}
 *   | {name: "recovery", secret: string}
 *   | {name: "drop", device: Api["ListedDevice"]}
 *   | {name: "replace" | "forget" | "forgotten" | "joined" | "added"}} Step
 */

export const state = {
  /** @type {Api["Devices"] | null} */
  you: null,
  /** What fills the page in place of the overview. @type {Step | null} */
  step: null,
  isBusy: false,
  /** `where` is the key of the card that shows it. */
  problem: { where: "", text: "" },
};

let draw = () => {};

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  draw();
}

/** @param {Step | null} step */
export function show(step) {
  update({ step, problem: { where: "", text: "" } });
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (document.querySelector("#app h2"))?.focus();
}

/** One thing at a time, so a second tap does nothing. @param {string} where @param {() => Promise<unknown>} work */
export async function attempt(where, work) {
  if (state.isBusy) return;
  update({ isBusy: true, problem: { where: "", text: "" } });
  try {
    await work();
  } catch (error) {
    state.problem = { where, text: reasonOf(error) };
  } finally {
    update({ isBusy: false });
    document.querySelector(".problem:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }
}
