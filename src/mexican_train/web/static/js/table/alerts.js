// Drawing a player's attention: sounds, vibration, the tab's title, notices and announcements.

import { byId, h, render } from "../ui/dom.js";
import { preferences } from "../ui/preferences.js";
import { sound } from "../ui/sounds.js";
import { nameOf } from "./names.js";
import { notify, state } from "./state.js";
import { OPEN_DOUBLE, story } from "./story.js";

// Enough for seven other players to draw and pass.
const MOST_SENTENCES = 16;

let lastNews = "";

/** @param {View} before @param {View} view @param {string} prompt one that may be read aloud */
export function alertTo(before, view, prompt) {
  if (view.version === before.version) return;
  const lines = story(view).filter(({ past }) => past.version > before.version);
  const isSameRound = view.round?.number === before.round?.number;
  const undone = isSameRound && !lines.length ? before.history[view.history.length] : null;
  const who = undone && nameOf(view, undone.seat);
  const tookBack = who ? `${who} took a tile back.` : "";
  const news = tookBack || lines.filter((line) => line.news).at(-1)?.news;
  const hasNoOpenDouble = !view.round?.open_doubles.length;
  const isStale =
    view.status !== "playing" || (lastNews.startsWith(OPEN_DOUBLE) && hasNoOpenDouble);
  if (isStale && state.notice === lastNews) state.notice = "";
  if (news && view.status === "playing") {
    notify(news);
    lastNews = news;
  }

  const isMyTurn = view.legal.length > 0 && !isAutomatic(view);
  const wasMyMove = before.turn === view.seat && !isAutomatic(before) && lines.length < 2;
  if (lines.some(({ past }) => past.move.includes("@"))) sound("tile");
  if (isMyTurn && !wasMyMove) callPlayer();
  else if (news) sound("alert");
  const told = [tookBack, ...lines.map((line) => line.text), prompt];
  announce(told.filter(Boolean).slice(-MOST_SENTENCES).join(" "));
}

export function callPlayer() {
  sound("turn");
  if (preferences.vibration) navigator.vibrate?.([90, 60, 90]);
}

/** Whether the server is about to make this player's move. @param {View} view */
export function isAutomatic({ seat, players, legal }) {
  return seat !== null && players[seat].auto_forced && ["draw", "pass"].includes(legal[0]);
}

/** @param {View} view */
export function showTitle(view) {
  const isCalling = preferences.title && view.legal.length > 0 && !isAutomatic(view);
  const title = isCalling ? "Your turn! · Mexican Train" : "Mexican Train";
  if (document.title !== title) document.title = title;
}

/** @type {VNode[]} */
let announced = [];
let announcements = 0;

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  announced = [...announced.slice(-3), h("p", { key: announcements++ }, text)];
  render(byId("announcer"), announced);
}

/** Keeps a phone awake, where the browser offers it: only over HTTPS. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
