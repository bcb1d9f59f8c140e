// What hasn't reached the pad: scores that are waiting, that clash, or that were refused.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { sumOf } from "./adding.js";
import { discard, enter } from "./outbox.js";
import { roundName, state, unsent, written } from "./state.js";

export function trouble() {
  const refused = state.outbox.find(({ refusal }) => refusal);
  return h(
    "div.trouble",
    null,
    h("p.problem", { role: "alert" }, [state.problem, connection()].join(" ").trim()),
    refused && h("section.card", { key: refused.id, role: "alert" }, question(refused)),
  );
}

function connection() {
  const waiting = unsent().length && counted(unsent().length, "score");
  if (state.isOnline) {
    return waiting && state.isStalled ? `${waiting} not saved yet. Still trying.` : "";
  }
  return waiting ? `No connection. ${waiting} will be sent when it is back.` : "No connection.";
}

/** @param {PadEntry} entry */
function question(entry) {
  const { round, player, score, refusal } = entry;
  const title = h("h2", null, `${state.view.players[player]?.name}: ${roundName(round)}`);
  const mine = score && String(sumOf(score));
  const there = written(round, player);
  const yours = mine ? `You entered ${mine}` : "You rubbed it out";
  if (!refusal?.isClash || mine === there) {
    const outcome = refusal?.isClash ? "and the pad now agrees." : "but that was not saved.";
    const reason = !refusal?.isClash && refusal?.reason;
    return [
      title,
      h("p", null, `${yours}, ${outcome} `, reason),
      button("OK", () => discard(entry)),
    ];
  }
  const theirs = there ? `entered ${there}` : "rubbed it out";
  return [
    title,
    h("p", null, `${yours}, but meanwhile someone ${theirs}. Which is right?`),
    h(
      "div.buttons",
      null,
      button(there ? `Keep ${there}` : "Leave it empty", () => discard(entry)),
      button(mine ? `Use ${mine}` : "Rub it out", () => enter(round, player, score, there)),
    ),
  ];
}
