// Fits a name on a narrow plate, so that only a very long one ends in an ellipsis.

import { firstName } from "../ui/words.js";

const SMALLEST = 11;
/** The pointer at the player to move, with its gap, in ems. */
const POINTER = 1.25;

const ruler = document.createElement("canvas").getContext("2d");

/** @param {string} text */
function ems(text) {
  if (!ruler) return 0;
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  // Small type runs a little wider than large type scaled down.
  return (ruler.measureText(text).width / 100) * 1.03;
}

/**
 * First the type shrinks, then the name drops to its first word.
 * @param {string} name @param {string[]} names @param {number} width @param {number} usual type size
 */
export function fitName(name, names, width, usual) {
  const text = ems(name) * SMALLEST <= width ? name : firstName(name, names);
  const length = ems(text);
  const size = Math.max(SMALLEST, Math.min(usual, width / length));
  return { text, size, hasRoomForPointer: (length + POINTER) * size <= width };
}
