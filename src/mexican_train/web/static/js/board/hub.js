// The black octagonal hub with the engine in its centre, and the pile.

import { h, placed } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { _, ngettext } from "../ui/words.js";

// On a square of 90, corner to corner; half a tile is 20.
const OCTAGON = "M45 0L31.8 31.8 0 45-31.8 31.8-45 0-31.8-31.8 0-45 31.8-31.8z";

/** @param {Box} box @param {number} engine @param {boolean} isEmpty @param {boolean} isWide */
export function hub(box, engine, isEmpty, isWide) {
  const tile = `${engine}-${engine}`;
  const slots = Array.from({ length: 8 }, (_, side) =>
    h("path.slot", { d: "M38-10.5H32v21h6z", transform: `rotate(${22.5 + 45 * side})` }),
  );
  // A small hub gives its engine more of the room.
  const width = box.width * (isWide ? 0.5 : 0.62);
  const centre = {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - width / 2) / 2,
    width,
    height: width / 2,
  };
  const label = isEmpty
    ? _("The hub, waiting for the engine")
    : _("The hub, with the engine {tile}", { tile });
  return [
    h(
      "svg.hub",
      { viewBox: "-45 -45 90 90", style: placed(box), role: "img", "aria-label": label },
      h("path.body", { d: OCTAGON }),
      h("path.bevel", { d: OCTAGON, transform: `scale(${isWide ? 0.7 : 0.82})` }),
      isWide && slots,
      h("path.slot", { d: "M-24-12.5h48v25h-48z" }),
    ),
    !isEmpty && domino(tile, { key: tile, "data-tile": tile, style: placed(centre) }),
  ];
}

/** @param {Box} box @param {number} count */
export function pile(box, count) {
  const label = ngettext("The pile: {count} tile", "The pile: {count} tiles", count);
  const props = { class: { empty: !count }, style: placed(box), role: "img", "aria-label": label };
  return h("div.pile", props, h("small", null, _("Pile")), h("b", null, count));
}
