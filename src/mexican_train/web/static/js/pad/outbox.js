// Entries wait here, in order, until the server has them. They outlive a reload or a closed tab.

import { Refusal, reasonOf, request } from "../net/api.js";
import { keep, recall } from "../ui/storage.js";
import { receive, roundName, setup, state, update } from "./state.js";

const KEY = `pad-outbox:${setup.view.code}`;
const RETRY_MS = 1500;

/** @type {PadEntry[]} */
let waiting = recall(KEY, []);
let isSending = false;

/** Another tab may have added to the stored list. @param {(entries: PadEntry[]) => PadEntry[]} change */
function store(change) {
  const all = [...recall(KEY, /** @type {PadEntry[]} */ ([])), ...waiting];
  waiting = change([...new Map(all.map((entry) => [entry.id, entry])).values()]);
  keep(KEY, waiting.length ? waiting : null);
}

/** @param {number} round @param {number} player */
export function unsent(round, player) {
  return waiting.filter((entry) => entry.round === round && entry.player === player).at(-1);
}

export const unsentCount = () => waiting.length;

/** @param {number} round @param {number} player @param {string} score */
export function enter(round, player, score) {
  // `crypto.randomUUID` is missing over plain HTTP.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
  store((entries) => [...entries, { id, round, player, score }]);
  flush();
}

export async function flush() {
  if (isSending) return;
  isSending = true;
  while (waiting.length) {
    const [entry] = waiting;
    try {
      receive(await request("POST", `/pads/${setup.view.code}/entries`, entry, 4000));
    } catch (error) {
      const isPassing = error instanceof Refusal && [0, 429, 503].includes(error.status);
      if (isPassing) {
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
        continue;
      }
      const whose = `${state.view.players[entry.player]?.name}'s ${entry.score} for ${roundName(entry.round)}`;
      state.problem = `${whose} was not saved. ${reasonOf(error)}`;
    }
    store((entries) => entries.filter(({ id }) => id !== entry.id));
    update();
  }
  isSending = false;
}
