// The keeper changes the set, the rounds and the scoring.

import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _, ngettext } from "../ui/words.js";
import { ask, setup, update } from "./state.js";

/** The options changed since the form opened. @type {Record<string, unknown>} */
let changes = {};
/** @type {string | null} */
let typedEngines = null;

export function openRules() {
  changes = {};
  typedEngines = null;
  update({ sheet: "rules", problem: "" });
}

/** What isn't a number is sent as it is, for the server to quote in its refusal. @param {string} word */
function engineOf(word) {
  if (word === "?") return null;
  return /^(\d+)(-\1)?$/.test(word) ? Number.parseInt(word, 10) : word;
}

/** @param {Event} event */
async function onsubmit(event) {
  event.preventDefault();
  const engines = typedEngines?.match(/[^\s,;]+/g)?.map(engineOf) ?? null;
  const rules = typedEngines === null ? changes : { ...changes, engines };
  if (await ask("PATCH", "", { rules })) update({ sheet: null });
}

/** @param {PadView} view */
export function rulesForm({ rules }) {
  const chosen = { ...rules, ...changes };
  const [set, ...scoring] = setup.options.map(({ key, question, answers }) => {
    // A program or a sheet may have set a value that isn't on offer.
    const isOffered = answers.some(([value]) => value === rules[key]);
    /** @type {typeof answers} */
    const choices = isOffered
      ? answers
      : [...answers, [rules[key], ngettext("{count} point", "{count} points", Number(rules[key]))]];
    return select(question, choices, chosen[key], (value) => {
      changes[key] = value;
      update();
    });
  });
  const engines = h("input", {
    value: typedEngines ?? rules.engines.map((engine) => engine ?? "?").join(" "),
    placeholder: _("{highest} down to 0", { highest: chosen.set }),
    autocomplete: "off",
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => {
      typedEngines = target.value;
    },
  });
  return h(
    "form.fields",
    { onsubmit },
    h("p.hint", null, _("Scores that are already on the pad stay as they are.")),
    set,
    h("label.field", null, _("Engines, one for each round (? if not known)"), engines),
    scoring,
    h("button.primary", null, _("Save the rules")),
  );
}
