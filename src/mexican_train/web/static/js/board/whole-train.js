// One train, at its full length.

import { h } from "../ui/dom.js";
import { dominoRow } from "../ui/domino.js";
import { COMMUNITY } from "../ui/notation.js";
import { _, ngettext } from "../ui/words.js";

/** @param {{round: RoundView | null}} game @param {string} id */
export function wholeTrain({ round }, id) {
  const train = round?.trains.find((other) => other.id === id);
  if (!train) return null;
  const { tiles, end, marked } = train;
  const ofMarker = marked ? _("It has a marker, so it is open to all.") : _("It has no marker.");
  const access = id === COMMUNITY ? _("It is open to all.") : ofMarker;
  const extent = tiles.length
    ? ngettext("{count} tile, ending in {end}.", "{count} tiles, ending in {end}.", tiles.length, {
        end,
      })
    : _("No tiles yet: the first must match the {end}.", { end });
  return [h("p", null, `${extent} ${access}`), dominoRow(tiles)];
}
