// The second half of a double tap lands on whatever the first brought there, so it is dropped.

const SOON_MS = 500;
const NEAR_PX = 30;
// Two taps on one key are a double, and two in a field select what is there.
const TAPPED_TWICE = ".number-key, input:not([type=checkbox])";

/** @param {(tapped: Element) => boolean} [mayRepeat] whether a quick second tap there is meant */
export function ignoreDoubleTaps(mayRepeat = () => false) {
  /** @type {MouseEvent | null} */
  let last = null;
  let isRepeat = false;

  /** @param {PointerEvent} event */
  function judge({ timeStamp, clientX, clientY }) {
    isRepeat =
      last !== null &&
      timeStamp - last.timeStamp < SOON_MS &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR_PX;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (isRepeat) {
      event.preventDefault();
      event.stopPropagation();
    }
    const tapped = /** @type {Element} */ (event.target);
    last = !isRepeat && (tapped.closest(TAPPED_TWICE) || mayRepeat(tapped)) ? null : event;
    isRepeat = false;
  }

  function forget() {
    last = null;
    isRepeat = false;
  }

  addEventListener("pointerdown", judge, true);
  // Or it would take the focus, and a phone's keyboard with it.
  addEventListener("mousedown", (event) => isRepeat && event.preventDefault(), true);
  addEventListener("click", click, true);
  addEventListener("keydown", forget, true);
  addEventListener("beforeinput", forget, true);
}
