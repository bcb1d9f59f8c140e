// A control that has just appeared ignores a tap meant for what was there. Every page loads this.
// Two kinds of tap are dropped: the second half of a double tap, and one that comes too late for
// what news has just replaced. Keys are never dropped.

const SOON_MS = 500;
const NEAR_PX = 30;
/** A finger may stay down for a while, and a tap is judged from when it came down. */
const REMEMBERED_MS = 5000;
const CONTROLS = "button, a[href], label, summary, select, input, textarea";
/** Picking up a tile, or a number, or a field does no harm, and another tap may follow at once. */
const HARMLESS = ".held, .number-key, input:not([type=checkbox], [type=radio])";

/**
 * @typedef {{screen: Element | null, controls: Map<Element, {box: DOMRect, meaning: string}>}} Sight
 * @typedef {{at: number, before: Sight, after: Sight}} Change
 */

let seen = look();
/** What the page did by itself lately, starting with its arrival. @type {Change[]} */
let changes = [
  {
    at: performance.getEntriesByType("paint")[0]?.startTime ?? performance.now(),
    before: { screen: document.documentElement, controls: new Map() },
    after: seen,
  },
];
let hasChanged = false;
/** What a person's own tap or key brings up is no surprise to them. */
let isExpected = false;
let frame = 0;
/** @type {PointerEvent | null} */
let down = null;
/** @type {{tap: MouseEvent, control: Element | null, meaning: string} | null} */
let last = null;

/** @returns {Sight} */
function look() {
  const dialog = document.querySelector("dialog[open]");
  const controls = new Map();
  for (const control of (dialog ?? document).querySelectorAll(CONTROLS)) {
    controls.set(control, { box: control.getBoundingClientRect(), meaning: meaningOf(control) });
  }
  return { screen: dialog ?? document.querySelector("main"), controls };
}

/** Its words, less any count or clock. A train is either lit or not. @param {Element | null} control */
function meaningOf(control) {
  if (control?.matches("[data-train]")) return String(control.matches(".legal"));
  return control?.textContent?.replace(/\d/g, "") ?? "";
}

function lookSoon() {
  frame ||= requestAnimationFrame(catchUp);
}

function catchUp() {
  if (!frame) return;
  cancelAnimationFrame(frame);
  const [before, at] = [seen, performance.now()];
  seen = look();
  changes = changes.filter((change) => at - change.at < REMEMBERED_MS);
  if (hasChanged && !isExpected) changes.push({ at, before, after: seen });
  [frame, hasChanged, isExpected] = [0, false, false];
}

function expectChange() {
  catchUp();
  isExpected = true;
  lookSoon();
}

/** @param {Sight} sight @param {MouseEvent} tap */
function under({ controls }, { clientX: x, clientY: y }) {
  return new Map(
    [...controls]
      .filter(([, { box }]) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
      .map(([control, { meaning }]) => [control, meaning]),
  );
}

/** Whether this took the place of another control or screen just now.
 * @param {PointerEvent} tap @param {Element | null} control */
function isLate(tap, control) {
  if (control?.matches(HARMLESS)) return false;
  catchUp();
  return changes.some(({ at, before, after }) => {
    if (tap.timeStamp - at >= SOON_MS) return false;
    const [was, is] = [under(before, tap), under(after, tap)];
    if (control && was.has(control)) return is.has(control) && was.get(control) !== is.get(control);
    return before.screen !== after.screen || (!!control && is.has(control) && was.size > 0);
  });
}

/** A button marked `data-repeats` takes every tap. @param {PointerEvent} tap @param {Element | null} control */
function isRepeat(tap, control) {
  if (!last || tap.timeStamp - last.tap.timeStamp >= SOON_MS) return false;
  if (Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) >= NEAR_PX)
    return false;
  const isSame = control === last.control && meaningOf(control) === last.meaning;
  return !(isSame && control?.matches("[data-repeats]"));
}

/** @param {Event} event */
const controlOf = (event) => /** @type {Element} */ (event.target).closest(CONTROLS);

/** A dropped tap mustn't take the focus, and a phone's keyboard with it. @param {MouseEvent} event */
function onMouseDown(event) {
  const control = controlOf(event);
  if (down && (isRepeat(down, control) || isLate(down, control))) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const tap = down;
  if (!tap || !event.isTrusted) return;
  down = null;
  const control = controlOf(event);
  const isSecond = isRepeat(tap, control);
  if (isSecond || isLate(tap, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else expectChange();
  // Counted from the first, so that someone who keeps tapping gets through.
  if (isSecond) return;
  last = control?.matches(HARMLESS) ? null : { tap: event, control, meaning: meaningOf(control) };
}

/** Someone who is typing has seen the page as it is. */
function onTyping() {
  expectChange();
  changes = [];
  last = null;
}

/** @param {PointerEvent | null} event */
function noteDown(event) {
  down = event;
}

new MutationObserver(() => {
  hasChanged = true;
  lookSoon();
}).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributes: true,
});
for (const moved of ["scroll", "resize", "animationend", "transitionend"]) {
  addEventListener(moved, lookSoon, true);
}
addEventListener("pointerdown", noteDown, true);
addEventListener("pointercancel", () => noteDown(null), true);
addEventListener("keydown", () => noteDown(null), true);
for (const done of ["pointerup", "change"]) addEventListener(done, expectChange, true);
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onTyping, true);
addEventListener("beforeinput", onTyping, true);
