// A sheet of glass over the page. What is put on it takes no tap, and no screen reader sees it.

import { h, render } from "../ui/dom.js";

const glass = document.body.appendChild(document.createElement("div"));
glass.className = "moments";
glass.setAttribute("aria-hidden", "true");

/** An empty element on the glass, to render into. */
export const pane = () => glass.appendChild(document.createElement("div"));

/**
 * Show something, centred on a point, for as long as it moves.
 * @param {Child} content @param {Point} point @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function flash(content, { x, y }, frames, timing) {
  const element = pane();
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  render(element, h("div.centred", null, content));
  const animation = element.animate(frames, { ...timing, fill: "both" });
  animation.onfinish = () => element.remove();
}
