// What can be opened in the table's dialog.

import { dialog } from "../../ui/dialog.js";
import { capitalised } from "../../ui/words.js";
import { latecomerForm } from "../lobby/join.js";
import { trainName } from "../names.js";
import { state, update } from "../state.js";
import { chat } from "./chat.js";
import { confirmEnd, confirmRemoval } from "./confirm.js";
import { log } from "./log.js";
import { numbers } from "./numbers.js";
import { people } from "./people.js";
import { seatLink } from "./seat-link.js";
import { settings } from "./settings.js";
import { standings } from "./standings.js";
import { wholeTrain } from "./train.js";

/** @type {Record<string, (view: View, about: string) => [title: string, content: Child]>} */
const SHEETS = {
  scores: (view) => ["Score sheet", standings(view)],
  chat: (view) => ["Chat", chat(view)],
  people: (view) => ["People", people(view)],
  link: (view) => ["Seat link", seatLink(view)],
  join: (view) => ["Join the match", latecomerForm(view)],
  end: confirmEnd,
  remove: confirmRemoval,
  log: (view) => ["This round", log(view)],
  numbers: (view) => ["Numbers played", numbers(view)],
  settings: (view) => ["Settings", settings(view)],
  train: (view, id) => [capitalised(trainName(view, id)), wholeTrain(view, id)],
};

const close = () => update({ sheet: null });

/** @param {View} view */
export function sheet(view) {
  const open = state.sheet;
  if (!open) return dialog(null, close);
  const [title, content] = SHEETS[open.name](view, open.about ?? "");
  return dialog(
    { key: open.name, title, content, problem: state.isRefusal ? state.notice : "" },
    close,
  );
}
