// Showing what was understood of a sheet, and letting a person correct it, before it is a pad.

import { reasonOf, request } from "../net/api.js";
import { button, mainButton, toggle } from "../ui/controls.js";
import { byId, h, render } from "../ui/dom.js";
import { _, capitalised, ngettext, sentence } from "../ui/words.js";

/** @typedef {Record<string, string>} Choices */

const picker = /** @type {HTMLInputElement} */ (byId("file"));
/** What is on the screen, which is just what a pad would be made from. */
let shown = /** @type {{file: Blob, chosen: Choices, preview: SheetPreview} | null} */ (null);
let retry = /** @type {(() => void) | null} */ (null);
let isBusy = false;
let latest = 0;
/** @type {(path: string, file: Blob) => Promise<void>} */
let openPad;

/** @param {typeof openPad} open */
export function offerImport(open) {
  openPad = open;
  picker.onclick = () => {
    picker.value = ""; // so that the same file, once mended, can be chosen again
  };
  picker.onchange = async () => {
    if (!picker.files?.[0]) return;
    shown = null;
    await read(picker.files[0], {});
    picker.scrollIntoView({ block: "start" });
  };
}

/** @param {Choices} chosen */
function query(chosen) {
  return new URLSearchParams(Object.entries(chosen).map((pair) => ["choose", pair.join("=")]));
}

/** @param {Blob} file @param {Choices} chosen */
async function read(file, chosen) {
  const turn = ++latest;
  isBusy = true;
  retry = null;
  draw("");
  let problem = "";
  try {
    const preview = await request("POST", `/sheets/upload?${query(chosen)}`, file, 30000);
    if (turn === latest) shown = { file, chosen, preview };
  } catch (error) {
    problem = reasonOf(error);
    if (turn === latest) retry = () => read(file, chosen);
  }
  if (turn !== latest) return;
  isBusy = false;
  draw(problem);
}

/** A choice of tab or game starts afresh what lies within it. @param {Choices} more */
function choose(more) {
  if (!shown || isBusy) return;
  const { tab, players } = shown.chosen;
  const outer = "tab" in more ? {} : { tab, players };
  const kept = "tab" in more || "players" in more ? outer : shown.chosen;
  const pairs = Object.entries({ ...kept, ...more }).filter(([, answer]) => answer);
  read(shown.file, /** @type {Choices} */ (Object.fromEntries(pairs)));
}

async function makePad() {
  if (!shown) return;
  draw("");
  try {
    await openPad(`/pads/upload?${query(shown.chosen)}`, shown.file);
  } catch (error) {
    draw(reasonOf(error));
  }
}

/** @param {string} problem */
function draw(problem) {
  render(
    byId("preview"),
    shown
      ? understood(shown.preview, shown.chosen)
      : isBusy && h("p", null, _("Reading the sheet…")),
    h("p.problem", { role: "alert", key: "request" }, problem),
    retry && button(_("Try again"), retry),
    shown &&
      mainButton(_("Make the pad"), makePad, {
        disabled: isBusy || Boolean(retry) || !shown.preview.result || !shown.preview.is_settled,
      }),
  );
  byId("preview").setAttribute("aria-busy", String(isBusy));
}

/** @param {SheetPreview} preview @param {Choices} chosen */
function understood(preview, chosen) {
  const { result, notices, problem } = preview;
  const toCome = result?.to_come ?? 0;
  const players = preview.players_in === "rows" ? "columns" : "rows";
  return [
    h("h2", null, _("Is this right?")),
    h(
      "p.hint",
      null,
      _("Tap a letter or a number at the edge to leave that line out, or put it back."),
    ),
    grid(preview, chosen),
    h("button", { type: "button", onclick: () => choose({ players }) }, _("Swap rows and columns")),
    preview.questions.map((question) => ask(question, chosen)),
    problem && h("p.problem", { role: "alert" }, sentence(problem)),
    notices.length > 0 &&
      h(
        "ul.hint",
        null,
        notices.map((notice) => h("li", null, notice)),
      ),
    result && standings(result, preview.is_settled),
    toCome > 0 &&
      toggle(
        ngettext(
          "Carry on, with {count} more to play",
          "Carry on, with {count} more to play",
          toCome,
        ),
        chosen.over !== "yes",
        (isOn) => choose({ over: isOn ? "" : "yes" }),
      ),
  ];
}

/** @param {SheetPreview["questions"][number]} question @param {Choices} chosen */
function ask({ key, text, answers }, chosen) {
  const buttons = answers.map(([answer, wording]) => {
    const props = {
      "aria-pressed": chosen[key] === answer,
      onclick: () => choose({ [key]: answer }),
    };
    return h("button", { type: "button", ...props }, capitalised(wording));
  });
  return h(
    "div.question",
    { key },
    h("p", null, capitalised(text)),
    h("div.buttons", null, buttons),
  );
}

/** @param {SheetPreview} preview @param {Choices} chosen */
function grid({ columns, rows }, chosen) {
  /** @param {"row" | "column"} kind @param {string} key @param {[string, CellRole][]} cells */
  const edge = (kind, key, cells) => {
    const isIn = cells.some(([text, role]) => text && role !== "out");
    const answer = chosen[key] === "drop" ? "" : isIn ? "drop" : "keep";
    const label = {
      row: isIn ? _("Leave out row {key}", { key }) : _("Put back row {key}", { key }),
      column: isIn ? _("Leave out column {key}", { key }) : _("Put back column {key}", { key }),
    }[kind];
    const props = { type: "button", "aria-label": label, onclick: () => choose({ [key]: answer }) };
    return h("th", null, h("button", { ...props, class: { out: !isIn } }, key));
  };
  const top = columns.map((key, x) =>
    edge(
      "column",
      key,
      rows.map((row) => row.cells[x]),
    ),
  );
  const body = rows.map(({ key, cells }) => {
    const texts = cells.map(([text, role]) => h("td", { "data-role": role }, h("bdi", null, text)));
    return h("tr", { key }, edge("row", key, cells), texts);
  });
  const table = h("table", null, h("tbody", null, h("tr", null, h("td"), top), body));
  return h("div.understood", null, table);
}

/** @param {NonNullable<SheetPreview["result"]>} result @param {boolean} isSettled */
function standings({ players, totals, leavers, played }, isSettled) {
  const lines = players.map((name, n) =>
    h(
      "li",
      null,
      h("bdi", null, leavers.includes(n) ? _("{name} (left)", { name }) : name),
      " ",
      h("b", null, totals[n]),
    ),
  );
  const heading = isSettled
    ? ngettext("After {count} round", "After {count} rounds", played)
    : ngettext(
        "After {count} round, until you answer above",
        "After {count} rounds, until you answer above",
        played,
      );
  return [h("h3", null, heading), h("ul.read-totals", null, lines)];
}
