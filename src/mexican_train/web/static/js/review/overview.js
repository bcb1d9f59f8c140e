// The round as a whole: the decisions that stood out, and where the result came from.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { judgement, moveName } from "./verdict.js";

/** The worst mistake, or else a hard move found, or else the costliest choice.
 * @param {RoundReview} ratings @returns {Decision | undefined} */
export function mostTelling({ decisions, mattered }) {
  const costliest = [...decisions].sort((one, other) => other.loss - one.loss)[0];
  return decisions[mattered[0]] ?? decisions.find(({ tempting }) => tempting) ?? costliest;
}

/** @param {RoundReview} ratings @param {import("./verdict.js").Company} company
 * @param {number} step @param {(step: number) => void} goTo */
export function overview({ decisions, mattered, deal }, company, step, goTo) {
  /** @param {number} index */
  const show = (index) => {
    goTo(index);
    document.querySelector(".verdict")?.scrollIntoView({ block: "start" });
  };
  /** @param {Decision} decision */
  const jump = (decision) => {
    const { index, played, mistake } = decision;
    const label = [h("b", null, judgement(decision)), " ", moveName(played, company)];
    const props = { key: index, class: { mistake }, "aria-current": index === step };
    return button(label, () => show(index), props);
  };
  const found = decisions.filter(({ tempting }) => tempting);
  const standOut = [...mattered.map((place) => decisions[place]), ...found];
  const title = decisions.length ? _("No clear mistakes") : _("There was never a choice to make");
  return h(
    "section.overview",
    null,
    h("h2", null, mattered.length ? _("What mattered") : title),
    standOut.length > 0 && h("div.jumps.mattered", null, standOut.map(jump)),
    h("p", null, deal),
    h(
      "p.muted",
      null,
      _(
        "A cost is how many points a move loses against the average rival, beside the coach's choice. The coach plays the round out many times, knowing only what the player could see, so it is an estimate.",
      ),
    ),
    decisions.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, _("Every decision")),
        h("div.jumps", null, decisions.map(jump)),
      ),
  );
}
