// The board: every train, with its owner, its open end and its marker.

import { stepAmong, WAYS } from "../ui/arrows.js";
import { h, placed, px } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { marker } from "../ui/markers.js";
import { COMMUNITY, halves, playOf, upright } from "../ui/notation.js";
import { preferences } from "../ui/preferences.js";
import { _, capitalised, ngettext } from "../ui/words.js";
import { endsOf, laneOf, stillNeeded } from "./branches.js";
import { hub, pile } from "./hub.js";
import { layBoard } from "./layout.js";
import { initialOf, tinted, trainName } from "./names.js";
import { plate } from "./plate.js";
import { lastMoves } from "./story.js";

/**
 * @typedef {object} Position all that a board shows
 * @property {RoundView} round
 * @property {number | null} turn
 * @property {PastMove[]} history the moves that led here
 * @property {Sitter[]} players
 * @property {number[]} seats the reader's own; the first lies nearest
 * @property {boolean} [awaitsEngine] whether the hub is still empty
 */

/**
 * @typedef {{name: string, marker: string, tiles: number, total: number, isBot?: boolean, remark?: string}} Sitter
 * @typedef {{places: Map<string, string[]>, aimed?: string | null}} Aim a tile's moves on each train
 *   that it fits, and the train that it is about to go on
 * @typedef {(train: string, moves?: string[]) => void} OnTrain
 * @typedef {import("./layout.js").Band} Band
 */

/** The room that the board has, once it is on the page. @returns {Size} */
export function measureBoard() {
  const element = document.getElementById("board");
  return { width: element?.clientWidth ?? 0, height: element?.clientHeight ?? 0 };
}

/** @param {Position} position @param {Size} size @param {OnTrain} onTrain @param {Aim} [aim] */
export function board(position, size, onTrain, aim = { places: new Map() }) {
  const props = { id: "board", "aria-label": _("The board"), onkeydown: onKey };
  if (!size.height) return h("section.board.felt", props);
  const lanes = position.round.trains.map((train) => laneOf(train, position.round));
  const layout = layBoard(lanes, position.seats[0] ?? 0, size, preferences.larger);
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
    layout.bands.map((band) => trainButton(position, band, layout.text, aim, onTrain)),
    hub(layout.hub, position.round.engine, position.awaitsEngine ?? false, layout.isWide),
    pile(layout.pile, position.round.pile),
    layout.bands.map((band) => pieces(position, band, aim.places.get(band.train.id))),
  );
}

/** @param {Position} position @param {Band} band @param {number} text its size
 * @param {Aim} aim @param {OnTrain} onTrain */
function trainButton(position, band, text, { places, aimed }, onTrain) {
  const { train, box } = band;
  const moves = places.get(train.id);
  const move = moves?.[0];
  const isTurn = String(position.turn) === train.id;
  const isDue = position.round.open_doubles.includes(train.id) && !position.round.in_opening;
  return h(
    "button.train",
    {
      key: train.id,
      type: "button",
      id: `train-${train.id}`,
      "data-train": train.id,
      // The words on show are part of the name, so that voice control can use them.
      "aria-labelledby": (isDue ? ["train", "flag", "plate"] : ["train", "plate"])
        .map((part) => `${part}-${train.id}`)
        .join(" "),
      "aria-label": describe(position, train, move && playOf(move)?.tile),
      class: {
        legal: move,
        // A second tap must not answer the question that the first one brings up.
        once: moves?.[1],
        turn: isTurn,
        due: isDue,
        aimed: move && aimed === train.id,
      },
      style: { ...placed(box), ...tinted(train.id) },
      onclick: () => onTrain(train.id, moves),
    },
    plate(position, band, text, isDue),
  );
}

/** @param {Position} position @param {Band} band @param {string[]} [moves] of the chosen tile */
function pieces(position, { train, pieces, hidden, mark, panel }, moves) {
  const layers = new Map(
    [...lastMoves(position.history)].map(([seat, move]) => [playOf(move)?.tile, seat]),
  );
  const earlier = { key: train.id, style: placed(mark), "aria-hidden": true };
  return [
    hidden > 0 && mark.width > 0 && h("span.earlier", earlier, `+${hidden}`),
    pieces.map(({ tile, heading, tilt, ...box }) => {
      if (tile === null) return openEnd(position, train, box, heading, !!moves);
      const layer = layers.get(tile);
      const style = {
        ...placed(box),
        ...tinted(layer ?? train.id),
        rotate: tilt ? `${tilt}deg` : null,
      };
      const initial = layer === undefined ? null : initialOf(position, layer);
      const props = {
        key: upright(tile),
        "data-tile": upright(tile),
        "data-laid-by": initial,
        "aria-hidden": true,
        style,
      };
      return domino(tile, props, heading);
    }),
    panel && openEnds(position, train, panel, moves),
  ];
}

/** @param {Position} position @param {Band["train"]} train
 * @param {import("./branches.js").Panel} panel @param {string[]} [moves] */
function openEnds(position, train, panel, moves = []) {
  const joined = moves.map((move) => halves(move)[0]);
  const grid = { "--side": px(panel.side), "--columns": panel.columns };
  const style = { ...placed(panel), ...tinted(train.id), ...grid };
  return h(
    "span.ends",
    { key: train.id, "data-end": train.id, "aria-hidden": true, style },
    train.open?.map(({ number, isDue }) =>
      h("b", { class: { place: isDue, legal: joined.includes(number) } }, number),
    ),
    markerOn(position, train),
  );
}

/** @param {Position} position @param {Train} train */
function markerOn({ round, players }, { id, marked }) {
  const isOpen = id === COMMUNITY ? !round.community_waits : marked;
  return isOpen && marker(players[Number(id)]?.marker ?? "train");
}

/** @param {Position} position @param {Train} train @param {Box} box @param {number} heading
 * @param {boolean} isLegal */
function openEnd(position, train, box, heading, isLegal) {
  return h(
    "span.end",
    {
      key: train.id,
      "data-end": train.id,
      "aria-hidden": true,
      class: {
        legal: isLegal,
        leftwards: heading === 2,
        downwards: heading === 1,
        due: position.round.must_cover === train.id,
      },
      style: { ...placed(box), ...tinted(train.id), "--side": px(Math.min(box.width, box.height)) },
    },
    h("b", { class: { long: train.end > 9 } }, train.end),
    markerOn(position, train),
  );
}

/** @param {Position} position @param {Train} described @param {string} [tile] one that a tap would play */
function describe(position, described, tile) {
  const { id, marked } = described;
  const { round } = position;
  const end = endsOf(described);
  const owner = position.players[Number(id)];
  const train = trainName(position, id);
  return [
    tile
      ? _("Play the {tile} on {train}, which ends in {end}.", { tile, train, end })
      : capitalised(_("{train}, which ends in {end}.", { train, end })),
    marked && _("It has a marker."),
    id === COMMUNITY && round.community_waits && _("It isn't open yet."),
    stillNeeded(round, id) || (round.open_doubles.includes(id) && _("Its double is open.")),
    owner &&
      ngettext("{name} holds {count} tile.", "{name} holds {count} tiles.", owner.tiles, {
        name: owner.name,
      }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.key in WAYS)) return;
  event.preventDefault();
  stepAmong(event, document.querySelector(".train.legal") ? ".train.legal" : ".train").focus();
}
