// All of a person's pads, for the front page and the page that starts one.

import { when } from "../ui/dates.js";
import { h } from "../ui/dom.js";
import { _, listed, ngettext } from "../ui/words.js";

/** @typedef {Api["ListedPad"]} ListedPad */

const SHOWN_AT_FIRST = 3;

/** @param {ListedPad[]} pads */
export function padList(pads) {
  const older = pads.slice(SHOWN_AT_FIRST);
  return (
    pads.length > 0 && [
      h("h2", null, _("Your pads")),
      h(
        "div",
        null,
        h("ul.pads", null, pads.slice(0, SHOWN_AT_FIRST).map(row)),
        older.length > 0 &&
          h(
            "details",
            null,
            h("summary", null, ngettext("{count} more pad", "{count} more pads", older.length)),
            h("ul.pads", null, older.map(row)),
          ),
      ),
    ]
  );
}

/** @param {ListedPad} pad */
function row(pad) {
  const { code, players, status } = pad;
  const notes = [
    standing(pad),
    pad.ended_early && _("Ended early"),
    when(pad.played_at).replaceAll(" ", "\u00a0"),
  ];
  return h(
    "li",
    { key: code },
    h(
      "a.kept",
      { href: `/p/${code}` },
      h("strong", null, status === "damaged" ? _("Damaged pad {code}", { code }) : listed(players)),
      h("span.hint", null, notes.filter(Boolean).join(" · ")),
      h("span.go", null, status === "finished" ? _("Scores") : _("Open")),
    ),
  );
}

/** @param {ListedPad} pad */
function standing({ status, winners, round, rounds }) {
  const names = listed(winners);
  if (status === "damaged") return _("What was saved can't be read");
  if (winners.length > 1) return _("{names} shared the win", { names });
  if (winners.length) return _("{name} won", { name: names });
  if (status === "finished") return _("Some scores are missing");
  return ngettext("{played} of {count} round", "{played} of {count} rounds", rounds, {
    played: round,
  });
}
