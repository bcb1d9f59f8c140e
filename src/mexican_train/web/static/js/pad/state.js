// Everything that the pad's page knows. Any change to it draws the page again.

import { reasonOf, refusalOf, request } from "../net/api.js";
import { byId } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { scoringOf, withEntries } from "./adding.js";
import { keepCopy } from "./copies.js";

/** @type {PadForm & {view: PadView, link: string, limit: number}} */
export const setup = JSON.parse(byId("setup").textContent ?? "");

/** @typedef {{replaces: string, replaces_hand: PadHand | null}} Seen */

export const state = {
  /** The pad as the server has it. */
  saved: setup.view,
  /** @type {PadEntry[]} */
  outbox: [],
  /** The two together, which is what the page shows. */
  view: setup.view,
  isStalled: false,
  isOnline: true,
  problem: "",
  /** Whether the keeper has changed the scoring under this page, and it hasn't been noted. */
  hasNewRules: false,
  /**
   * `text` is the sum to save. While tapping, it is what was `typed` and then the cost of `tiles`.
   * `seen` is what was written there when the box opened, and `scoring` what things cost then.
   * @type {{round: number, player: number, seen: Seen, scoring: string, text: string, typed: string, tiles: string[] | null, half: number | null, isAsking?: boolean} | null}
   */
  entry: null,
  /** @type {"share" | "players" | "rules" | "end" | null} */
  sheet: null,
};

/** The entries that are on their way. */
export const unsent = () => state.outbox.filter(({ refusal }) => !refusal);

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  state.view = withEntries(state.saved, unsent());
  dispatchEvent(new Event("padchange"));
}

/** @param {PadView} view @param {boolean} [isFresh] the first on a new socket, believed even if older */
export function receive(view, isFresh = false) {
  if (!isFresh && view.revision < state.saved.revision) return;
  /** @param {PadView} each */
  const counting = (each) => [scoringOf(each), each.zeroes_stalemates, each.rules.tie_break].join();
  const isNews = !view.is_keeper && counting(view) !== counting(state.saved);
  keepCopy({ ...setup, view });
  update({ saved: view, hasNewRules: state.hasNewRules || isNews });
}

/** Requests under way: on a slow network people tap again. @type {Set<string>} */
const asking = new Set();

/** Ask something of this pad, and say whether it agreed. @param {string} method @param {string} path @param {object} [body] */
export async function ask(method, path, body) {
  const question = JSON.stringify([method, path, body]);
  if (asking.has(question)) return false;
  asking.add(question);
  const pad = `/pads/${state.view.code}`;
  try {
    const answer = await request(method, pad + path, body);
    receive("revision" in answer ? answer : await request("GET", pad));
    update({ problem: "" });
    return true;
  } catch (error) {
    const doubt = _(
      "That may not have been saved: the server had no answer. Check, and try again.",
    );
    update({ problem: refusalOf(error).isInDoubt ? doubt : reasonOf(error) });
    return false;
  } finally {
    asking.delete(question);
  }
}

/** A score as text, empty for none. @param {number} round from 1 @param {number} player */
export const written = (round, player) =>
  String(state.view.rounds[round - 1]?.entered[player] ?? "");

/** @param {number} round from 1 @param {number} player @returns {Seen} */
export const seenIn = (round, player) => ({
  replaces: written(round, player),
  replaces_hand: state.view.rounds[round - 1]?.hands[player] ?? null,
});

/** @param {number} player */
export const mayEnter = (player) => state.view.is_keeper || state.view.player === player;

/** @param {number} round from 1 */
export function roundName(round) {
  const engine = state.view.rounds[round - 1]?.engine ?? null;
  return engine === null ? _("Round {round}", { round }) : `${engine}-${engine}`;
}

/** @param {number} round from 1 @param {number} player */
export const cellName = (round, player) =>
  _("{name}: {round}", { name: state.view.players[player]?.name, round: roundName(round) });
