// The record under review, and the place in it.

import { LONG_PATIENCE_MS, refusalOf, request } from "../net/api.js";
import { byId } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { mostTelling } from "./overview.js";
import { keepPlace, recallPlace } from "./place.js";

/** @typedef {{record: Blob | null, round: number, seat: number, you: Reader}} Subject */
/** @typedef {number | "nobody" | "unknown"} Reader the seat of whoever is reading */

/** @type {{code: string, seats: number[], markers: string[]}} of the table, if there is one */
const { code, seats: ownSeats, markers } = JSON.parse(byId("setup").textContent ?? "");

/** What is on show. The steps and the ratings are always those of this round and seat. */
export const review = {
  code,
  markers,
  /** Only someone who holds one seat at this table is known without asking. */
  isKnown: ownSeats.length === 1,
  /** @type {Blob | null} */
  record: null,
  round: 1,
  seat: ownSeats[0] ?? 0,
  /** @type {Reader} */
  you: ownSeats.length === 1 ? ownSeats[0] : "unknown",
  step: 0,
  /** @type {Steps | null} */
  steps: null,
  /** @type {RoundReview | null} */
  ratings: null,
  /** @type {Subject | null} what will be on show once its round has come */
  coming: null,
  /** @type {{text: string, retry: (() => void) | null} | null} */
  problem: null,
  /** @type {string | null} the train that is open in the dialog */
  train: null,
};

let latest = 0;
/** Whether the step was chosen. Until then, the coach picks it once the round is rated. */
let isPlaced = false;
let draw = () => {};

/** @param {() => void} drawPage */
export function start(drawPage) {
  draw = drawPage;
  addEventListener("hashchange", resume);
  resume();
}

function resume() {
  const { round, seat = review.seat, move, you, record = review.record } = recallPlace();
  const reader = review.isKnown ? review.you : (you ?? review.you);
  if (code || record) open({ record, round, seat, you: reader }, move);
}

/** @param {string | null} train */
export function showTrain(train) {
  review.train = train;
  draw();
}

/** Look at another record, round or seat. @param {Partial<Subject>} changes
 * @param {number} [step] where to open it, if not on the decision that mattered most */
export async function open(changes, step) {
  const ticket = ++latest;
  const { record, round, seat, you } = { ...(review.coming ?? review), ...changes };
  const subject = { record, round, seat, you };
  const isSameRound = review.steps && record === review.record && round === review.round;
  Object.assign(review, { coming: subject, problem: null });
  draw();
  let missing =
    code || review.steps
      ? _("Round {round} can't be shown.", { round })
      : _("That file wasn't opened.");
  try {
    subject.record ??= await fetchRecord(code);
    const steps = isSameRound ? review.steps : await fetchPart("steps", subject);
    if (ticket !== latest) return;
    // An address can name a seat that this match lacks.
    if (!(seat in steps.players)) subject.seat = ownSeats[0] ?? 0;
    if (typeof you === "number" && !(you in steps.players)) subject.you = "unknown";
    const stays = isSameRound && isPlaced && seat === review.seat;
    const place = step ?? (stays ? review.step : undefined);
    Object.assign(review, subject, { steps, ratings: null, coming: null });
    isPlaced = place !== undefined;
    show(place ?? steps.history.length);
    if (subject.you === "unknown") return;
    missing = _("The decisions aren't rated.");
    const ratings = await fetchPart("ratings", subject);
    if (ticket !== latest) return;
    review.ratings = ratings;
    if (!isPlaced) goTo(mostTelling(ratings)?.index ?? review.step);
  } catch (error) {
    const { message, status } = refusalOf(error);
    if (ticket !== latest) return;
    // A record that is unfit stays so.
    const retry = [413, 422].includes(status) ? null : () => open(subject, step);
    Object.assign(review, { coming: null, problem: { text: `${missing} ${message}`, retry } });
  }
  draw();
}

/** The reader says who they are, and is shown their own round. @param {Reader} you */
export const introduce = (you) => open(typeof you === "number" ? { you, seat: you } : { you });

/** @param {string} code */
async function fetchRecord(code) {
  const record = await request("GET", `/tables/${code}/record`, undefined, LONG_PATIENCE_MS);
  return new Blob([JSON.stringify(record)]);
}

/** @param {"steps" | "ratings"} part @param {Subject} subject */
function fetchPart(part, { record, round, seat, you }) {
  const query = `round=${round}&seat=${seat}&named=${seat !== you}`;
  if (code && part === "ratings") {
    return request("GET", `/tables/${code}/ratings?${query}`, undefined, LONG_PATIENCE_MS);
  }
  return request("POST", `/reviews/${part}/upload?${query}`, record ?? {}, LONG_PATIENCE_MS);
}

/** Put the position before move `step` on the board. @param {number} step */
export function goTo(step) {
  isPlaced = true;
  show(step);
}

/** @param {number} step */
function show(step) {
  review.step = Math.max(0, Math.min(review.steps?.history.length ?? 0, step));
  const { record, round, seat, you, isKnown } = review;
  keepPlace({
    round,
    seat,
    move: isPlaced ? review.step : undefined,
    you: isKnown || you === "unknown" ? undefined : you,
    record: (!code && record) || undefined,
  });
  draw();
}
