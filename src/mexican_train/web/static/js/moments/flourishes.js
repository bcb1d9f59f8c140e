// What each moment looks like, beyond the tiles that slide.

import { tinted } from "../board/names.js";
import { DEAL_MS, EASE, placeOf, spotOf } from "../board/slide.js";
import { h, px } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { FLIGHT_MS } from "./happened.js";
import { flash } from "./layer.js";

/** @typedef {import("./happened.js").Moment} Moment @typedef {import("../board/slide.js").Spot} Spot */

/** Enough to read as a deal, shared among the seats. */
const BACKS_DEALT = 16;
const SPARKS = 12;
const WORD_MS = 1300;

/** @param {Moment[]} moments @param {View} view */
export function flourish(moments, view) {
  // What follows a tile is placed when it has landed, as the felt may draw back meanwhile.
  for (const moment of moments.filter(({ tile, kind }) => tile && kind !== "tile")) {
    const landing = moment.kind === "found" ? FLIGHT_MS : moment.at;
    setTimeout(() => plan({ ...moment, at: 0 }, view)?.(), landing);
  }
  // The rest are all measured before any is added, so that the page is laid out once.
  for (const show of moments.filter(({ tile }) => !tile).map((it) => plan(it, view))) show?.();
}

/** @param {Element | null} element */
const spot = (element) => element && spotOf(element);

/** @param {string} selector */
const onBoard = (selector) => spot(document.querySelector(`#board ${selector}`));

/** @param {Moment} moment @param {View} view @returns {(() => void) | null} */
function plan({ kind, seat, at, tile, train }, view) {
  const player = spot(placeOf(seat));
  const speaker = spot(placeOf(seat)?.closest(".seat") ?? null) ?? player;
  const end = onBoard(`.due[data-end="${train}"]`) ?? onBoard(`[data-end="${train}"]`);
  const laid = onBoard(`[data-tile="${tile}"]`) ?? end;
  const tint = tinted(seat);
  switch (kind) {
    case "deal":
    case "draw": {
      const pile = onBoard(".pile");
      const isInSight = seat === view.seat && document.querySelector(".held");
      const seats = view.players.length;
      const count = kind === "deal" ? Math.ceil(BACKS_DEALT / seats) : 1;
      const gap = kind === "deal" ? DEAL_MS / count : 0;
      if (!pile || !player || isInSight) return null;
      return () => {
        for (let n = 0; n < count; n++) carryBack(pile, player, at + (n + seat / seats) * gap);
      };
    }
    case "found": {
      const hub = onBoard(".hub");
      return hub && (() => ripple(hub, at, {}));
    }
    case "marker": {
      const marker = document.querySelector(`#board [data-end="${train}"] .marker`);
      const place = spot(marker?.parentElement ?? null);
      return place && (() => setDown(marker, place, at, tint));
    }
    case "double":
      return end && (() => [0, 220].map((lag) => ripple(end, at + lag, tinted("c"))));
    case "last":
      return speaker && (() => call(_("One tile left!"), speaker, at, tint));
    case "out":
      return () => {
        if (laid) burst(laid, at);
        if (speaker) call(_("Out!"), speaker, at, tint);
      };
    case "tile":
      return null;
  }
}

/** A tile, face down. @param {Spot} from @param {Spot} to @param {number} delay */
function carryBack(from, to, delay) {
  const there = `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
  const frames = [
    { transform: "translate(0, 0) rotate(-30deg) scale(0.8)", opacity: 0 },
    { offset: 0.1, opacity: 1 },
    { offset: 0.9, opacity: 1 },
    { transform: `${there} rotate(0deg) scale(0.8)`, opacity: 0 },
  ];
  flash(h("span.tile-back"), from, frames, { delay, duration: 460, easing: "ease-in-out" });
}

/** @param {Spot} round @param {number} delay @param {Props} tint */
function ripple(round, delay, tint) {
  const ring = h("span.ripple", { style: { ...tint, width: px(Math.max(56, round.long * 2)) } });
  const frames = [
    { transform: "scale(0.35)", opacity: 0 },
    { offset: 0.15, opacity: 1 },
    { transform: "scale(1)", opacity: 0 },
  ];
  flash(ring, round, frames, { delay, duration: 700, easing: "ease-out" });
}

/** @param {Element | null} marker @param {Spot} place @param {number} delay @param {Props} tint */
function setDown(marker, place, delay, tint) {
  const frames = [
    { transform: "translateY(-90%) scale(2.6)", opacity: 0 },
    { offset: 0.65, transform: "translateY(0) scale(0.9)", opacity: 1 },
    { transform: "translateY(0) scale(1)", opacity: 1 },
  ];
  for (const own of marker?.getAnimations() ?? []) own.cancel();
  marker?.animate(frames, { delay, duration: 360, easing: "ease-in", fill: "backwards" });
  ripple(place, delay + 220, tint);
}

/** What a player would call out. @param {string} words @param {Spot} player @param {number} delay
 * @param {Props} tint */
function call(words, player, delay, tint) {
  const frames = [
    { transform: "scale(0.5)", opacity: 0, easing: EASE },
    { offset: 0.14, transform: "scale(1.08)", opacity: 1 },
    { offset: 0.22, transform: "scale(1)" },
    { offset: 0.85, opacity: 1 },
    { transform: "scale(1)", opacity: 0 },
  ];
  // Beside the player, where they hide no train, and on the side that has the room.
  const side = player.x < innerWidth / 2 ? 1 : -1;
  const bubble = h("b.call", { style: { ...tint, "--side": side } }, words);
  flash(bubble, { x: player.x + (side * player.long) / 2, y: player.y }, frames, {
    delay,
    duration: WORD_MS,
  });
}

/** @param {Spot} from @param {number} delay */
function burst(from, delay) {
  ripple(from, delay, {});
  for (let n = 0; n < SPARKS; n++) {
    const reach = Math.max(50, from.long) * (n % 2 ? 1.5 : 1.05);
    const turn = `rotate(${(n * 360) / SPARKS}deg)`;
    const frames = [
      { transform: `${turn} translateX(0) scale(0.6)`, opacity: 0 },
      { offset: 0.1, opacity: 1 },
      { offset: 0.8, opacity: 1 },
      { transform: `${turn} translateX(${reach}px) scale(1)`, opacity: 0 },
    ];
    const spark = h("span.spark", { style: tinted(n % 7) });
    flash(spark, from, frames, { delay, duration: 850, easing: "ease-out" });
  }
}
