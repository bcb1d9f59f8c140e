// Choosing a preset and house rules, or reading the host's choice.

import { roughly } from "../../rules/length.js";
import { select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { _, capitalised, ngettext, woven } from "../../ui/words.js";
import { ask } from "../actions.js";
import { setup } from "../state.js";

/** @param {object} rules */
const choose = (rules) => ask("PATCH", "", { rules });

/** @param {number} from @param {number} count */
const countdown = (from, count) => Array.from({ length: count }, (_each, index) => from - index);

/** @param {RuleOption} option @param {unknown} value */
const wording = ({ answers, other }, value) =>
  answers.find(([answer]) => answer === value)?.[1] ?? other.replace("{}", String(value));

/** @param {View} view */
export function rulesCard({ code, rules, minutes, is_host: isHost }) {
  const preset = setup.presets.find(({ name }) => name === rules.preset) ?? setup.presets[0];
  const changed = setup.options.filter(({ key }) => rules[key] !== preset.rules[key]);
  const name = ngettext(
    "{preset}, {count} round.",
    "{preset}, {count} rounds.",
    rules.engines.length,
    { preset: capitalised(preset.name) },
  );
  return h(
    "section.card",
    { key: "rules" },
    h("h2", null, _("Rules")),
    isHost ? presetChoices(rules, minutes) : h("p", null, h("b", null, name), " ", preset.about),
    changed.length > 0 &&
      h(
        "ul.changes",
        { "aria-label": _("House rules") },
        changed.map((option) =>
          h(
            "li",
            null,
            woven(_("{question}: {answer}"), {
              question: option.question,
              answer: h("b", null, wording(option, rules[option.key])),
            }),
          ),
        ),
      ),
    (!isHost || minutes.chosen !== minutes[preset.name]) &&
      h("p.hint", null, _("This match takes about {time}.", { time: roughly(minutes.chosen) })),
    isHost &&
      h(
        "details",
        null,
        h("summary", null, _("House rules")),
        h("div.fields", null, roundsChoice(rules), setup.options.map(optionChoice(rules))),
      ),
    h("a.button", { href: `/t/${code}/rules` }, _("How to play")),
  );
}

/** @param {Rules} rules @param {Record<string, number>} minutes */
function presetChoices(rules, minutes) {
  const choices = setup.presets.map(({ name, about }) =>
    h(
      "label.choice",
      null,
      h("input", {
        type: "radio",
        name: "preset",
        checked: name === rules.preset,
        onchange: () => choose({ preset: name }),
      }),
      h(
        "span",
        null,
        woven(_("{preset} · about {time}"), {
          preset: h("b", null, capitalised(name)),
          time: roughly(minutes[name]),
        }),
        h("small", null, about),
      ),
    ),
  );
  return h("div", { role: "radiogroup", "aria-label": _("Preset") }, choices);
}

/** @param {Rules} rules */
function roundsChoice(rules) {
  const lists = countdown(rules.set + 1, rules.set + 1).map((count) => countdown(rules.set, count));
  if (!lists.some((list) => String(list) === String(rules.engines))) lists.unshift(rules.engines);
  /** @type {[number[], string][]} */
  const choices = lists.map((list) => {
    const facts = { rounds: list.length, first: list[0], last: list[list.length - 1] };
    const label =
      list.length > 1
        ? _("{rounds}: the {first}-{first} to the {last}-{last}", facts)
        : _("{rounds}: the {first}-{first}", facts);
    return [list, label];
  });
  return select(_("Rounds"), choices, rules.engines, (engines) => choose({ ...rules, engines }));
}

/** @param {Rules} rules @returns {(option: RuleOption) => VNode} */
function optionChoice(rules) {
  return (option) => {
    const { key, question } = option;
    const answers = [...new Map([...option.answers, [rules[key], wording(option, rules[key])]])];
    // Another set has other engines, so the match starts again from its highest.
    const reset = key === "set" ? { engines: null } : {};
    return select(question, answers, rules[key], (value) =>
      choose({ ...rules, ...reset, [key]: value }),
    );
  };
}
