// Starting a pad: from names, or from a sheet.

import { reasonOf, request } from "../net/api.js";
import { select } from "../ui/controls.js";
import { byId, h, render } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";
import { _ } from "../ui/words.js";
import { offerImport } from "./import.js";

/** @type {{options: RuleOption[], rules: Record<string, unknown>}} */
const setup = JSON.parse(byId("setup").textContent ?? "");
const form = /** @type {HTMLFormElement} */ (byId("new"));
/** @type {Record<string, unknown>} */
const rules = { ...setup.rules, ...recall("pad-rules", {}) };
let problem = "";
// Stays set while the browser leaves for the new pad, so that a second tap can't make another.
let isOpening = false;
addEventListener("pageshow", () => {
  isOpening = false;
});

/** @param {string} path @param {object} body */
async function openPad(path, body) {
  if (isOpening) return;
  isOpening = true;
  try {
    const { code, notices } = await request("POST", path, body, 30000);
    keep(`pad-notices:${code}`, notices.length ? notices : null);
    location.assign(`/p/${code}`);
  } catch (error) {
    isOpening = false;
    throw error;
  }
}

function draw() {
  const [set, ...scoring] = setup.options.map(({ key, question, answers }) =>
    select(question, answers, rules[key], (value) => {
      rules[key] = value;
      draw();
    }),
  );
  const names = h(
    "textarea",
    { name: "names", rows: 5, required: true, autocapitalize: "words" },
    recall("pad-names", ""),
  );
  const engines = h("input", {
    name: "engines",
    placeholder: _("{highest} down to 0", { highest: String(rules.set) }),
    autocomplete: "off",
  });
  render(
    form,
    h("h2", null, _("A new pad")),
    h("label.field", null, _("Players, one on each line"), names),
    set,
    h(
      "details",
      null,
      h("summary", null, _("Rounds and scoring")),
      h(
        "div.fields",
        null,
        h("label.field", null, _("Engines, such as 12 11 10"), engines),
        scoring,
      ),
    ),
    h("p.problem", { role: "alert" }, problem),
    h("button.primary.big", null, _("Start the pad")),
  );
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const typed = new FormData(form);
  const names = String(typed.get("names")).trim();
  const players = names.split(names.includes("\n") ? "\n" : ",").filter((name) => name.trim());
  // What isn't a number is sent as it is, for the server to quote in its refusal.
  const engines = String(typed.get("engines"))
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => (/^(\d+)(-\1)?$/.test(word) ? Number.parseInt(word, 10) : word));
  keep("pad-names", names);
  keep("pad-rules", rules);
  try {
    await openPad("/pads", {
      players,
      rules: { ...rules, engines: engines.length ? engines : null },
    });
  } catch (error) {
    problem = reasonOf(error);
    draw();
  }
};

offerImport(openPad);
draw();
