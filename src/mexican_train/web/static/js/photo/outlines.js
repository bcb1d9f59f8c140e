// The photo, with each tile outlined on it.

import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";

/** @typedef {import("./sending.js").Picture} Picture */
/** @typedef {{corners: number[][], label: string, isMarked: boolean, tap: () => void}} Outline */

/** @param {Picture} photo @param {number[][]} corners as fractions */
function measured({ width, height }, corners) {
  const points = corners.map(([x, y]) => [x * width, y * height]);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [across, down] = [xs, ys].map((all) => Math.max(...all) - Math.min(...all));
  const [x, y] = [xs, ys].map((all) => (Math.max(...all) + Math.min(...all)) / 2);
  return { points: points.join(" "), x, y, across, down };
}

/** @param {Picture} photo */
const image = ({ picture, width, height }) => h("image", { href: picture, width, height });

/** @param {Picture} photo @param {Outline[]} outlines */
export function outlined(photo, outlines) {
  const { width, height } = photo;
  const longest = Math.max(width, height);
  const placed = outlines.map((each) => ({ ...each, ...measured(photo, each.corners) }));
  // Labels come last, so that no outline crosses one.
  const shapes = placed.map(({ points, isMarked, tap }) =>
    h("polygon", { points, class: { marked: isMarked }, onclick: tap }),
  );
  const labels = placed.map(({ x, y, across, down, label, isMarked }) => {
    const size = Math.min(longest / 22, Math.max(longest / 30, Math.max(across, down) / 5.5));
    // Along an upright tile, or it would run into the next one's.
    const transform = `rotate(${down > across * 1.2 ? -90 : 0} ${x} ${y})`;
    return h("text", { x, y, transform, "font-size": size, class: { marked: isMarked } }, label);
  });
  const about = { role: "img", "aria-label": _("Your photo, with each tile outlined") };
  return h(
    "svg.photo",
    { viewBox: `0 0 ${width} ${height}`, ...about },
    image(photo),
    shapes,
    labels,
  );
}

/** One tile, large enough to count. @param {Picture} photo @param {number[][]} corners */
export function closeUp(photo, corners) {
  const { points, x, y, across, down } = measured(photo, corners);
  const [width, height] = [across * 1.2, down * 1.2];
  const viewBox = [x - width / 2, y - height / 2, width, height].join(" ");
  const about = { role: "img", "aria-label": _("This tile in your photo") };
  return h("svg.photo.close-up", { viewBox, ...about }, image(photo), h("polygon", { points }));
}
