// Shows the hunt for the engine, which the server has already finished, one pass at a time.

import { isYou } from "../board/names.js";
import { keep, recall } from "../ui/storage.js";
import { _ } from "../ui/words.js";

const HUNT_MS = 2200;
const LONGEST_STEP_MS = 550;
const FOUND_MS = 1200;

/** @param {View} view @param {(step: number | null) => void} onStep told null at the end */
export function showHuntOnce(view, onStep) {
  const id = `${view.code}:${view.version}`;
  if (!view.round || view.round.finder === null || view.history.length) return;
  if (view.pace === "instant" || recall("hunt-seen", "") === id) return;
  keep("hunt-seen", id);
  const passes = Math.max(...view.round.hunt_draws);
  const stepMs = Math.min(LONGEST_STEP_MS, HUNT_MS / (passes + 1));
  /** @param {number} step */
  const show = (step) => {
    onStep(step > passes + 1 ? null : step);
    if (step <= passes + 1) setTimeout(show, step > passes ? FOUND_MS : stepMs, step + 1);
  };
  show(0);
}

/** Whether the hub is still waiting for its engine. @param {DealtView} view @param {number | null} step */
export function isHunting(view, step) {
  return step !== null && step <= Math.max(...view.round.hunt_draws);
}

/** @param {View} view @param {number} finder @param {string} tile the engine */
export function foundBy(view, finder, tile, isMine = isYou(view, finder)) {
  const facts = { name: view.players[finder].name, tile };
  if (view.rules.start !== "highest")
    return isMine ? _("You found the {tile}.", facts) : _("{name} found the {tile}.", facts);
  return isMine
    ? _("You had the highest double, the {tile}.", facts)
    : _("{name} had the highest double, the {tile}.", facts);
}

/** The view as it stood at this point of the hunt. @param {DealtView} view @param {number | null} step
 * @returns {DealtView} */
export function duringHunt(view, step) {
  const { engine, finder, hunt_draws: draws, pile } = view.round;
  if (step === null || finder === null) return view;
  const tile = `${engine}-${engine}`;
  const still = { ...view, turn: null, legal: [] };
  if (!isHunting(view, step)) {
    return { ...still, prompt: foundBy(view, finder, tile) };
  }
  const [asking, drawing] =
    view.rules.start === "highest"
      ? [_("Who has the highest double?"), _("Everyone draws until a double turns up…")]
      : [
          _("Who has the {tile}?", { tile }),
          _("Everyone draws until the {tile} turns up…", { tile }),
        ];
  const toCome = draws.map((count) => Math.max(0, count - step));
  // The finder's last tile is not in their count, as it is now the engine.
  const players = view.players.map((player, seat) => ({
    ...player,
    tiles: player.tiles - Math.max(0, toCome[seat] - Number(seat === finder)),
  }));
  return {
    ...still,
    players,
    hand: view.seat === null ? [] : view.hand.slice(0, players[view.seat].tiles),
    round: { ...view.round, pile: toCome.reduce((sum, count) => sum + count, pile) },
    prompt: step ? drawing : asking,
  };
}
