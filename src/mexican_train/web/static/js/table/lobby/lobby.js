// The table before the first deal.

import { button, mainButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { sentence } from "../../ui/words.js";
import { ask } from "../actions.js";
import { levelName, tinted } from "../names.js";
import { tableSettings } from "../sheets/settings.js";
import { nameAndMarker } from "../sheets/you.js";
import { setup } from "../state.js";
import { invitation } from "./invite.js";
import { joinForm } from "./join.js";
import { rulesCard } from "./rules.js";

const SEATS = 8;

/** @param {View} view */
export function lobby(view) {
  const host = view.players.find((player) => player.host)?.name;
  const start = mainButton("Start the match", () => ask("POST", "/start"), {
    disabled: view.cannot_start !== null,
  });
  return h(
    "main.page.lobby",
    null,
    view.seat === null && joinForm(),
    h(
      "div.column",
      null,
      h("section.card", { key: "invite" }, h("h2", null, "Invite friends"), invitation(view)),
      playersCard(view),
    ),
    h(
      "div.column",
      null,
      view.seat !== null &&
        h("section.card", { key: "you" }, h("h2", null, "You"), nameAndMarker(view)),
      rulesCard(view),
    ),
    h(
      "div.footer",
      null,
      view.is_host
        ? [view.cannot_start && h("p", null, sentence(view.cannot_start)), start]
        : h("p", null, `Waiting for ${host} to start the match.`),
    ),
  );
}

/** @param {View} view */
function playersCard(view) {
  const rows = view.players.map(({ name, bot, host }, seat) =>
    h(
      "li",
      { key: name, style: tinted(seat) },
      h("bdi.who", null, name),
      h(
        "small.muted",
        null,
        [view.seats.includes(seat) && "you", host && "host", bot && `${levelName(bot)} bot`]
          .filter(Boolean)
          .join(", "),
      ),
      view.is_host &&
        !host &&
        iconButton("close", `Remove ${name}`, () => ask("DELETE", `/seats/${seat}`)),
    ),
  );
  const addBots = setup.bots.map((level) =>
    button(levelName(level), () => ask("POST", "/bots", { level }), {
      "aria-label": `Add a bot: ${levelName(level)}`,
      disabled: view.players.length >= SEATS,
    }),
  );
  return h(
    "section.card",
    { key: "players" },
    h("h2", null, "Players ", h("small.muted", null, `${view.players.length} of ${SEATS} seats`)),
    h("ol.players", null, rows),
    view.is_host && h("div.field", null, "Add a bot", h("div.buttons", null, addBots)),
    tableSettings(view),
  );
}
