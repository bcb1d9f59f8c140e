// Why a name was refused, under its field: a phone's keyboard covers the page's own notices.

import { h } from "../../ui/dom.js";
import { state, update } from "../state.js";

let refused = { field: "", why: "" };

/**
 * Send what is typed in `field`, and say whether that worked.
 * @param {HTMLElement} field @param {() => Promise<unknown>} send it gives notice of any failure
 */
export async function sendName(field, send) {
  refused = { field: "", why: "" };
  const hasWorked = Boolean(await send());
  // The tap that left the field may have closed its dialog.
  const isShownHere = !hasWorked && field.isConnected;
  if (isShownHere) refused = { field: field.id, why: state.notice };
  update(isShownHere ? { notice: "" } : {});
  if (isShownHere) field.scrollIntoView({ block: "center" });
  return hasWorked;
}

/** Call while drawing the field with that id. A fresh field starts with no problem. @param {string} id */
export function nameProblem(id) {
  if (refused.field === id && !document.getElementById(id)) refused = { field: "", why: "" };
  return refused.field === id && h("p.problem.name-problem", { role: "alert" }, refused.why);
}
