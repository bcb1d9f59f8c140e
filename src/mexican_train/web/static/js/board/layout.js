// Where everything on the board goes: round the hub if there is room, else in compact lanes.

import { COMMUNITY } from "../ui/notation.js";
import { layLane } from "./branches.js";
import { ROW_PITCH, SHORTEST_ROW } from "./track.js";

/**
 * @typedef {import("./track.js").Piece} Piece
 * @typedef {import("./branches.js").Lane} Lane
 * @typedef {object} Band one train's part of the board
 * @property {Lane} train
 * @property {Box} box
 * @property {Box} plate where its name goes
 * @property {Piece[]} pieces
 * @property {import("./branches.js").Panel | null} panel where a train that branches has its open numbers
 * @property {number} hidden tiles that are not drawn
 * @property {Box} mark where they are counted
 * @property {string} rail an SVG path from the hub
 * @typedef {{isWide: boolean, unit: number, text: number, hub: Box, pile: Box, bands: Band[]}} Layout
 */

// The slots that a side's trains leave by, in degrees below the horizontal. Null: beside the hub.
const SLOTS = [
  [],
  [-67.5],
  [-67.5, 22.5],
  [-67.5, -22.5, 67.5],
  [-67.5, -22.5, 22.5, 67.5],
  [-67.5, -22.5, null, 22.5, 67.5],
];

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {Point} centre @param {number} width @param {number} height */
const around = ({ x, y }, width, height) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/**
 * @param {Lane[]} trains by seat, then the community's if there is one
 * @param {number} first the seat to put nearest the hand
 * @param {Size} size
 * @param {boolean} larger
 * @returns {Layout}
 */
export function layBoard(trains, first, { width, height }, larger) {
  const seats = trains.filter((train) => train.id !== COMMUNITY);
  const community = trains.slice(seats.length);
  const inTurn = [...seats.slice(first), ...seats.slice(0, first)];
  if (width >= 700 && height >= 88 * Math.ceil(trains.length / 2) && height >= 300) {
    const roomy = roundTheHub(inTurn, community, width, height, larger ? 1.25 : 1);
    if (larger || !hiddenIn(roomy)) return roomy;
    // Slightly smaller tiles often give every train another row.
    const snug = roundTheHub(inTurn, community, width, height, 0.8);
    return hiddenIn(snug) <= hiddenIn(roomy) / 2 ? snug : roomy;
  }
  return inLanes([...inTurn.slice(1), ...community, inTurn[0]], width, height);
}

/** @param {Layout} layout */
const hiddenIn = ({ bands }) => bands.reduce((sum, { hidden }) => sum + hidden, 0);

/** Clockwise from the bottom left. @param {Lane[]} inTurn @param {Lane[]} community
 * @param {number} width @param {number} height @param {number} scale @returns {Layout} */
function roundTheHub(inTurn, community, width, height, scale) {
  const onLeft = Math.min(4, Math.ceil((inTurn.length + community.length) / 2));
  const left = inTurn.slice(0, onLeft).reverse();
  const right = inTurn.slice(onLeft);
  right.splice(right.length === 4 ? 2 : right.length, 0, ...community);

  const text = clamp(Math.min(width / 80, height / 34), 14, 44);
  const gap = text / 2;
  const plateHeight = text * 1.8;
  const lowest = (height - gap) / Math.max(left.length, right.length) - gap;
  const unit = Math.min(
    (lowest - plateHeight) / 2.25,
    Math.max(24, Math.max(26, width / 38) * scale),
    height / 12.5,
  );
  const centre = { x: width / 2, y: height / 2 };
  const reach = 4.3 * unit;

  /** @param {Lane[]} side @param {number} sign -1 for the left */
  const laySide = (side, sign) =>
    side.map((train, index) => {
      const pitch = (height - gap) / side.length;
      const x = sign > 0 ? centre.x + reach : gap;
      const box = { x, y: gap + index * pitch, width: centre.x - reach - gap, height: pitch - gap };
      const room = box.height - plateHeight;
      const rows = Math.max(1, Math.floor(room / (ROW_PITCH * unit) - 0.05));
      const top = box.y + plateHeight + (rows > 1 ? 1.08 * unit : room / 2 - 1);
      const start = { x: centre.x + sign * (reach + gap), y: top };
      const track = { start, length: box.width - 2 * gap, rows, leftwards: sign < 0, unit };
      const slot = SLOTS[side.length][index];
      const inSlot = slot === null ? [] : train.tiles.slice(0, 1);
      const strip = { y: box.y + plateHeight, height: room - 4 };
      const { pieces, hidden, panel } = layLane(train, inSlot.length, track, 2.6 * text, strip);

      const angle = ((slot ?? 0) * Math.PI) / 180;
      /** @param {number} units from the centre */
      const out = (units) => ({
        x: centre.x + sign * units * unit * Math.cos(angle),
        y: centre.y + units * unit * Math.sin(angle),
      });
      const degrees = (sign > 0 ? 360 + (slot ?? 0) : 180 - (slot ?? 0)) % 360;
      const quarter = Math.round(degrees / 90);
      const [long, tall] = quarter % 2 ? [unit, 2 * unit] : [2 * unit, unit];
      const lie = { heading: quarter % 4, tilt: degrees - 90 * quarter };
      pieces.unshift(...inSlot.map((tile) => ({ tile, ...lie, ...around(out(2.6), long, tall) })));
      const bend = { x: start.x - sign * 2 * unit, y: start.y };
      return {
        train,
        box,
        plate: { ...box, height: plateHeight },
        pieces,
        hidden,
        panel,
        mark: around({ x: start.x + sign * 1.2 * text, y: start.y }, 2.3 * text, 1.5 * text),
        rail:
          slot === null
            ? curve(out(2.7), out(3.4), { x: start.x - unit, y: start.y }, start)
            : `${curve(out(3.4), out(4.1), Math.abs(slot) > 45 ? bend : start, start)}M${at(out(1.8))}L${at(out(3.4))}`,
      };
    });

  const pileY = Math.min(height - gap - 1.5 * text, centre.y + 7 * unit);
  return {
    isWide: true,
    unit,
    text,
    hub: around(centre, 4.5 * unit, 4.5 * unit),
    pile: around({ x: centre.x, y: pileY }, 4.4 * text, 2.4 * text),
    bands: [...laySide(left, -1), ...laySide(right, 1)],
  };
}

/** @param {Lane[]} trains @param {number} width @param {number} height @returns {Layout} */
function inLanes(trains, width, height) {
  const gap = 3;
  const fitsOneColumn = (height - gap) / trains.length >= 44 + gap;
  const fitsTwo = (height - gap) / Math.ceil((trains.length + 1) / 2) >= 44 + gap || width < 520;
  const columns = fitsOneColumn ? 1 : fitsTwo ? 2 : 3;
  // In one column the hub stands beside the lanes; in more it takes a cell of its own.
  const rows = Math.ceil((trains.length + Number(columns > 1)) / columns);
  const hubSide = columns > 1 ? 0 : clamp(width * 0.15, 50, 90);
  const margin = columns > 1 ? gap : hubSide + 14;
  const across = (width - margin) / columns;
  const down = Math.min(150, (height - gap) / rows);
  const top = (height + gap - down * rows) / 2;
  /** @param {number} index */
  const cell = (index) => ({
    x: margin + (index % columns) * across,
    y: top + Math.floor(index / columns) * down,
    width: across - gap,
    height: down - gap,
  });

  const text = columns > 1 || down < 56 ? 13 : 14;
  const plateOnTop = down >= 76;
  const plateHeight = plateOnTop ? 22 : 0;
  // A tall lane has room for a second row if its tiles are a little smaller.
  const largest = down >= 142 ? 26 : 30;
  /** @param {number} least width of a name plate that stands before the tiles */
  const share = (least) => {
    const plateWidth = plateOnTop ? 4 : clamp(across * 0.34, least, 120);
    const length = across - gap - plateWidth - 4;
    const unit = Math.min((down - gap - plateHeight - 4) / 2, length / SHORTEST_ROW, largest);
    return { plateWidth, length, unit };
  };
  const spare = cell(0);
  const hubSize = hubSide || Math.min(spare.height, spare.width * 0.45);
  const hubAt = hubSide
    ? { x: 3 + hubSide / 2, y: height / 2 }
    : { x: spare.x + spare.width * 0.25, y: spare.y + spare.height / 2 };

  const bands = trains.map((train, index) => {
    const box = cell(rows * columns - trains.length + index);
    const { plateWidth, length, unit } = share(train.id === COMMUNITY ? 80 : 64);
    const laneRows = Math.max(1, Math.floor((box.height - plateHeight - 4) / (ROW_PITCH * unit)));
    const used = (laneRows - 1) * ROW_PITCH * unit;
    const start = { x: box.x + plateWidth, y: box.y + (box.height + plateHeight - used) / 2 };
    const markWidth = length > 8 * unit ? 2.4 * text : 0;
    const track = { start, length, rows: laneRows, leftwards: false, unit };
    const strip = { y: box.y + plateHeight + 2, height: box.height - plateHeight - 4 };
    const edge = { x: box.x, y: start.y };
    return {
      train,
      box,
      plate: plateOnTop ? { ...box, height: plateHeight } : { ...box, width: plateWidth },
      ...layLane(train, 0, track, markWidth, strip),
      mark: { x: start.x, y: start.y - 10, width: Math.max(0, markWidth - 3), height: 20 },
      rail: hubSide ? curve(hubAt, { ...hubAt, x: edge.x }, { ...edge, x: edge.x - 20 }, edge) : "",
    };
  });
  const pileAt = hubSide
    ? { x: 23, y: height - 25 }
    : { ...hubAt, x: spare.x + spare.width * 0.72 };
  const hub = around(hubAt, hubSize, hubSize);
  const pile = around(pileAt, hubSide ? 36 : 52, 32);
  return { isWide: false, unit: share(64).unit, text, hub, pile, bands };
}

/** @param {Point} point */
const at = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @param {Point} from @param {...Point} through two handles, then the end */
const curve = (from, ...through) => `M${at(from)}C${through.map(at).join(" ")}`;
