// Entering one score: typed, as a sum, or by tapping the tiles that are left.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { upright } from "../ui/notation.js";
import { numberKeys } from "../ui/number-keys.js";
import { keep, recall } from "../ui/storage.js";
import { _ } from "../ui/words.js";
import { sumOf } from "./adding.js";
import { enter } from "./outbox.js";
import { mayEnter, setup, state, update, written } from "./state.js";

/** @typedef {NonNullable<typeof state.entry>} Entry */

const TAPS = "pad-taps";

/** @param {number} round @param {number} player */
export function startEntry(round, player) {
  const text = written(round, player);
  // Whoever taps tiles does so every round; a correction is quicker typed.
  const isTapping = !text && recall(TAPS, false);
  const tiles = isTapping ? [] : null;
  update({
    problem: "",
    entry: { round, player, replaces: text, text, typed: "", tiles, half: null },
  });
  if (!isTapping)
    /** @type {HTMLInputElement | null} */ (document.querySelector("#score"))?.select();
}

/** Save, and go on to the next player who has no score in this round. @param {Entry} entry @param {string} text */
function save({ round, player, replaces }, text) {
  const score = text && String(sumOf(text));
  if (score === "NaN") return update({ problem: _("Type a number, or a sum such as 12+7+20.") });
  if (Math.abs(Number(score)) > setup.limit) {
    return update({ problem: _("That is too large: the limit is {most}.", { most: setup.limit }) });
  }
  const there = written(round, player);
  // A box left as it opened says nothing about what has been written since.
  const isNews = score !== replaces && score !== there;
  if (isNews) enter(round, player, score, replaces);
  const isClash = isNews && there !== replaces;
  const { players, rounds } = state.view;
  const next = players
    .map((_player, step) => (player + 1 + step) % players.length)
    .find(
      (other) =>
        mayEnter(other) && !written(round, other) && !rounds[round - 1]?.absent.includes(other),
    );
  const movesOn = !replaces && written(round, player) && !isClash;
  if (movesOn && next !== undefined) startEntry(round, next);
  else update({ entry: null, problem: "" });
}

/** @param {Entry} entry @param {Partial<Entry>} changes */
const change = (entry, changes) => update({ entry: { ...entry, ...changes }, problem: "" });

/** @param {Entry} entry @param {string[]} tiles */
function setTiles(entry, tiles) {
  const terms = [
    entry.typed.replace(/[\s+]+$/, ""),
    ...tiles.map((tile) => state.view.costs[tile]),
  ];
  change(entry, { tiles, half: null, text: terms.filter((term) => term !== "").join("+") });
}

/** Typing takes over the sum so far, and any tiles tapped later add to it. @param {Entry} entry @param {string} text */
function setText(entry, text) {
  change(entry, { text, typed: text, tiles: entry.tiles && [], half: null });
}

/** @param {Entry} entry */
function switchMode(entry) {
  keep(TAPS, !entry.tiles);
  const typed = entry.tiles?.length ? entry.text : entry.typed;
  change(entry, { typed, tiles: entry.tiles ? null : [], half: null });
  if (entry.tiles) document.getElementById("score")?.focus();
}

/** @param {Entry} entry */
export function entryForm(entry) {
  const { text, tiles } = entry;
  const sum = sumOf(text);
  const there = written(entry.round, entry.player);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (entry.half === null) return save(entry, text.trim());
    const problem = _("That {number} was only half a tile. Tap both halves, or save without it.", {
      number: entry.half,
    });
    update({ entry: { ...entry, half: null }, problem });
  };
  const field = h("input", {
    id: "score",
    "aria-label": _("Score"),
    inputmode: "numeric",
    autocomplete: "off",
    value: text,
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => setText(entry, target.value),
  });
  // A phone's number keyboard has no signs.
  /** @param {string} sign @param {string} label @param {string} result */
  const signKey = (sign, label, result) =>
    button(
      sign,
      () => {
        setText(entry, result);
        document.getElementById("score")?.focus();
      },
      { "aria-label": label },
    );
  return h(
    "form.fields",
    { onsubmit },
    h(
      "div.row",
      null,
      field,
      signKey("+", _("Plus"), `${text}+`),
      // A sum can't subtract, so a minus belongs only at the front.
      signKey("±", _("Minus"), text.startsWith("-") ? text.slice(1) : `-${text}`),
    ),
    tiles && tileKeys(entry, tiles),
    h(
      "div.buttons",
      null,
      button(tiles ? _("Type it") : _("Tap the tiles"), () => switchMode(entry), { key: "mode" }),
      // A new button for each player, so that a second Enter finds nothing to press.
      button(_("Went out"), () => save(entry, String(-state.view.rules.out_bonus)), {
        key: `out ${entry.player}`,
      }),
      h(
        "button.primary",
        null,
        Number.isNaN(sum) ? _("Save") : _("Save {points}", { points: sum }),
      ),
    ),
    // Last, so that nothing moves under a finger.
    there !== entry.replaces &&
      h(
        "p.problem",
        { role: "status" },
        there
          ? _("Someone has just entered {points} here.", { points: there })
          : _("Someone has just rubbed this out."),
      ),
  );
}

/** @param {Entry} entry @param {string[]} tiles */
function tileKeys(entry, tiles) {
  /** @param {number} number */
  const pick = (number) => {
    if (entry.half === null) return change(entry, { half: number });
    const tile = upright(`${entry.half}-${number}`);
    if (!tiles.includes(tile)) return setTiles(entry, [...tiles, tile]);
    update({
      entry: { ...entry, half: null },
      problem: _("The {tile} is already counted.", { tile }),
    });
  };
  const tapped = tiles.map((tile) =>
    button(
      domino(tile),
      () =>
        setTiles(
          entry,
          tiles.filter((other) => other !== tile),
        ),
      {
        key: tile,
        class: { quiet: true, square: true },
        "aria-label": _("Remove the {tile}", { tile }),
      },
    ),
  );
  return [
    h(
      "div.tapped",
      null,
      tapped.length ? tapped : h("p.muted", null, _("Tap both halves of each tile.")),
    ),
    numberKeys(state.view.rules.set, pick, entry.half),
  ];
}
