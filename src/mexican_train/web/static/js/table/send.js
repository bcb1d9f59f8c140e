// Sending a move so that the player always learns what became of it.

import { Refusal, reasonOf, request } from "../net/api.js";
import { receive } from "./receive.js";
import { notify, state, update } from "./state.js";

const SLOW_MS = 2500;
// Short, because each connection that the browser has pooled may be dead, and costs one try.
const PATIENCE_MS = 3000;
const RETRY_MS = 400;

/** @type {{version: number, move?: string, isInDoubt: boolean} | null} */
let sent = null;

/**
 * Change the game as it stands on this page. The version makes it safe to send again.
 * @param {string} path @param {{move?: string}} [body]
 */
export async function changeGame(path, body = {}) {
  if (sent) return;
  const { code, version } = state.view;
  const attempt = { version, move: body.move, isInDoubt: false };
  const doubt = () => {
    if (sent !== attempt) return;
    attempt.isInDoubt = true;
    update({ isInDoubt: true });
  };
  sent = attempt;
  update({ isSending: true, pending: null, notice: "" });
  setTimeout(doubt, SLOW_MS);
  while (sent === attempt) {
    try {
      receive(await request("POST", `/tables/${code}${path}`, { version, ...body }, PATIENCE_MS));
    } catch (error) {
      if (error instanceof Refusal && !error.status) {
        doubt();
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
        continue;
      }
      // Our own earlier try, or another tab, may be what made this one stale.
      await request("GET", `/tables/${code}`).then(receive, () => {});
      if (sent === attempt) finish(reasonOf(error), true);
    }
  }
}

/** Call with each view: a newer version settles the move that is on its way. @param {View} view */
export function settle(view) {
  if (!sent || view.version === sent.version) return;
  const { version, move, isInDoubt } = sent;
  const made = view.history.find((past) => past.version === version + 1);
  if (move && made && made.move !== move) {
    finish("That move didn't count: another was made for your seat first.", true);
  } else if (!isInDoubt) finish("", false);
  else finish(made ? "Your move counted." : "You are back, and the game has moved on.", false);
}

/** @param {string} outcome @param {boolean} isRefusal */
function finish(outcome, isRefusal) {
  sent = null;
  Object.assign(state, { isSending: false, isInDoubt: false });
  if (outcome) notify(outcome, isRefusal);
}
