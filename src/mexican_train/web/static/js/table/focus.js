// Keeping the focus somewhere useful as the page changes.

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
addEventListener(
  "keydown",
  () => {
    usesKeys = true;
  },
  true,
);

/** Focus the first match, if there is one, after the next drawing. @param {string} selector */
export function focusSoon(selector) {
  wanted = selector;
}

/**
 * Call after drawing.
 * @param {Element | null} before what had the focus before it
 * @param {boolean} wasPlace whether that was a train lit for the chosen tile
 * @param {boolean} hasDialog which looks after the focus itself
 */
export function settleFocus(before, wasPlace, hasDialog) {
  const hasPlayed = wasPlace && !before?.matches(".legal");
  const isSpent = hasPlayed || before?.isConnected === false;
  const selectors = wanted ? [wanted] : usesKeys && isSpent && !hasDialog ? RESTING_PLACES : [];
  wanted = null;
  const target = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus();
  // The game's keys work only while the focus is in it, so it takes any that is lying about.
  if (document.activeElement === document.body && !hasDialog) {
    /** @type {HTMLElement | null} */ (document.querySelector(".game"))?.focus({
      preventScroll: true,
    });
  }
}
