// The fields for a pad's rules, on a new pad and on one that is under way.

import { select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";

const ANOTHER = "another";
const MOST_ROUNDS = 100;

/** @param {unknown} from @param {number} length */
const countdown = (from, length) => Array.from({ length }, (_each, n) => Number(from) - n);

/** @param {string} text */
const wordsIn = (text) => text.match(/[^\s,;]+/g) ?? [];

/** @param {RulesDraft["rules"]} rules */
const isHighest = (rules) => rules.start === "highest";

/** @param {PadForm} form @param {Record<string, unknown>} written @returns {RulesDraft} */
export function draftOf({ options }, written) {
  const keys = ["start", ...options.map(({ key }) => key)];
  const rules = Object.fromEntries(keys.map((key) => [key, written[key]]));
  const engines = /** @type {(number | null)[] | null} */ (written.engines) ?? [];
  const isUsual = engines.join() === countdown(rules.set, Number(rules.set) + 1).join();
  const listed = isUsual ? "" : engines.map((engine) => engine ?? "?").join(" ");
  const rounds = isHighest(rules) ? String(engines.length || "") : listed;
  return { rules, rounds, typing: new Set() };
}

/** What isn't a number is sent as it is, for the server to quote in its refusal. @param {string} word */
function engineOf(word) {
  if (word === "?") return null;
  return /^(\d+)(-\1)?$/.test(word) ? Number.parseInt(word, 10) : word;
}

/** As the server takes them. @param {RulesDraft} draft */
export function rulesIn({ rules, rounds }) {
  // With no engine known beforehand, the list only counts the rounds.
  const engines = isHighest(rules)
    ? Array.from({ length: Math.min(Number(rounds), MOST_ROUNDS) }, () => 0)
    : wordsIn(rounds).map(engineOf);
  return { ...rules, engines: engines.length ? engines : null };
}

/** The set first. @param {PadForm} form @param {RulesDraft} draft @param {() => void} draw */
export function ruleFields(form, draft, draw) {
  const [set, ...scoring] = form.options.map((option) => optionField(form, option, draft, draw));
  return [set, roundFields(draft, draw), ...scoring];
}

/** @param {PadForm} form @param {RuleOption} option @param {RulesDraft} draft @param {() => void} draw */
function optionField({ points, most }, { key, question, answers }, { rules, typing }, draw) {
  if (!answers.some(([value]) => value === rules[key])) typing.add(key);
  /** @type {typeof answers} */
  const choices = points.includes(key) ? [...answers, [ANOTHER, _("Another number…")]] : answers;
  const id = `points-${key}`;
  /** @param {unknown} value */
  const choose = (value) => {
    if (value === ANOTHER) typing.add(key);
    else {
      typing.delete(key);
      rules[key] = value;
    }
    draw();
    /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.select();
  };
  const box = h("input", {
    id,
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: most,
    required: true,
    "aria-label": _("{question}, in points", { question }),
    value: document.activeElement?.id === id ? null : String(rules[key]),
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => {
      rules[key] = target.value && Number(target.value);
      draw();
    },
  });
  const chosen = typing.has(key) ? ANOTHER : rules[key];
  return h(
    "div.row.rule",
    { key },
    select(question, choices, chosen, choose),
    typing.has(key) && box,
  );
}

/** @param {RulesDraft} draft @param {() => void} draw */
function roundFields(draft, draw) {
  const { rules } = draft;
  const usual = Number(rules.set) + 1;
  /** Keeps the number of rounds, where the set has doubles enough. @param {boolean} isOn */
  const setHighest = (isOn) => {
    const count = isOn ? wordsIn(draft.rounds).length : Number(draft.rounds);
    const engines = count < usual ? countdown(rules.set, count).join(" ") : "";
    draft.rounds = isOn ? String(count || "") : engines;
    rules.start = isOn ? "highest" : "hunt";
    draw();
  };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    draft.rounds = target.value;
    draw();
  };
  const [label, props] = isHighest(rules)
    ? [_("Number of rounds"), { type: "number", min: 1, max: MOST_ROUNDS, placeholder: usual }]
    : [
        _("Engines, such as 12 11 10"),
        { placeholder: _("{highest} down to 0", { highest: usual - 1 }) },
      ];
  const field = h("input", {
    ...props,
    key: label,
    value: draft.rounds,
    autocomplete: "off",
    oninput,
  });
  return [
    toggle(_("Each round starts with the highest double held"), isHighest(rules), setHighest),
    h("label.field", { key: "rounds" }, label, field),
  ];
}

/** How the scoring differs from classic, if it does. @param {PadForm} form @param {Record<string, unknown>} rules */
export function differences({ options, classic }, rules) {
  const lines = options
    .filter(({ key }) => key !== "set" && rules[key] !== classic[key] && rules[key] !== "")
    .map(({ key, question, answers, other }) => {
      const offered = answers.find(([value]) => value === rules[key]);
      const answer = offered?.[1] ?? other.replace("{}", String(rules[key]));
      return _("{question}: {answer}", { question, answer });
    });
  if (isHighest(rules)) lines.unshift(_("Each round starts with the highest double held"));
  return (
    lines.length > 0 &&
    h(
      "ul.hint.lines",
      null,
      lines.map((line) => h("li", null, line)),
    )
  );
}
