// The round in words, oldest first, so that a new line never moves what is being read.

import { h } from "../../ui/dom.js";
import { _ } from "../../ui/words.js";
import { tinted } from "../names.js";
import { story } from "../story.js";

/** @param {View} view */
export function log(view) {
  if (!view.round) return null;
  const { engine, finder } = view.round;
  const tile = `${engine}-${engine}`;
  const opening =
    finder === null
      ? _("The engine is the {tile}.", { tile })
      : _("{name} found the {tile}.", { name: view.players[finder].name, tile });
  const lines = story(view).map(({ text, past }) => h("li", { style: tinted(past.seat) }, text));
  return h("ol.log", { "data-start-at-end": true }, h("li", null, opening), lines);
}
