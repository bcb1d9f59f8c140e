// One train, at its full length.

import { h } from "../../ui/dom.js";
import { dominoRow } from "../../ui/domino.js";
import { COMMUNITY } from "../../ui/notation.js";
import { counted } from "../../ui/words.js";

/** @param {View} view @param {string} id */
export function wholeTrain(view, id) {
  const train = view.round?.trains.find((other) => other.id === id);
  if (!train) return null;
  const marked = train.marked ? "It has a marker, so it is open to all." : "It has no marker.";
  const access = id === COMMUNITY ? "It is open to all." : marked;
  const extent = train.tiles.length
    ? `${counted(train.tiles.length, "tile")}, ending in ${train.end}`
    : `No tiles yet: the first must match the ${train.end}`;
  return [h("p", null, `${extent}. ${access}`), dominoRow(train.tiles)];
}
