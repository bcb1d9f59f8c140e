// Playing by keyboard, and keeping the focus somewhere useful as the page changes.

import { flip, shift, swapGroup } from "./hand/arrange.js";
import { state, update } from "./state.js";

/** @type {Record<string, number>} */
const WAYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

// Where the focus goes when what had it is gone, best first.
const RESTING_PLACES = [
  ".prompt .primary",
  ".held.playable",
  '.held[tabindex="0"]',
  "main .primary",
];

let usesKeys = false;
/** @type {string | null} */
let wanted = null;

addEventListener("pointerdown", () => {
  usesKeys = false;
});
addEventListener("keydown", (event) => {
  usesKeys = true;
  if (event.key !== "Escape" || state.sheet || !(state.selected || state.pending)) return;
  focusSoon('.held[tabindex="0"]');
  update({ selected: null, pending: null });
});

/** Focus the first match, if there is one, after the next drawing. @param {string} selector */
export function focusSoon(selector) {
  wanted = selector;
}

/**
 * Call after drawing.
 * @param {Element | null} before what had the focus before it
 * @param {boolean} wasPlace whether that was a train lit for the chosen tile
 */
export function settleFocus(before, wasPlace) {
  const hasPlayed = wasPlace && !before?.matches(".legal");
  const isSpent = hasPlayed || before?.isConnected === false;
  const selectors = wanted ? [wanted] : usesKeys && isSpent && !state.sheet ? RESTING_PLACES : [];
  wanted = null;
  const target = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus();
}

/** @param {KeyboardEvent} event @param {string} selector */
function stepAmong(event, selector) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const from = all.indexOf(/** @type {HTMLElement} */ (event.target));
  return all[(from + WAYS[event.key] + all.length) % all.length];
}

/** @param {KeyboardEvent} event */
export function onHandKey(event) {
  const tile = /** @type {HTMLElement} */ (event.target).dataset.held;
  if (!tile || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (event.key in WAYS && event.shiftKey) shift(tile, WAYS[event.key]);
  else if (event.key in WAYS) {
    // Up and down skip to the tiles that can be played, if there are any.
    const skips = /Up|Down/.test(event.key) && state.view.legal[0]?.includes("@");
    const next = stepAmong(event, skips ? ".held.playable, .held:focus" : ".held");
    next.focus();
    update({ cursor: next.dataset.held });
  } else if (key === "f") flip(tile);
  else if (key === "t") swapGroup(tile);
  else return;
  event.preventDefault();
}

/** D draws or passes, from the hand or from any button beside it. @param {KeyboardEvent} event */
export function onRackKey({ key, repeat, ctrlKey, metaKey, altKey }) {
  if (key.toLowerCase() !== "d" || repeat || ctrlKey || metaKey || altKey) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".forced"))?.click();
}

/** @param {KeyboardEvent} event */
export function onBoardKey(event) {
  if (!(event.key in WAYS)) return;
  event.preventDefault();
  stepAmong(event, document.querySelector(".train.legal") ? ".train.legal" : ".train").focus();
}
