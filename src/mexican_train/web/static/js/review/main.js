// Starts the review page: one of a table's finished rounds, or a record from a file.

import { board } from "../table/board/board.js";
import { sheet } from "../table/dialogs/sheet.js";
import { measure } from "../table/measure.js";
import { noteTiles } from "../table/slide.js";
import { drawWith, setup, state, update } from "../table/state.js";
import { button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { byId, h, render } from "../ui/dom.js";
import { backToTable } from "../ui/way-back.js";
import { panel, problem, scrubber } from "./panel.js";
import { introduce, open, review } from "./session.js";

const app = byId("app");
const { code } = setup.view;

function page() {
  const { view } = state;
  const { steps } = review;
  return [
    h(
      "header.top-bar",
      null,
      h("h1", null, steps ? `Review of round ${review.round}` : "Review"),
      h(
        "a.button.quiet",
        { href: code ? backToTable(code) : "/" },
        code ? "Back to the table" : "Front page",
      ),
    ),
    steps && view.round && review.you !== "unknown"
      ? h(
          "main.game.review",
          null,
          board({ ...view, round: view.round }),
          scrubber(view, steps),
          panel(steps),
        )
      : h("main.page.narrow", null, h("section.card", null, steps ? whoAreYou(steps) : opening())),
    sheet(view),
  ];
}

/** @param {Steps} steps */
function whoAreYou({ players }) {
  return [
    h("h2", null, "Which player are you?"),
    h(
      "div.buttons",
      null,
      players.map((name, seat) =>
        button(h("bdi", null, name), () => introduce(seat), { key: seat }),
      ),
    ),
    button("None of them", () => introduce("nobody"), { class: { quiet: true } }),
  ];
}

function opening() {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (target.files?.[0]) open({ record: target.files[0] });
    target.value = ""; // or choosing the same file again, once mended, would do nothing
  };
  return [
    !code && [
      h(
        "p",
        null,
        "Step through a match with every hand face up, and see what each decision cost.",
      ),
      h(
        "label.field",
        null,
        "A game record",
        h("input", { type: "file", accept: ".json", onchange }),
      ),
    ],
    review.coming && h("p", { role: "status" }, "Laying out the round…"),
    problem(),
  ];
}

let lastProblem = review.problem;

drawWith(() => {
  const slideTiles = noteTiles();
  render(app, page());
  if (measure()) render(app, page());
  slideTiles();
  showDialog();
  // The choices that can fail are at the foot of the panel, and a problem is at its head.
  if (review.problem !== lastProblem)
    app.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  lastProblem = review.problem;
});
new ResizeObserver(() => update()).observe(app);
if (code) open({});
