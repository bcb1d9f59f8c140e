// The board: every train, with its owner, its open end and its marker.

import { stepAmong, WAYS } from "../ui/arrows.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { lanes } from "./lanes.js";

/**
 * @typedef {object} Position all that a board shows
 * @property {RoundView} round
 * @property {number | null} turn
 * @property {PastMove[]} history the moves that led here
 * @property {Sitter[]} players
 * @property {number[]} seats the reader's own; the first lies nearest
 * @property {boolean} [awaitsEngine] whether the hub is still empty
 * @property {News} [news] the tiles laid since the reader's last look
 */

/**
 * @typedef {Map<string, {seat: number, told: string}>} News
 * @typedef {{name: string, marker: string, tiles: number, total: number, level?: string, remark?: string}} Sitter
 * @typedef {{places: Map<string, string[]>, aimed?: string | null}} Aim a tile's moves on each train
 *   that it fits, and the train that it is about to go on
 * @typedef {(train: string, moves?: string[]) => void} OnTrain
 * @typedef {(position: Position, size: Size, onTrain: OnTrain, aim: Aim, props: object) => Child} Drawing
 *   one way to draw the board, as a section that has these props
 */

/** The least room that the felt needs, in pixels. */
const ROOMY = { width: 700, height: 300, perTwoTrains: 88 };

/** @type {Drawing | null} null until it has been fetched, which a phone never does */
let felt = null;

/** Fetches the felt now if the window is wide, or else once it becomes so. @param {() => void} redraw */
export async function readyBoard(redraw) {
  const fetchFelt = async () => {
    // The lanes show the same round, so play goes on in them if the felt can't come.
    ({ felt } = await import("../felt/felt.js").catch(() => ({ felt: null })));
  };
  const wide = matchMedia(`(min-width: ${ROOMY.width}px) and (min-height: 450px)`);
  if (wide.matches) await fetchFelt();
  else wide.addEventListener("change", () => fetchFelt().then(redraw), { once: true });
}

/** @param {Size} size @param {number} trains */
const isRoomy = ({ width, height }, trains) =>
  width >= ROOMY.width &&
  height >= Math.max(ROOMY.height, ROOMY.perTwoTrains * Math.ceil(trains / 2));

/** The room that the board has, once it is on the page. @returns {Size} */
export function measureBoard() {
  const element = document.getElementById("board");
  return { width: element?.clientWidth ?? 0, height: element?.clientHeight ?? 0 };
}

/** @param {Position} position @param {Size} size @param {OnTrain} onTrain @param {Aim} [aim] */
export function board(position, size, onTrain, aim = { places: new Map() }) {
  const props = { id: "board", "aria-label": _("The board"), onkeydown: onKey };
  if (!size.height) return h("section.board.felt", props);
  const draw = (isRoomy(size, position.round.trains.length) && felt) || lanes;
  return draw(position, size, onTrain, aim, props);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.key in WAYS)) return;
  event.preventDefault();
  stepAmong(event, document.querySelector(".train.legal") ? ".train.legal" : ".train").focus();
}
