// Gives each drawing of the table its moments: their sounds, and what moves.

import { isStill, noteTiles } from "../board/slide.js";
import { sound } from "../ui/sounds.js";
import { FLIGHT_MS, happened } from "./happened.js";

/** @typedef {import("./happened.js").Sight} Sight */

/** A tile is seen to land a little before it comes to rest. */
const LANDS_MS = FLIGHT_MS * 0.75;

/** @type {Sight | undefined} */
let shown;

// These only adorn what the board and the prompt already say, so play goes on if they can't come.
const flourishes = () => import("./flourishes.js").catch(() => null);
const huntCard = () => import("./hunt-card.js").catch(() => null);

/** Call before drawing; call what it returns after. @param {Sight} sight */
export function noteMoments(sight) {
  const before = shown ?? { ...sight, huntStep: null };
  shown = sight;
  const moments = happened(before, sight);
  const slideTiles = noteTiles(moments);
  document.documentElement.classList.toggle("dealing", sight.huntStep !== null);
  return () => {
    slideTiles();
    playSounds(moments);
    if (moments.length && !isStill()) flourishes().then((it) => it?.flourish(moments, sight.view));
    if (sight.huntStep !== null || before.huntStep !== null)
      huntCard().then((it) => it?.showHuntCard(shown ?? sight));
  };
}

/** One sound at a time: of those due together, the last says most.
 * @param {import("./happened.js").Moment[]} moments */
function playSounds(moments) {
  const due = new Map(
    moments.map(({ kind, at }) => [kind === "tile" || kind === "found" ? at + LANDS_MS : at, kind]),
  );
  for (const [at, kind] of due) sound(kind, at);
}
