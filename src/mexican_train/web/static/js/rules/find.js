// Finding your rules: a few questions, one at a time, or every option at once.

import { reasonOf, request } from "../net/api.js";
import { button, mainButton } from "../ui/controls.js";
import { byId, h, render } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { leadBackToLobby, lobbyCode, queryOf } from "./address.js";
import { answersWith, changed, optionGroups } from "./form.js";
import { pieces } from "./pictures.js";
import { savedList } from "./saved-list.js";

/** @typedef {{label: string, about: string, picture: string, sets: Record<string, unknown>}} Answer */
/** @typedef {{question: string, answers: Answer[]}} Question */

/** @type {RuleChoices & {name: string, rules: Rules, asked: Question[]}} */
const setup = JSON.parse(byId("setup").textContent ?? "");
const EVERY_OPTION = "#all";
let { rules } = setup;
let problem = "";

// The address holds the step and the answers, so the phone's own Back and a reload both work.
const step = () =>
  Math.max(
    0,
    setup.asked.findIndex((_each, n) => location.hash === `#${n + 1}`),
  );
const query = () => queryOf({ name: setup.name, rules }, setup.presets, lobbyCode);
const noteAnswers = () => history.replaceState(null, "", `?${query()}${location.hash}`);

/** @param {string} hash */
function goTo(hash) {
  history.pushState(null, "", hash);
  arrive();
}

function arrive() {
  problem = "";
  noteAnswers();
  draw();
  byId("asked").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Rules} chosen */
function choose(chosen) {
  rules = chosen;
  problem = "";
  noteAnswers();
  draw();
}

async function finish() {
  try {
    const { seats } = await request("POST", "/me/rules", rules);
    if (seats) return location.assign(`/rules/ours?${query()}`);
    problem = _("That set has too few tiles for hands that big.");
  } catch (error) {
    problem = reasonOf(error);
  }
  draw();
}

/** @param {Answer} answer */
function isChosen({ sets }) {
  // Every preset but classic deals as common does.
  /** @type {Rules} */
  const now = { ...rules, preset: rules.preset === "classic" ? "classic" : "common" };
  return Object.entries(sets).every(([key, value]) => now[key] === value);
}

/** An answer given among every option, which the question doesn't offer. @param {Answer[]} answers */
function withPresent(answers) {
  const option = setup.options.find(({ key }) => key in answers[0].sets);
  if (!option || answers.some(isChosen)) return answers;
  const value = rules[option.key];
  const label = new Map(answersWith(option, value)).get(value) ?? "";
  return [...answers, { label, about: "", picture: "", sets: { [option.key]: value } }];
}

/** @param {Answer} answer */
function answerChoice(answer) {
  const { label, about, picture, sets } = answer;
  const checked = isChosen(answer);
  const onchange = () => choose(changed(rules, sets));
  return h(
    "label.choice.answer",
    { key: label, class: { chosen: checked } },
    h("input", { type: "radio", name: "answer", checked, onchange }),
    h("span.words", null, h("b", null, label), about && h("small", null, about)),
    picture && h("span.picture.felt", { "aria-hidden": true }, pieces(picture)),
  );
}

/** @param {string} text */
const heading = (text) => h("h2", { id: "asked", tabindex: -1 }, text);

/** @param {...Child} buttons */
const steps = (...buttons) =>
  h("div.steps", null, h("p.problem", { role: "alert" }, problem), h("div.buttons", null, buttons));

function oneQuestion() {
  const [number, total] = [step() + 1, setup.asked.length];
  const { question, answers } = setup.asked[number - 1];
  return [
    h(
      "section.card",
      null,
      h(
        "p.hint.progress",
        null,
        _("Question {number} of {total}", { number, total }),
        h("span", { style: { "--done": String(number / total) } }),
      ),
      h(
        "div.question",
        { key: number, role: "radiogroup", "aria-labelledby": "asked" },
        heading(question),
        withPresent(answers).map(answerChoice),
      ),
      steps(
        number > 1 && button(_("Back"), () => goTo(`#${number - 1}`)),
        number < total
          ? mainButton(_("Next"), () => goTo(`#${number + 1}`))
          : mainButton(_("See our rules"), finish),
      ),
    ),
    h(
      "div.on-felt.other-way",
      null,
      button(_("Show every option"), () => goTo(EVERY_OPTION)),
    ),
  ];
}

function everyOption() {
  return h(
    "section.card",
    null,
    h(
      "div.question",
      null,
      heading(_("Every option")),
      h("div.every-option", null, optionGroups(rules, setup, choose)),
    ),
    steps(
      button(_("Questions"), () => goTo("#1")),
      mainButton(_("See our rules"), finish),
    ),
  );
}

function draw() {
  const isForm = location.hash === EVERY_OPTION;
  render(
    byId("finder"),
    !location.hash && savedList(setup.presets, draw),
    isForm ? everyOption() : oneQuestion(),
  );
}

leadBackToLobby(byId("leave"));
addEventListener("popstate", arrive);
addEventListener("pageshow", draw);
draw();
