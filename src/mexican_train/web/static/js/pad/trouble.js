// What hasn't reached the pad: scores that are waiting, that clash, or that were refused.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _, ngettext } from "../ui/words.js";
import { pointsOf } from "./adding.js";
import { discard, enter } from "./outbox.js";
import { cellName, seenIn, state, unsent, update, written } from "./state.js";

/** @param {Child} offer of an undo */
export function trouble(offer) {
  const refused = state.outbox.find(({ refusal }) => refusal);
  return h(
    "div.trouble",
    null,
    h("p.problem", { role: "alert" }, [state.problem, connection()].join(" ").trim()),
    offer,
    refused && h("section.card", { key: refused.id, role: "alert" }, question(refused)),
    state.hasNewRules &&
      !refused &&
      h(
        "section.card",
        { key: "rules", role: "status" },
        h("p", null, _("The keeper has changed the rules, and the pad has been counted again.")),
        button(_("OK"), () => update({ hasNewRules: false })),
      ),
  );
}

function connection() {
  const waiting = unsent().length;
  if (!waiting) return state.isOnline ? "" : _("No connection.");
  if (!state.isOnline) {
    return ngettext(
      "No connection. {count} score will be sent when it is back.",
      "No connection. {count} scores will be sent when it is back.",
      waiting,
    );
  }
  if (!state.isStalled) return "";
  return ngettext(
    "{count} score not saved yet. Still trying.",
    "{count} scores not saved yet. Still trying.",
    waiting,
  );
}

/** @param {PadEntry} entry */
function question(entry) {
  const { round, player, hand, scoring, refusal } = entry;
  const title = h("h2", null, cellName(round, player));
  const mine = String(pointsOf(state.view, entry) ?? "");
  const there = written(round, player);
  /** @param {...Child} words */
  const notice = (...words) => [title, h("p", null, words), button(_("OK"), () => discard(entry))];
  if (refusal?.isSaved) return notice(refusal.reason);
  if (!refusal?.isClash) return notice(notSaved(mine), " ", refusal?.reason);
  if (mine === there) return notice(agreed(mine));
  return [
    title,
    h("p", null, clash(mine, there)),
    h(
      "div.buttons",
      null,
      button(there ? _("Keep {there}", { there }) : _("Leave it empty"), () => discard(entry)),
      button(mine ? _("Use {mine}", { mine }) : _("Rub it out"), () =>
        enter({ round, player, score: mine, hand, scoring, ...seenIn(round, player) }),
      ),
    ),
  ];
}

/** @param {string} mine */
const notSaved = (mine) =>
  mine
    ? _("You entered {mine}, but that was not saved.", { mine })
    : _("You rubbed it out, but that was not saved.");

/** @param {string} mine */
const agreed = (mine) =>
  mine
    ? _("You entered {mine}, and the pad now agrees.", { mine })
    : _("You rubbed it out, and the pad now agrees.");

/** @param {string} mine @param {string} there */
function clash(mine, there) {
  const facts = { mine, there };
  if (!mine)
    return _("You rubbed it out, but meanwhile someone entered {there}. Which is right?", facts);
  if (!there)
    return _("You entered {mine}, but meanwhile someone rubbed it out. Which is right?", facts);
  return _("You entered {mine}, but meanwhile someone entered {there}. Which is right?", facts);
}
