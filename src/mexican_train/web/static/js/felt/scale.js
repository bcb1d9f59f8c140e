// From the layout's units to the page. The camera then scales the whole felt at once.

import { placed } from "../ui/dom.js";

/** @typedef {import("./places.js").Rect} Rect */

/** Pixels to a unit, before the camera. */
export const UNIT = 20;

/** @param {Rect} rect @returns {Box} */
export const boxOf = ({ left, top, right, bottom }) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

/** The style that lays an element on `rect`.
 * @param {Rect} rect @param {number} [inset] @param {Point} [origin] its parent's corner */
export const onFelt = ({ left, top, right, bottom }, inset = 0, origin = { x: 0, y: 0 }) =>
  placed({
    x: (left + inset - origin.x) * UNIT,
    y: (top + inset - origin.y) * UNIT,
    width: (right - left - 2 * inset) * UNIT,
    height: (bottom - top - 2 * inset) * UNIT,
  });
