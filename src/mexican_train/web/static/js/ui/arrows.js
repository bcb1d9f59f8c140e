// Moving the focus with the arrow keys.

/** @type {Record<string, number>} */
export const WAYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The match of `selector` that an arrow key leads to. @param {KeyboardEvent} event @param {string} selector */
export function stepAmong(event, selector) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const from = all.indexOf(/** @type {HTMLElement} */ (event.target));
  return all[(from + WAYS[event.key] + all.length) % all.length];
}
