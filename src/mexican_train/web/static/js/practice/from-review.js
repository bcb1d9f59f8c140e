// "Try it again", on a decision in a review.

import { _ } from "../ui/words.js";
import { opener } from "./opener.js";

/** One's own decision at a table comes from its log; any other, from the record.
 * @param {{code: string, isKnown: boolean, record: Blob | null, round: number, seat: number, you: unknown}} review
 * @param {number} index @param {() => void} redraw */
export function tryItAgain({ code, isKnown, record, round, seat, you }, index, redraw) {
  const asking =
    isKnown && seat === you
      ? { path: `/tables/${code}/retries`, body: { round, index } }
      : { path: `/retries/upload?round=${round}&index=${index}`, body: record ?? {} };
  return opener(_("Try it again"), asking, redraw);
}
