// The front page.

import { reasonOf, request } from "../net/api.js";
import { byId, render } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { marker } from "../ui/markers.js";
import { isDouble } from "../ui/notation.js";
import { usualSeat } from "../ui/preferences.js";
import { keep, recall } from "../ui/storage.js";

const nameField = /** @type {HTMLInputElement} */ (byId("name"));
let isOpening = false;

/** @param {string[]} bots with any, play starts at once */
async function openTable(bots) {
  if (isOpening) return;
  isOpening = true;
  const name = nameField.value.trim();
  keep("name", name);
  try {
    const { code } = await request("POST", "/tables", {
      ...usualSeat(),
      name: name || "Player",
      bots,
    });
    if (bots.length) await request("POST", `/tables/${code}/start`);
    location.assign(`/t/${code}`);
  } catch (error) {
    byId("problem").textContent = reasonOf(error);
  } finally {
    isOpening = false;
  }
}

nameField.value ||= recall("name", "");
byId("play-bots").onclick = () => openTable(["chain", "greedy", "chain"]);
byId("play-friends").onclick = () => openTable([]);
render(
  byId("banner"),
  ["12-5", "5-5", "5-9", "9-3"].map((tile) =>
    domino(tile, { class: { crosswise: isDouble(tile) } }, isDouble(tile) ? 1 : 0),
  ),
  marker("train"),
);
