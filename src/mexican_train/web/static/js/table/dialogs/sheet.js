// What can be opened in the table's dialog. One that has lapsed has no content, and closes.

import { trainName } from "../../board/names.js";
import { wholeTrain } from "../../board/whole-train.js";
import { dialog } from "../../ui/dialog.js";
import { _, capitalised } from "../../ui/words.js";
import { confirmClaim } from "../claim.js";
import { latecomerForm } from "../lobby/join.js";
import { state, update } from "../state.js";
import { chat } from "./chat.js";
import { confirmEnd, confirmRemoval } from "./confirm.js";
import { log } from "./log.js";
import { numbers } from "./numbers.js";
import { people } from "./people.js";
import { seatLink } from "./seat-link.js";
import { settings } from "./settings.js";
import { standings } from "./standings.js";

/** @type {Record<string, (view: View, about: string) => [title: string, content: Child]>} */
const SHEETS = {
  scores: (view) => [_("Score sheet"), standings(view)],
  chat: (view) => [_("Chat"), chat(view, state.chat)],
  people: (view) => [_("People"), people(view)],
  link: (view) => [_("Seat link"), seatLink(view)],
  join: (view, offered) => [_("Join the match"), latecomerForm(view, offered)],
  claim: (_view, name) => confirmClaim(name),
  end: confirmEnd,
  remove: confirmRemoval,
  log: (view) => [_("This round"), log(view)],
  numbers: (view) => [_("Numbers played"), numbers(view)],
  settings: (view) => [_("Settings"), settings(view)],
  train: (view, id) => [capitalised(trainName(view, id)), wholeTrain(view, id)],
};

const close = () => update({ sheet: null });

/** @param {View} view */
export function sheet(view) {
  const open = state.sheet;
  if (!open) return dialog(null, close);
  const [title, content] = SHEETS[open.name](view, open.about ?? "");
  if (!content) return dialog(null, close);
  return dialog(
    { key: open.name, title, content, problem: state.isRefusal ? state.notice : "" },
    close,
  );
}
