// The table before the first deal.

import { tinted } from "../../board/names.js";
import { seatPath } from "../../net/seats.js";
import { button, mainButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { NAMELESS } from "../../ui/preferences.js";
import { keep } from "../../ui/storage.js";
import { _, ngettext, sentence } from "../../ui/words.js";
import { ask } from "../actions.js";
import { aboutSeat, takeOverButton } from "../dialogs/people.js";
import { tableSettings } from "../dialogs/settings.js";
import { namesAndMarkers } from "../dialogs/you.js";
import { expertNote } from "../expert.js";
import { levelName } from "../names.js";
import { footer } from "../notice.js";
import { setup } from "../state.js";
import { invitation } from "./invite.js";
import { joinForm, neighbourForm, renameForm } from "./join.js";
import { rulesCard } from "./rules.js";

const SEATS = 8;

/** @param {View} view */
export function lobby(view) {
  const host = view.players.find((player) => player.host)?.name;
  const deal = async () => (await ask("POST", "/start")) && keep("rules", view.rules);
  const start = mainButton(_("Start the match"), deal, {
    disabled: view.cannot_start !== null,
  });
  return h(
    "main.page.lobby",
    null,
    view.seat === null &&
      h(
        "section.card.whole",
        null,
        h("h2", null, _("Take a seat")),
        joinForm(view),
        h(
          "a.button.quiet",
          { href: `/t/${view.code}/screen` },
          _("Or use this as a shared screen"),
        ),
      ),
    view.seat === null && rulesCard(view),
    view.own_seat !== null &&
      view.players[view.own_seat].name === NAMELESS &&
      h("section.card.whole", { key: "name" }, renameForm(view.own_seat)),
    h(
      "div.column",
      { key: "table", class: { whole: view.seat === null } },
      h("section.card", { key: "invite" }, h("h2", null, _("Invite friends")), invitation(view)),
      playersCard(view),
    ),
    h(
      "div.column",
      { key: "choices" },
      view.seat !== null &&
        h("section.card", { key: "you" }, h("h2", null, _("You")), namesAndMarkers(view)),
      view.seat !== null && rulesCard(view),
    ),
    footer(
      expertNote(view),
      view.is_host
        ? [view.cannot_start && h("p", null, sentence(view.cannot_start)), start]
        : [
            h(
              "p",
              null,
              host
                ? _("Waiting for {name} to start the match.", { name: host })
                : _("The first to join is the host."),
            ),
            takeOverButton(view),
          ],
    ),
  );
}

/** @param {View} view */
function playersCard(view) {
  const rows = view.players.map(({ id, name, host }, seat) =>
    h(
      "li",
      { key: id, style: tinted(seat) },
      h("bdi.who", null, name),
      h("small.muted", null, aboutSeat(view, seat)),
      view.is_host &&
        seat > 0 &&
        iconButton("up", _("Move {name} up", { name }), () =>
          ask("POST", seatPath(seat, id, "/place"), { to: seat - 1 }),
        ),
      view.is_host &&
        !host &&
        iconButton("close", _("Remove {name}", { name }), () => ask("DELETE", seatPath(seat, id))),
    ),
  );
  const addBots = setup.bots.map((level) =>
    button(levelName(level), () => ask("POST", "/bots", { level }), {
      "aria-label": _("Add a bot: {level}", { level: levelName(level) }),
      disabled: view.players.length >= SEATS,
    }),
  );
  return h(
    "section.card",
    { key: "players" },
    h(
      "h2",
      null,
      _("Players"),
      " ",
      h(
        "small.muted",
        null,
        ngettext("{taken} of {count} seat", "{taken} of {count} seats", SEATS, {
          taken: view.players.length,
        }),
      ),
    ),
    h("ol.players", null, rows),
    view.is_host && h("div.field", null, _("Add a bot"), h("div.buttons", null, addBots)),
    view.is_host && !view.expert && setup.barred.map((why) => h("p.hint", null, sentence(why))),
    view.seat !== null &&
      h("details", null, h("summary", null, _("Add a player on this device")), neighbourForm(view)),
    tableSettings(view),
  );
}
