// Sending a move so that the player always learns what became of it.

import { outcomeOf, pause, refusalOf, request } from "../net/api.js";
import { _ } from "../ui/words.js";
import { catchUp, receive } from "./receive.js";
import { notify, state, update } from "./state.js";

const SLOW_MS = 2500;
// Short, because each connection that the browser has pooled may be dead, and costs one try.
const PATIENCE_MS = 3000;
const RETRY_MS = 400;

/** @type {{before: View, moves: string[] | null, isInDoubt: boolean} | null} */
let sent = null;

/**
 * Change the game as it stands on this page. The version makes it safe to send again.
 * @param {string} path
 * @param {string[] | null} moves those that it makes, or null for a take-back
 * @param {object} [body]
 */
export async function changeGame(path, moves, body = {}) {
  if (sent) return;
  const { code, version } = state.view;
  const attempt = { before: state.view, moves, isInDoubt: false };
  const doubt = () => {
    if (sent !== attempt) return;
    attempt.isInDoubt = true;
    update({ isInDoubt: true });
  };
  sent = attempt;
  update({ isSending: true, isTakingBack: !moves, pending: null, notice: "" });
  setTimeout(doubt, SLOW_MS);
  while (sent === attempt) {
    try {
      receive(await request("POST", `/tables/${code}${path}`, { version, ...body }, PATIENCE_MS));
    } catch (error) {
      // Our own earlier try, or another tab, may be what made this one stale. Only a view can
      // tell, so after a try that had no answer we go on until we have one.
      const isAnswered = refusalOf(error).status && ((await catchUp()) || !attempt.isInDoubt);
      if (sent !== attempt) return;
      if (isAnswered) return finish(outcomeOf(error), true);
      doubt();
      await pause(RETRY_MS);
    }
  }
}

/** Call with each view: a newer version settles the move that is on its way. @param {View} view */
export function settle(view) {
  if (!sent || view.version === sent.before.version) return;
  const { before, moves, isInDoubt } = sent;
  if (view.round?.number !== before.round?.number) {
    return finish(isInDoubt ? _("You are back, and the game has moved on.") : "", false);
  }
  const failure = moves ? whyNotMade(moves, before, view) : whyNotTakenBack(before, view);
  if (failure) return finish(failure, true);
  const success = moves ? _("Your move counted.") : _("Your move was taken back.");
  finish(isInDoubt ? success : "", false);
}

/** @param {string[]} moves @param {View} before @param {View} view */
function whyNotMade(moves, before, view) {
  /** @param {number} step */
  const madeAt = (step) =>
    view.history.find(
      (past) => past.version === before.version + 1 + step && past.seat === before.seat,
    );
  if (moves.every((move, step) => madeAt(step)?.move === move)) return "";
  return madeAt(0)
    ? _("That move didn't count: another was made for your seat first.")
    : _("That move didn't count: the table changed first.");
}

/** @param {View} before @param {View} view */
function whyNotTakenBack(before, view) {
  const stands = view.history.some(({ version }) => version === before.history.at(-1)?.version);
  return stands ? _("Too late to take it back: the game has moved on.") : "";
}

/** @param {string} outcome @param {boolean} isRefusal */
function finish(outcome, isRefusal) {
  sent = null;
  Object.assign(state, { isSending: false, isInDoubt: false });
  if (outcome) notify(outcome, isRefusal);
}
