// What the coach has to say: about the round, and about the move on the board.

import { tinted } from "../table/names.js";
import { story } from "../table/story.js";
import { button, select, trouble } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dominoRow } from "../ui/domino.js";
import { iconButton } from "../ui/icons.js";
import { counted, sentence } from "../ui/words.js";
import { goTo, introduce, isKnown, open, review } from "./session.js";

/** @param {number} loss */
const points = (loss) => `${loss.toFixed(1)} points`;

/** @param {View} view @param {Steps} steps */
export function scrubber(view, { history }) {
  const { step } = review;
  const next = story({ ...view, history })[step]?.text;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: history.length,
    value: String(step),
    "aria-label": "Move",
    "aria-valuetext": `${step} of ${counted(history.length, "move")} made`,
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => goTo(Number(target.value)),
  });
  return h(
    "div.scrubber",
    null,
    h(
      "p",
      { id: "caption", "aria-live": "polite" },
      next ? `Next: ${next}` : "The round ends here.",
    ),
    iconButton("left", "Back one move", () => goTo(step - 1)),
    slider,
    iconButton("right", "Forward one move", () => goTo(step + 1)),
  );
}

export function problem() {
  if (!review.problem) return null;
  const { text, retry } = review.problem;
  return retry ? trouble(text, retry) : h("p.problem", { role: "alert" }, text);
}

/** @param {Steps} steps */
export function panel({ players, engines, steps }) {
  const { ratings, step, seat, you, coming } = review;
  const decision = ratings?.decisions.find(({ index }) => index === step);
  const seats = players.map((_, other) => (seat + other) % players.length);
  /** @type {[number, string][]} */
  const rounds = engines.map((engine, index) => [
    index + 1,
    `${index + 1}: the ${engine}-${engine}`,
  ]);
  /** @type {[import("./session.js").Reader, string][]} */
  const readers = [...players.entries(), ["nobody", "None of them"]];
  const [own, ...others] = seats.map((other) =>
    h(
      "section.face-up",
      { key: other, style: tinted(other) },
      h("h2.who", null, h("bdi", null, players[other]), other === you && " (you)"),
      steps[step].hands[other].length ? dominoRow(steps[step].hands[other]) : "No tiles left",
    ),
  );
  return h(
    "div.coach",
    { tabindex: 0, role: "region", "aria-label": "The coach, and every hand" },
    problem(),
    decision && verdict(decision),
    own,
    ratings
      ? overview(ratings)
      : !review.problem && h("p.muted", { role: "status" }, "Rating each decision…"),
    others,
    h(
      "div.row",
      null,
      select("Round", rounds, (coming ?? review).round, (round) => open({ round })),
      select("Player", [...players.entries()], seat, (chosen) => open({ seat: chosen })),
    ),
    coming && h("p.muted", { role: "status" }, `Laying out round ${coming.round}…`),
    !isKnown && select("You are", readers, you, introduce),
  );
}

/** @param {Decision} decision */
function verdict({ played, best, loss, error, mistake, advice, reason }) {
  const better = `${sentence(advice)} ${sentence(reason)}`;
  const measured = `${points(loss)}, give or take ${error.toFixed(1)}`;
  let lines = [
    `A fair move: too close to call a mistake (${measured}).`,
    `The coach's choice: ${better}`,
  ];
  if (played === best) lines = ["The coach's choice too.", sentence(reason)];
  if (mistake) lines = [`A mistake: it cost ${measured}.`, `Better: ${better}`];
  return h("div.verdict", { class: { mistake } }, h("b", null, lines[0]), h("p", null, lines[1]));
}

/** @param {number} step */
function show(step) {
  goTo(step);
  document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
}

/** @param {RoundReview} ratings */
function overview({ decisions, mattered, lost, deal }) {
  /** @param {Decision} decision */
  const jump = ({ index, played, loss, mistake }) =>
    button(`${played.split("@")[0]}: lost ${loss.toFixed(1)}`, () => show(index), {
      key: index,
      class: { mistake },
      "aria-current": index === review.step,
    });
  return h(
    "section.overview",
    null,
    h("h2", null, mattered.length ? "What mattered" : "No clear mistakes"),
    h(
      "div.buttons.mattered",
      null,
      mattered.map((index) => jump(decisions[index])),
    ),
    h("p", null, `${counted(decisions.length, "decision")} lost ${points(lost)} in all. ${deal}`),
    h(
      "details",
      null,
      h("summary", null, "Every decision"),
      h("div.buttons", null, decisions.map(jump)),
    ),
  );
}
