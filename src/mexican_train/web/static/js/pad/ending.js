// Ending a game early, carrying on after all, and playing again with the same people.

import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _, ngettext } from "../ui/words.js";
import { hasScores } from "./adding.js";
import { ask, state, unsent, update } from "./state.js";

/** @param {PadView} view */
const roundsBegun = ({ rounds }) => rounds.map(hasScores).lastIndexOf(true) + 1;

/** For the foot of the pad. @param {PadView} view */
export function endOrCarryOn(view) {
  if (!view.is_keeper) return null;
  if (view.ended_early) return button(_("Carry on with this game"), () => change("/resume"));
  const begun = roundsBegun(view);
  const open = () => update({ sheet: "end", problem: "" });
  return begun > 0 && begun < view.rounds.length && button(_("End the game early"), open);
}

/** @param {string} path */
async function change(path) {
  if (!(await ask("POST", path))) return;
  update({ sheet: null });
  scrollTo(0, 0); // to the result, or the next round
}

/** @param {PadView} view */
export function endQuestion(view) {
  const isWaiting = unsent().length > 0;
  return [
    h(
      "p",
      null,
      ngettext(
        "The game will be decided on the {count} round so far. You can still carry on with it later.",
        "The game will be decided on the {count} rounds so far. You can still carry on with it later.",
        roundsBegun(view),
      ),
    ),
    view.rounds.some(({ missing }) => missing.length) &&
      h("p", null, _("Nobody wins until each score marked ? is in, or its round is rubbed out.")),
    isWaiting && h("p.problem", null, _("Some scores aren't saved yet. Wait until they are.")),
    h(
      "div.buttons",
      null,
      button(_("Keep playing"), () => update({ sheet: null, problem: "" })),
      mainButton(_("End the game"), () => change("/end"), { disabled: isWaiting }),
    ),
  ];
}

async function playAgain() {
  if (await ask("POST", "/again")) location.assign(`/p/${state.saved.next_pad}`);
}

/** Where to go from a finished game. @param {PadView} view */
export function whatNext({ next_pad: next, is_keeper: isKeeper }) {
  if (!next && !isKeeper) return null;
  return h(
    "div.buttons",
    null,
    next
      ? h("a.button.primary", { href: `/p/${next}` }, _("Go to the next game"))
      : mainButton(_("Play again"), playAgain, { disabled: unsent().length > 0 }),
    isKeeper && h("a.button", { href: "/pad" }, _("New pad")),
  );
}
