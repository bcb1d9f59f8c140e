// What the guide says before each move. table/guide.py has the deal and the moves.

import { _ } from "../ui/words.js";

/** A title and a text, by topic. @type {Record<string, (name: string) => [string, string]>} */
export const LESSONS = {
  engine: () => [
    _("The engine"),
    _(
      "The aim is to lay all your tiles. Trains start from the engine, the 12-12. Tap your lit 12-5, then the lit train.",
    ),
  ],
  watch: (name) => [_("Taking turns"), _("Now watch what {name} does.", { name })],
  own_train: () => [
    _("Your train"),
    _(
      "Each player builds a train, one tile a turn, and the numbers must match. Yours ends in 5, so lay your 5-2 on it.",
    ),
  ],
  community: () => [
    _("The community train"),
    _(
      "You have no 2 for your train. But anyone may play on the community train. Start it with your 12-3.",
    ),
  ],
  draw: () => [
    _("Drawing"),
    _(
      "Your train needs a 2 and the community train an 11. You have neither, so tap Draw to take a tile from the pile.",
    ),
  ],
  marker: () => [
    _("A marker"),
    _(
      "The 6-4 doesn't fit either, so tap Pass. That puts a marker on your train, which lets anyone play there.",
    ),
  ],
  marker_off: (name) => [
    _("Taking your marker off"),
    _("Your marker let {name} play on your train. Lay your 9-7 there, and the marker comes off.", {
      name,
    }),
  ],
  their_marker: (name) => [
    _("Someone else's marker"),
    _("{name} had to pass, so that train has a marker now. Use the chance: lay your 10-1 on it.", {
      name,
    }),
  ],
  double: () => [
    _("A double"),
    _(
      "A tile with two equal halves is a double, and gives you an extra play. Lay your 7-7 on your train.",
    ),
  ],
  cover: () => [
    _("Covering a double"),
    _("Nobody may play anywhere else until a double has a tile on it. Cover yours with the 7-4."),
  ],
  plan: () => [
    _("Planning a chain"),
    _(
      "Good players line up their tiles ahead. Tap the ringed button under your hand, which finds your longest train.",
    ),
  ],
  planned: () => [
    _("Planning a chain"),
    _(
      "That is a chain: each tile leads to the next. In a real game, plan one from the start. Now lay the 6-4 on your train.",
    ),
  ],
  follow_plan: () => [
    _("Following the chain"),
    _(
      "Without a marker, nobody else can play on your train and spoil your chain. Lay the 6-0: a blank half is a 0.",
    ),
  ],
  going_out: () => [
    _("Going out"),
    _(
      "Laying your last tile ends the round. Everyone else scores the dots, or pips, that they hold. Lay the 3-0!",
    ),
  ],
};
