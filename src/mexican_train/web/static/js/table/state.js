// Everything that the table page knows. Any change to it draws the page again.

import { byId } from "../ui/dom.js";

/** @type {Setup} */
export const setup = JSON.parse(byId("setup").textContent ?? "");

export const state = {
  view: setup.view,
  isOnline: true,
  /** A move is on its way to the server. */
  isSending: false,
  /** Or not a move, but a take-back. */
  isTakingBack: false,
  /** And no answer has come in good time. */
  isInDoubt: false,
  /** @type {string | null} the chosen tile in the hand, upright */
  selected: null,
  /** @type {string | null} the tile in the hand that Tab stops at */
  cursor: null,
  /** @type {string | null} a move, or "chain", that waits for the player to confirm it */
  pending: null,
  /** @type {{version: number, text: string, move?: string} | null} the coach's, for that version of the game */
  hint: null,
  /** Why the hand's arrangement has yet to reach the server, while it is being sent again. */
  whyUnsaved: "",
  /** @type {import("../hand/drag.js").Drag & {groups: string[][]} | null} with the hand as it began */
  drag: null,
  /** @type {RoundResult[]} fetched when the score sheet opens */
  results: [],
  /** @type {number | null} while the hunt is shown, how many passes round the table are done */
  huntStep: null,
  /** Whether a finished round still shows its board rather than its summary. */
  lingering: false,
  /** @type {{name: string, about?: string} | null} the open dialog */
  sheet: null,
  /** @type {Message[]} */
  chat: [],
  /** @type {number | null} on a device that is passed round, the seat whose hand is on show */
  uncovered: null,
  /** When the latest view came, by `performance.now`, for counting down its clock. */
  receivedAt: 0,
  /** Whether the table has waited on someone long enough to offer a nudge. */
  canNudge: false,
  hasNudged: false,
  /** @type {{whyShut: string, news: {key: string, text: string, answer: Child} | null} | null} */
  tunnel: null,
  notice: "",
  isRefusal: false,
  boardSize: { width: 0, height: 0 },
  handSize: { width: 0, height: 0 },
};

let draw = () => {};

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  draw();
}

let noticeTimer = 0;

/** Say something for a few seconds. @param {string} notice */
export function notify(notice, isRefusal = false) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ notice: "" }), 3500 + 30 * notice.length);
  update({ notice, isRefusal });
}
