// What the coach has to say: about the round, and about the move on the board.

import { tinted } from "../board/names.js";
import { story } from "../board/story.js";
import { handRow } from "../hand/row.js";
import { button, REPEATS, select, trouble } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { _, ngettext, sentence, woven } from "../ui/words.js";

/**
 * @typedef {Readonly<typeof import("./session.js").review>} Review
 * @typedef {Pick<typeof import("./session.js"), "goTo" | "introduce" | "open">} Choices
 */

/** @param {import("../board/board.js").Position} position
 * @param {PastMove[]} history the whole round's @param {Choices["goTo"]} goTo */
export function scrubber(position, history, goTo) {
  const step = position.history.length;
  const next = story({ ...position, history })[step]?.text;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: history.length,
    value: String(step),
    "aria-label": _("Move"),
    "aria-valuetext": ngettext(
      "{step} of {count} move made",
      "{step} of {count} moves made",
      history.length,
      { step },
    ),
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => goTo(Number(target.value)),
  });
  return h(
    "div.scrubber",
    null,
    h(
      "p",
      { id: "caption", "aria-live": "polite" },
      next ? _("Next: {move}", { move: next }) : _("The round ends here."),
    ),
    iconButton("left", _("Back one move"), () => goTo(step - 1), REPEATS),
    slider,
    iconButton("right", _("Forward one move"), () => goTo(step + 1), REPEATS),
  );
}

/** @param {Review} review */
export function problem(review) {
  if (!review.problem) return null;
  const { text, retry } = review.problem;
  return retry ? trouble(text, retry) : h("p.problem", { role: "alert" }, text);
}

/** @param {Steps} steps @param {Review} review @param {Choices} on */
export function panel({ players, engines, steps }, review, { goTo, introduce, open }) {
  const { ratings, step, seat, you, coming, isKnown } = review;
  const decision = ratings?.decisions.find(({ index }) => index === step);
  const seats = players.map((_name, other) => (seat + other) % players.length);
  /** @type {[number, string][]} */
  const rounds = engines.map((engine, index) => [
    index + 1,
    _("{round}: the {tile}", { round: index + 1, tile: `${engine}-${engine}` }),
  ]);
  /** @type {[import("./session.js").Reader, string][]} */
  const readers = [...players.entries(), ["nobody", _("None of them")]];
  const [own, ...others] = seats.map((other) => {
    const name = h("bdi", null, players[other]);
    return h(
      "section.face-up",
      { key: other, style: tinted(other) },
      h("h2.who", null, other === you ? woven(_("{name} (you)"), { name }) : name),
      handRow(steps[step].hands[other]),
    );
  });
  return h(
    "div.coach",
    { tabindex: 0, role: "region", "aria-label": _("The coach, and every hand") },
    problem(review),
    decision && verdict(decision),
    own,
    ratings
      ? overview(ratings, step, goTo)
      : !review.problem && h("p.muted", { role: "status" }, _("Rating each decision…")),
    others,
    h(
      "div.row",
      null,
      select(_("Round"), rounds, (coming ?? review).round, (round) => open({ round })),
      select(_("Player"), [...players.entries()], seat, (chosen) => open({ seat: chosen })),
    ),
    coming &&
      h("p.muted", { role: "status" }, _("Laying out round {round}…", { round: coming.round })),
    !isKnown && select(_("You are"), readers, you, introduce),
  );
}

/** @param {Decision} decision */
function verdict({ played, best, loss, error, mistake, advice, reason }) {
  const better = { advice: sentence(advice), reason: sentence(reason) };
  const measured = { loss: loss.toFixed(1), error: error.toFixed(1) };
  let lines = [
    _("A fair move: too close to call a mistake ({loss} points, give or take {error}).", measured),
    _("The coach's choice: {advice} {reason}", better),
  ];
  if (played === best) lines = [_("The coach's choice too."), better.reason];
  if (mistake) {
    lines = [
      _("A mistake: it cost {loss} points, give or take {error}.", measured),
      _("Better: {advice} {reason}", better),
    ];
  }
  return h("div.verdict", { class: { mistake } }, h("b", null, lines[0]), h("p", null, lines[1]));
}

/** @param {RoundReview} ratings @param {number} step @param {Choices["goTo"]} goTo */
function overview({ decisions, mattered, lost, deal }, step, goTo) {
  /** @param {number} index */
  const show = (index) => {
    goTo(index);
    document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {string} move */
  const named = (move) => ({ draw: _("draw"), pass: _("pass") })[move] ?? move.split("@")[0];
  const inAll = ngettext(
    "{count} decision lost {lost} points in all.",
    "{count} decisions lost {lost} points in all.",
    decisions.length,
    { lost: lost.toFixed(1) },
  );
  /** @param {Decision} decision */
  const jump = ({ index, played, loss, mistake }) =>
    button(
      _("{move}: lost {loss}", { move: named(played), loss: loss.toFixed(1) }),
      () => show(index),
      {
        key: index,
        class: { mistake },
        "aria-current": index === step,
      },
    );
  return h(
    "section.overview",
    null,
    h("h2", null, mattered.length ? _("What mattered") : _("No clear mistakes")),
    h(
      "div.buttons.mattered",
      null,
      mattered.map((index) => jump(decisions[index])),
    ),
    h("p", null, `${inAll} ${deal}`),
    h(
      "details",
      null,
      h("summary", null, _("Every decision")),
      h("div.buttons", null, decisions.map(jump)),
    ),
  );
}
