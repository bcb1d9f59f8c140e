// Choosing a preset and house rules, or reading the host's choice.

import { roughly } from "../../rules/length.js";
import { trouble } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { isSame, takeReplaced } from "../../ui/saved-rules.js";
import { undoable, undoOffer } from "../../ui/undo.js";
import { _, capitalised, ngettext, woven } from "../../ui/words.js";
import { ask } from "../actions.js";
import { differences } from "../dialogs/settings.js";
import { setup, state, update } from "../state.js";

/** @param {object} rules */
const send = (rules) => ask("PATCH", "", { rules });

/** The house rules that a whole set was last chosen over, here or on the rules page. */
let replaced = takeReplaced(state.view.code);

const past = undoable(async (/** @type {Rules} */ rules) => {
  if (await send(rules)) return;
  past.note(rules);
  update();
});
if (replaced) past.note(replaced);

/** A whole set takes the place of the table's rules. @param {object} chosen */
function replace(chosen) {
  const { rules } = state.view;
  if (!setup.presets.some((preset) => isSame(preset.rules, rules))) {
    past.forget();
    past.note(rules);
    replaced = rules;
  }
  send(chosen);
}

/** One option changes, and an undo would now lose it. @param {Rules} rules */
function amend(rules) {
  past.forget();
  send(rules);
}

/** Only a host in a lobby needs the form, so it is fetched then.
 * @type {typeof import("./house-rules.js") | "coming" | "failed" | null} */
let form = null;

/** @param {View} view */
function houseRules(view) {
  if (form === "failed") return trouble(_("The house rules didn't load."), () => location.reload());
  if (form && form !== "coming") return form.houseRules(view, setup, replace, amend);
  if (!form) {
    form = "coming";
    import("./house-rules.js")
      .catch(() => /** @type {const} */ ("failed"))
      .then((loaded) => {
        form = loaded;
        update();
      });
  }
  return null;
}

/** @param {View} view */
export function rulesCard(view) {
  const { code, rules, minutes, is_host: isHost } = view;
  const name = ngettext(
    "{preset}, {count} round.",
    "{preset}, {count} rounds.",
    rules.engines.length,
    { preset: capitalised(rules.preset) },
  );
  return h(
    "section.card",
    { key: "rules" },
    h("h2", null, _("Rules")),
    isHost ? presetChoices(rules, minutes) : h("p", null, h("b", null, name)),
    isHost &&
      replaced &&
      !isSame(replaced, rules) &&
      undoOffer(_("Your house rules were replaced."), past),
    differences(view),
    (!isHost || minutes.chosen !== minutes[rules.preset]) &&
      h("p.hint", null, _("This match takes about {time}.", { time: roughly(minutes.chosen) })),
    h("a.button", { href: `/t/${code}/rules` }, _("How to play")),
    // Last, so that nothing moves under a finger when it arrives.
    isHost && houseRules(view),
  );
}

/** @param {Rules} rules @param {Record<string, number>} minutes */
function presetChoices(rules, minutes) {
  const choices = setup.presets.map(({ name, about }) =>
    h(
      "label.choice",
      null,
      h("input", {
        type: "radio",
        name: "preset",
        checked: name === rules.preset,
        onchange: () => replace({ preset: name }),
      }),
      h(
        "span",
        null,
        woven(_("{preset} · about {time}"), {
          preset: h("b", null, capitalised(name)),
          time: roughly(minutes[name]),
        }),
        h("small", null, about),
      ),
    ),
  );
  return h("div", { role: "radiogroup", "aria-label": _("Preset") }, choices);
}
