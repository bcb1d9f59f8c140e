// The front page.

import { reasonOf, request } from "../net/api.js";
import { byId, render } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { marker } from "../ui/markers.js";
import { isDouble } from "../ui/notation.js";
import { NAMELESS, usualSeat } from "../ui/preferences.js";
import { keep, recall } from "../ui/storage.js";
import { finishedCard, unfinishedCard } from "./history.js";
import { forgetHouseRules, houseRules, houseRulesNote, rulesFor } from "./house-rules.js";

const BOTS = ["chain", "greedy", "chain"];

const nameField = /** @type {HTMLInputElement} */ (byId("name"));
let isOpening = false;

/** @param {string[]} bots with any, play starts at once */
async function openTable(bots) {
  const { code } = await request("POST", "/tables", {
    ...usualSeat(),
    name: nameField.value.trim() || NAMELESS,
    bots,
    rules: rulesFor(await houseRules(), Math.max(2, bots.length + 1)),
  });
  if (bots.length) await request("POST", `/tables/${code}/start`);
  return `/t/${code}`;
}

async function openScreen() {
  const { code } = await request("POST", "/screens", { rules: rulesFor(await houseRules(), 2) });
  return `/t/${code}/screen`;
}

/** @param {() => Promise<string>} open gives the address to go to */
async function goTo(open) {
  if (isOpening) return;
  isOpening = true;
  try {
    location.assign(await open());
  } catch (error) {
    complain(error);
    byId("problem").scrollIntoView({ block: "nearest" });
  } finally {
    isOpening = false;
  }
}

/** @param {unknown} error */
function complain(error) {
  byId("problem").textContent = reasonOf(error);
}

function backToClassic() {
  forgetHouseRules();
  render(byId("house-rules"));
  byId("play-bots").focus();
}

async function refresh() {
  try {
    const [history, rules] = await Promise.all([request("GET", "/me"), houseRules()]);
    render(byId("unfinished"), unfinishedCard(history.unfinished));
    render(byId("finished"), finishedCard(history.finished, history.figures));
    render(byId("house-rules"), rules && houseRulesNote(rules, BOTS.length + 1, backToClassic));
    byId("problem").textContent = "";
  } catch (error) {
    complain(error);
  }
}

function showName() {
  nameField.value = recall("name", nameField.value);
}

showName();
nameField.oninput = () => keep("name", nameField.value.trim());
byId("play-bots").onclick = () => goTo(() => openTable(BOTS));
byId("play-friends").onclick = () => goTo(() => openTable([]));
byId("shared-screen").onclick = () => goTo(openScreen);
// The Back button can bring this page back as it was left, without running it again.
addEventListener("pageshow", () => {
  showName();
  refresh();
});
document.addEventListener("visibilitychange", () => document.hidden || refresh());
render(
  byId("banner"),
  ["12-5", "5-5", "5-9", "9-3"].map((tile) =>
    domino(tile, { class: { crosswise: isDouble(tile) } }, isDouble(tile) ? 1 : 0),
  ),
  marker("train"),
);
