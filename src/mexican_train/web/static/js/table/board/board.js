// The board: every train, with its owner, its open end and its marker.

import { h, placed, px } from "../../ui/dom.js";
import { domino } from "../../ui/domino.js";
import { icon } from "../../ui/icons.js";
import { marker } from "../../ui/markers.js";
import { COMMUNITY, upright } from "../../ui/notation.js";
import { colourOf } from "../../ui/pips.js";
import { capitalised, counted } from "../../ui/words.js";
import { placesFor, sendMove } from "../actions.js";
import { isHunting } from "../hunt.js";
import { tinted, trainName } from "../names.js";
import { state, update } from "../state.js";
import { hub, pile } from "./hub.js";
import { layBoard } from "./layout.js";

/** @typedef {import("./layout.js").Band} Band */

/** @param {DealtView} view */
export function board(view) {
  const props = { id: "board", "aria-label": "The board" };
  if (!state.boardSize.height) return h("section.board.felt", props);
  const layout = layBoard(view.round.trains, view.seat ?? 0, state.boardSize);
  const places = placesFor(view, state.selected);
  const style = { "--unit": px(layout.unit), "font-size": px(layout.text) };
  return h(
    "section.board.felt",
    { ...props, style, class: { wide: layout.isWide } },
    h(
      "svg.rails",
      { "aria-hidden": true },
      layout.bands.map(({ train, rail }) =>
        h("g", { style: tinted(train.id) }, h("path.ties", { d: rail }), h("path", { d: rail })),
      ),
    ),
    layout.bands.map((band) => trainButton(view, band, places.get(band.train.id))),
    hub(layout.hub, view.round.engine, isHunting(view), layout.isWide),
    pile(layout.pile, view.round.pile),
    layout.bands.map((band) => pieces(view, band, places.has(band.train.id))),
  );
}

/** @param {DealtView} view @param {Band} band @param {string} [move] of the chosen tile */
function trainButton(view, { train, box, plate }, move) {
  const isTurn = String(view.turn) === train.id;
  const isDue = view.round.must_cover === train.id;
  const about = describe(view, train);
  return h(
    "button.train",
    {
      key: train.id,
      type: "button",
      "data-train": train.id,
      "aria-label": move ? `Play the ${state.selected} on ${about}` : capitalised(about),
      class: { legal: move, turn: isTurn, due: isDue },
      style: { ...placed(box), ...tinted(train.id) },
      onclick: () =>
        move ? sendMove(move) : update({ sheet: { name: "train", about: train.id } }),
    },
    h(
      "span.plate",
      {
        class: { stacked: plate.height === box.height },
        style: { width: px(plate.width), height: px(plate.height) },
      },
      train.id === COMMUNITY ? communityPlate() : playerPlate(view, Number(train.id), isTurn),
    ),
  );
}

function communityPlate() {
  return [h("span.name", null, h("bdi", null, "Community")), h("span.facts", null, "for all")];
}

/** @param {DealtView} view @param {number} seat @param {boolean} isTurn */
function playerPlate(view, seat, isTurn) {
  const { name, tiles, bot } = view.players[seat];
  return [
    h("span.name", null, isTurn && icon("turn"), h("bdi", null, seat === view.seat ? "You" : name)),
    h(
      "span.facts",
      null,
      h("span.count", null, icon("tiles"), tiles),
      bot && icon("bot"),
      h("span.total", null, `${view.totals[seat]} pts`),
    ),
  ];
}

/** @param {DealtView} view @param {Band} band @param {boolean} isLegal */
function pieces(view, { train, pieces, hidden, mark }, isLegal) {
  const earlier = { key: train.id, style: placed(mark), "aria-hidden": true };
  return [
    hidden > 0 && mark.width > 0 && h("span.earlier", earlier, `+${hidden}`),
    pieces.map(({ tile, heading, tilt, ...box }) => {
      if (tile === null) return openEnd(view, train, box, heading, isLegal);
      const style = { ...placed(box), rotate: tilt ? `${tilt}deg` : null };
      return domino(tile, { key: upright(tile), "data-tile": upright(tile), style }, heading);
    }),
  ];
}

/** @param {DealtView} view @param {Train} train @param {Box} box @param {number} heading
 * @param {boolean} isLegal */
function openEnd(view, train, box, heading, isLegal) {
  const isCommunity = train.id === COMMUNITY;
  return h(
    "span.end",
    {
      key: train.id,
      "data-end": train.id,
      "aria-hidden": true,
      class: { legal: isLegal, leftwards: heading === 2, due: view.round.must_cover === train.id },
      style: { ...placed(box), ...tinted(train.id), "--ink": colourOf(train.end) },
    },
    h("b", null, train.end),
    (isCommunity || train.marked) && marker(isCommunity ? "train" : "penny"),
  );
}

/** @param {DealtView} view @param {Train} train */
function describe(view, train) {
  const owner = view.players[Number(train.id)];
  return [
    `${trainName(view, train.id)}, which ends in ${train.end}.`,
    train.marked && "It has a marker.",
    view.round.open_doubles.includes(train.id) && "Its double is open.",
    owner && `${owner.name} holds ${counted(owner.tiles, "tile")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
