// Slides each tile from where it was to where a drawing put it.

import { FLIGHT_MS } from "../moments/happened.js";

/**
 * @typedef {import("../moments/happened.js").Moment} Moment
 * @typedef {Point & {long: number, isUpright: boolean}} Spot a centre on the screen, and what lies there
 */

/** From the first tile of a deal setting off to the last. */
export const DEAL_MS = 520;
export const EASE = "cubic-bezier(0.25, 0.6, 0.3, 1)";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => stillness.matches || document.hidden;

/** @param {Element} element @returns {Spot} */
export function spotOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const long = Math.max(width, height);
  return { x: left + width / 2, y: top + height / 2, long, isUpright: height > width };
}

/** Where a seat's tiles come from and go to. @param {number} seat */
export const placeOf = (seat) =>
  document.querySelector(`#plate-${seat} .name`) ?? document.getElementById(`plate-${seat}`);

/** Where a tile is meant to be, whatever it is doing on the way. @param {HTMLElement} tile */
function berthOf(tile) {
  const { left, top } = (tile.style.left ? tile : (tile.parentElement ?? tile)).style;
  return `${tile.parentElement?.tagName} ${left} ${top}`;
}

const allTiles = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".game [data-tile]")]);

/** Call before drawing; call what it returns after. @param {Moment[]} moments those being drawn */
export function noteTiles(moments) {
  if (isStill()) return () => {};
  const ghost = document.querySelector(".ghost");
  const before = new Map(
    allTiles().map((tile) => {
      const shown = ghost && tile.closest(".lifted") ? ghost : tile;
      return [tile.dataset.tile, { berth: berthOf(tile), spot: spotOf(shown) }];
    }),
  );
  const isDeal = moments[0]?.kind === "deal";
  if (isDeal) before.clear();
  return () => {
    const moved = allTiles().filter((it) => before.get(it.dataset.tile)?.berth !== berthOf(it));
    // All the cancelling, then all the measuring, then all the moving: one layout serves them all.
    for (const tile of moved) flights.get(tile)?.cancel();
    const slides = moved.flatMap((tile, index) => {
      const was = before.get(tile.dataset.tile)?.spot;
      const arrival = arrivalOf(tile, moments);
      const source = was ? null : arrival && sourceOf(tile, arrival);
      const from = was ?? (source && spotOf(source));
      if (!from) return [];
      const to = spotOf(tile);
      const isFlight = !was || arrival?.tile === tile.dataset.tile;
      const wait = isDeal ? (index * DEAL_MS) / moved.length : (arrival?.at ?? 0);
      const zoom = zoomOf(tile.parentElement);
      const start = was ?? { ...from, long: to.long * 0.55, isUpright: to.isUpright };
      return [{ tile, from: start, to, zoom, isNew: !was, delay: isFlight ? wait : null }];
    });
    slides.forEach(slide);
  };
}

/** The felt's camera scales what is on it, and so any distance that it is moved.
 * @param {Element | null} element @returns {number} */
const zoomOf = (element) =>
  element?.matches(".board *")
    ? (Number(getComputedStyle(element).scale) || 1) * zoomOf(element.parentElement)
    : 1;

/** The moment that brings a tile, if one does. @param {HTMLElement} tile @param {Moment[]} moments */
function arrivalOf(tile, moments) {
  return tile.closest(".held")
    ? moments.find(({ kind }) => kind === "draw" || kind === "deal")
    : moments.find((moment) => moment.tile === tile.dataset.tile);
}

/** A new tile in the hand comes from the pile; one on the board, from its player.
 * @param {HTMLElement} tile @param {Moment} arrival */
function sourceOf(tile, { seat }) {
  const source = tile.closest(".held") ? document.querySelector(".pile") : placeOf(seat);
  return source ?? document.getElementById("board");
}

/** @type {WeakMap<HTMLElement, Animation>} */
const flights = new WeakMap();

/**
 * Only transforms and opacity are animated, which a browser does without laying out or painting.
 * @param {{tile: HTMLElement, from: Spot, to: Spot, zoom: number, isNew: boolean, delay: number | null}} how
 *   with no delay for a tile that only makes room
 */
function slide({ tile, from, to, zoom, isNew, delay }) {
  const turn = from.isUpright === to.isUpright ? 0 : 90;
  const start = {
    translate: `${(from.x - to.x) / zoom}px ${(from.y - to.y) / zoom}px`,
    transform: `rotate(${isNew ? -24 : -turn}deg) scale(${from.long / to.long})`,
    opacity: isNew ? 0 : 1,
  };
  const rest = { translate: "0px 0px", transform: "rotate(0deg) scale(1)", opacity: 1 };
  const seen = { offset: 0.15, opacity: 1 };
  const lifted = { offset: 0.6, transform: "rotate(0deg) scale(1.18)" };
  const flight = tile.animate(delay === null ? [start, rest] : [start, seen, lifted, rest], {
    duration: delay === null ? 240 : FLIGHT_MS,
    delay: delay ?? 0,
    easing: EASE,
    fill: "backwards",
  });
  flights.set(tile, flight);
  tile.toggleAttribute("data-flying", delay !== null);
  flight.onfinish = () => tile.removeAttribute("data-flying");
}
