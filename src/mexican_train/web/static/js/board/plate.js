// A train's name plate: whose it is, what they hold, and the flag for an open double.

import { h, px } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { COMMUNITY } from "../ui/notation.js";
import { _, ngettext } from "../ui/words.js";
import { fitName } from "./fit-name.js";
import { nameOf } from "./names.js";
import { lastMoves } from "./story.js";

/** @typedef {import("./board.js").Position} Position */

/** The border and padding of a plate that stands before its train. */
const EDGES = 6;
/** What shares a line with the name on a plate above its train, in ems. */
const BESIDE = { count: 5.9, remark: 3.4, total: 5.5 };

/** @param {Position} position @param {import("./layout.js").Band} band @param {number} text its size
 * @param {boolean} isDue whether its double is open */
export function plate(position, { train, box, plate: { width, height } }, text, isDue) {
  const isShort = width < 280;
  const isStacked = height === box.height;
  // In a small lane it would cover open numbers, which show the double's places themselves.
  const props = { id: `flag-${train.id}`, hidden: isShort && !!train.open };
  const flag = isDue && h("span.flag", props, _("Open double"));
  /** @param {number} seat */
  const playerPlate = (seat) => {
    const remark = remarkOn(position, seat);
    const beside = BESIDE.count + (remark ? BESIDE.remark : 0) + (isShort ? 0 : BESIDE.total);
    const room = width - (isStacked ? EDGES : beside * text);
    return [playerName(position, seat, room, text), playerFacts(position, seat, remark)];
  };
  return [
    h(
      "span.plate",
      {
        id: `plate-${train.id}`,
        class: { stacked: isStacked, short: isShort, narrow: width < 100 },
        style: { width: px(width), height: px(height) },
      },
      train.id === COMMUNITY ? communityPlate(position.round) : playerPlate(Number(train.id)),
      !isShort && flag,
    ),
    isShort && flag,
  ];
}

/** @param {RoundView} round */
function communityPlate(round) {
  return [
    h("span.name.community", null, h("bdi", null, _("Community"))),
    h("span.facts", null, round.community_waits ? _("not open yet") : _("for all")),
  ];
}

/** @param {Position} position @param {number} seat @param {number} width @param {number} usual type size */
function playerName(position, seat, width, usual) {
  const names = position.players.map(({ name }) => name);
  const { text, size, hasRoomForPointer } = fitName(nameOf(position, seat), names, width, usual);
  return h(
    "span.name",
    { style: { "font-size": px(size) } },
    position.turn === seat && hasRoomForPointer && icon("turn"),
    h("bdi", null, text),
  );
}

/** @param {Position} position @param {number} seat */
function remarkOn(position, seat) {
  const { tiles, remark } = position.players[seat];
  const last = lastMoves(position.history).get(seat) ?? "";
  return remark || (tiles !== 1 && { draw: _("drew"), pass: _("passed") }[last]);
}

/** @param {Position} position @param {number} seat @param {Child} remark */
function playerFacts(position, seat, remark) {
  const { tiles, total, isBot } = position.players[seat];
  return h(
    "span.facts",
    null,
    tiles === 1
      ? h("span.last-tile", null, _("1 tile!"))
      : h("span.count", null, ngettext("{count} tile", "{count} tiles", tiles)),
    isBot && h("span.level", null, icon("bot")),
    remark && h("span.did", null, remark),
    h("span.total", null, ngettext("{count} pt", "{count} pts", total)),
  );
}
