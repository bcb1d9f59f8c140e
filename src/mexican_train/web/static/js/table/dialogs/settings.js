// The player's own settings, and the table's.

import { select, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { prefer, preferences } from "../../ui/preferences.js";
import { awayFromTable } from "../../ui/way-back.js";
import { ask, changeSeat } from "../actions.js";
import { setup, update } from "../state.js";
import { namesAndMarkers } from "./you.js";

/** @type {[string, string][]} */
const THEMES = [
  ["auto", "Like this device"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** @type {[string, string][]} */
const PACES = [
  ["relaxed", "Relaxed"],
  ["brisk", "Brisk"],
  ["instant", "Instant"],
];

const KEYS = `Tab to your hand. Left and right choose a tile; up and down skip to those that can be
  played. Enter picks it, then Enter lays it. D draws or passes, F flips, T moves a tile into or
  out of your plan, and Shift with an arrow moves it. Escape puts it down.`;

/** @param {Partial<typeof preferences>} changes */
function change(changes) {
  prefer(changes);
  update();
}

/** @param {string} label @param {Exclude<keyof typeof preferences, "theme">} key */
const preference = (label, key) =>
  toggle(label, preferences[key], (isOn) => change({ [key]: isOn }));

/** @param {string} title @param {...Child} content */
const group = (title, ...content) =>
  h("section.group", { key: title }, h("h3", null, title), content);

/** @param {View} view */
export function settings(view) {
  const me = view.seat === null ? null : view.players[view.seat];
  return [
    h(
      "div.buttons",
      null,
      h("a.button", { href: awayFromTable(view.code, "rules", setup.isScreen) }, "How to play"),
      h("a.button", { href: "/" }, "Front page"),
    ),
    group(
      "Seeing",
      preference("Numerals instead of pips", "numerals"),
      preference("Larger tiles", "larger"),
      select("Theme", THEMES, preferences.theme, (theme) => change({ theme })),
    ),
    me &&
      group(
        "Playing",
        toggle("Draw and pass for me when I must", me.auto_forced, (isOn) =>
          changeSeat({ auto_forced: isOn }),
        ),
        preference("Ask me to confirm each move", "confirm"),
      ),
    group(
      "On your turn",
      preference("Sound", "sound"),
      preference("Vibration", "vibration"),
      preference("Change the tab's title", "title"),
    ),
    me && group("You", h("div.fields", null, namesAndMarkers(view))),
    group("This table", tableSettings(view)),
    h("details", null, h("summary", null, "Playing by keyboard"), h("p", null, KEYS)),
  ];
}

/** @param {View} view */
export function tableSettings({ is_host: isHost, help, pace, clock }) {
  const timed = clock ? ` Each move has ${clock.seconds} seconds.` : "";
  if (!isHost)
    return h("p", null, `Help with planning is ${help ? "on" : "off"} for everyone.${timed}`);
  const seconds = clock?.seconds ?? 0;
  /** @type {[number, string][]} */
  const clocks = [...new Set([0, 20, 45, 90, 180, seconds])].map((n) => [
    n,
    n ? `${n} seconds a move` : "Off",
  ]);
  return [
    toggle("Allow help with planning", help, (isOn) => ask("PATCH", "", { help: isOn })),
    select("Pace of the bots", PACES, pace, (chosen) => ask("PATCH", "", { pace: chosen })),
    select("Turn clock", clocks, seconds, (chosen) => ask("PATCH", "", { clock: chosen })),
  ];
}
