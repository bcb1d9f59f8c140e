// The hand as groups of tiles: the planned chains, then the spares. A change shows at once.

import { flipped, halves, upright } from "../../ui/notation.js";
import { ask } from "../actions.js";
import { announce } from "../alerts.js";
import { notify, state } from "../state.js";
import { arrangementOf, save, saved } from "./saving.js";

/** @param {View} view @returns {string[][]} */
export function groupsOf(view) {
  const { chains, spares } = arrangementOf(view);
  const known = [...chains.flat(), ...spares].map(upright);
  /** @param {string[]} group */
  const held = (group) => group.filter((tile) => view.hand.includes(upright(tile)));
  const drawn = view.hand.filter((tile) => !known.includes(tile));
  return [...chains.map(held).filter((chain) => chain.length), [...held(spares), ...drawn]];
}

/** @param {string[][]} groups @param {string} tile upright */
export function find(groups, tile) {
  const group = groups.findIndex((tiles) => tiles.some((other) => upright(other) === tile));
  return { group, index: groups[group].map(upright).indexOf(tile) };
}

/** @param {string[][]} groups */
function adopt(groups) {
  const chains = groups.slice(0, -1).filter((chain) => chain.length);
  save({ chains, spares: groups[groups.length - 1] });
}

/**
 * @param {string} tile upright
 * @param {number | "new"} group
 * @param {string | null} before the tile to put it in front of, upright; null for the end
 */
export function moveTile(tile, group, before) {
  if (before === tile) return;
  const groups = groupsOf(state.view);
  const from = find(groups, tile);
  const [lying] = groups[from.group].splice(from.index, 1);
  if (group === "new") groups.splice(-1, 0, []);
  const number = group === "new" ? groups.length - 2 : Math.min(group, groups.length - 1);
  const tiles = groups[number];
  const found = before === null ? -1 : tiles.map(upright).indexOf(before);
  const index = found < 0 ? tiles.length : found;
  const isChain = number < groups.length - 1;
  tiles.splice(index, 0, isChain ? turnedToJoin(lying, tiles[index - 1]) : lying);
  announce(`${tile} is now tile ${index + 1} of ${isChain ? "a planned train" : "the spares"}.`);
  adopt(groups);
}

/** @param {string} tile @param {string | undefined} previous */
function turnedToJoin(tile, previous) {
  const { round, seat } = state.view;
  const end = previous ? halves(previous)[1] : round?.trains[seat ?? 0].end;
  return halves(tile)[1] === end ? flipped(tile) : tile;
}

/** Move a tile one place, into the next group if it is at an end. @param {string} tile @param {number} way */
export function shift(tile, way) {
  const groups = groupsOf(state.view).map((group) => group.map(upright));
  const { group, index } = find(groups, tile);
  const tiles = groups[group];
  if (tiles[index + way]) moveTile(tile, group, tiles[way < 0 ? index - 1 : index + 2] ?? null);
  else if (groups[group + way])
    moveTile(tile, group + way, way < 0 ? null : (groups[group + 1][0] ?? null));
}

/** Move a spare to the end of the first train, or a planned tile to the spares. @param {string} tile */
export function swapGroup(tile) {
  const groups = groupsOf(state.view);
  const spares = groups.length - 1;
  if (find(groups, tile).group < spares) moveTile(tile, spares, null);
  else moveTile(tile, spares ? 0 : "new", null);
}

/** @param {string} tile upright */
export function flip(tile) {
  const groups = groupsOf(state.view);
  const { group, index } = find(groups, tile);
  groups[group][index] = flipped(groups[group][index]);
  announce(`Flipped to ${groups[group][index]}.`);
  adopt(groups);
}

/** Sort the spares by number, leaving the planned trains alone. */
export function sortSpares() {
  const groups = groupsOf(state.view);
  /** @param {string} tile */
  const rank = (tile) => halves(tile)[0] * 100 + halves(tile)[1];
  const spares = groups[groups.length - 1].map(upright).sort((a, b) => rank(b) - rank(a));
  adopt([...groups.slice(0, -1), spares]);
}

/** @param {"tiles" | "pips"} by */
export async function arrangeBest(by) {
  if (!(await saved())) return;
  const view = await ask("POST", "/arrangement/best", { by, seat: state.view.seat });
  if (!view) return;
  const [chain] = view.arrangement.chains;
  if (chain) announce(`Your train: ${chain.join(", ")}.`);
  else notify(`You hold no ${view.round.trains[view.seat].end} to start a train with.`);
}
