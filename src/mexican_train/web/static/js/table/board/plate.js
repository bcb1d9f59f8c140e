// A train's name plate: whose it is, what they hold, and the flag for an open double.

import { h, px } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { COMMUNITY } from "../../ui/notation.js";
import { counted } from "../../ui/words.js";
import { nameOf } from "../names.js";
import { lastMoves } from "../story.js";
import { fitName } from "./fit-name.js";

/** The border and padding of a plate that stands before its train. */
const EDGES = 6;
/** What shares a line with the name on a plate above its train, in ems. */
const BESIDE = { count: 5.9, remark: 3.4, total: 5.5 };

/** @param {DealtView} view @param {import("./layout.js").Band} band @param {number} text its size
 * @param {boolean} isDue whether its double is open */
export function plate(view, { train, box, plate: { width, height } }, text, isDue) {
  const isShort = width < 280;
  const isStacked = height === box.height;
  const flag = isDue && h("span.flag", { id: `flag-${train.id}` }, "Open double");
  /** @param {number} seat */
  const playerPlate = (seat) => {
    const remark = remarkOn(view, seat);
    const beside = BESIDE.count + (remark ? BESIDE.remark : 0) + (isShort ? 0 : BESIDE.total);
    const room = width - (isStacked ? EDGES : beside * text);
    return [playerName(view, seat, room, text), playerFacts(view, seat, remark)];
  };
  return [
    h(
      "span.plate",
      {
        id: `plate-${train.id}`,
        class: { stacked: isStacked, short: isShort, narrow: width < 100 },
        style: { width: px(width), height: px(height) },
      },
      train.id === COMMUNITY ? communityPlate() : playerPlate(Number(train.id)),
      !isShort && flag,
    ),
    isShort && flag,
  ];
}

function communityPlate() {
  return [
    h("span.name.community", null, h("bdi", null, "Community")),
    h("span.facts", null, "for all"),
  ];
}

/** @param {DealtView} view @param {number} seat @param {number} width @param {number} usual type size */
function playerName(view, seat, width, usual) {
  const names = view.players.map(({ name }) => name);
  const { text, size, hasRoomForPointer } = fitName(nameOf(view, seat), names, width, usual);
  return h(
    "span.name",
    { style: { "font-size": px(size) } },
    view.turn === seat && hasRoomForPointer && icon("turn"),
    h("bdi", null, text),
  );
}

/** @param {DealtView} view @param {number} seat */
function remarkOn(view, seat) {
  const { tiles, bot, presence, stands_in_for } = view.players[seat];
  if (stands_in_for) return "stand-in";
  if (bot === "expert" && view.turn === seat && view.expert && !view.expert.reason)
    return "thinking";
  const last = lastMoves(view).get(seat) ?? "";
  const isAway = !bot && presence !== "here" && !view.seats.includes(seat);
  return isAway ? "away" : tiles !== 1 && { draw: "drew", pass: "passed" }[last];
}

/** @param {DealtView} view @param {number} seat @param {Child} remark */
function playerFacts(view, seat, remark) {
  const { tiles, bot } = view.players[seat];
  return h(
    "span.facts",
    null,
    tiles === 1
      ? h("span.last-tile", null, "1 tile!")
      : h("span.count", null, counted(tiles, "tile")),
    bot && h("span.level", null, icon("bot")),
    remark && h("span.did", null, remark),
    h("span.total", null, `${view.totals[seat]} pts`),
  );
}
