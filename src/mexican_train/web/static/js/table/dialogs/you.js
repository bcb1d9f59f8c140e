// A player's own name and marker.

import { h } from "../../ui/dom.js";
import { marker } from "../../ui/markers.js";
import { changeSeat } from "../actions.js";
import { tinted } from "../names.js";

const MARKERS = { penny: "Penny", nickel: "Nickel", paper: "Paper", train: "Toy train" };

/** For everyone on this device. @param {View} view */
export function namesAndMarkers(view) {
  return view.seats.map((seat) => h("div.fields", { key: seat }, nameAndMarker(view, seat)));
}

/** @param {View} view @param {number} seat */
function nameAndMarker({ players }, seat) {
  const { name, marker: chosen } = players[seat];
  const field = h("input", {
    id: `name-${seat}`,
    maxlength: 24,
    value: document.activeElement?.id === `name-${seat}` ? null : name,
    /** @param {{target: HTMLInputElement}} event */
    onchange: async ({ target }) => {
      // While it has the focus, drawing the page leaves the field alone.
      if (!(await changeSeat({ name: target.value }, seat))) target.value = name;
    },
  });
  const choices = Object.entries(MARKERS).map(([kind, label]) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": kind === chosen,
        onclick: () => changeSeat({ marker: /** @type {Player["marker"]} */ (kind) }, seat),
      },
      marker(kind),
      label,
    ),
  );
  return [
    h("label.field", { key: "name" }, "Your name at this table", field),
    h(
      "div.field",
      { key: "marker", role: "group", "aria-label": "Your marker" },
      "Your marker",
      h("div.markers", { style: tinted(seat) }, choices),
    ),
  ];
}
