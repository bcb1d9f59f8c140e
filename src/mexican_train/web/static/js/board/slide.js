// Slides each tile from where it was to where a drawing put it.

import { playOf, upright } from "../ui/notation.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Where a tile is meant to be, whatever it is doing on the way. @param {HTMLElement} tile */
function berthOf(tile) {
  const { left, top } = (tile.style.left ? tile : (tile.parentElement ?? tile)).style;
  return `${tile.parentElement?.tagName} ${left} ${top}`;
}

const allTiles = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".game [data-tile]")]);

/** Call before drawing; call what it returns after. @param {PastMove} [last] the move being drawn */
export function noteTiles(last) {
  if (stillness.matches || document.hidden) return () => {};
  const ghost = document.querySelector(".ghost");
  const before = new Map(
    allTiles().map((tile) => {
      const shown = ghost && tile.closest(".lifted") ? ghost : tile;
      return [tile.dataset.tile, { berth: berthOf(tile), centre: centreOf(shown) }];
    }),
  );
  return () => {
    if (!before.size) return;
    const moves = allTiles().flatMap((tile) => {
      const was = before.get(tile.dataset.tile);
      if (was?.berth === berthOf(tile)) return [];
      for (const running of tile.getAnimations()) running.cancel();
      const from = was?.centre ?? sourceOf(tile, last);
      return from ? [{ tile, from, to: centreOf(tile) }] : [];
    });
    for (const { tile, from, to } of moves) {
      const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, zIndex: 5 };
      const duration = Math.min(480, 180 + Math.hypot(from.x - to.x, from.y - to.y) / 2);
      tile.animate([start, { translate: "0 0", zIndex: 5 }], { duration, easing: "ease-out" });
    }
  };
}

/** A new tile in the hand comes from the pile; one on the board, from its player.
 * @param {HTMLElement} tile @param {PastMove} [last] */
function sourceOf(tile, last) {
  const laid = last && playOf(last.move);
  const isLaid = laid && upright(laid.tile) === tile.dataset.tile;
  const selector = tile.closest(".hand") ? ".pile" : isLaid && `[data-train="${last.seat}"] .name`;
  const source = selector && document.querySelector(selector);
  return source ? centreOf(source) : null;
}
