// The record under review, and the place in it.

import { LONG_PATIENCE_MS, reasonOf, request } from "../net/api.js";
import { setup, state, update } from "../table/state.js";

export const review = {
  /** @type {Blob | null} */
  record: null,
  round: Number(location.hash.slice(1)) || 1,
  seat: setup.view.seat ?? 0,
  step: 0,
  /** @type {Steps | null} */
  steps: null,
  /** @type {RoundReview | null} */
  ratings: null,
  problem: "",
};

let latest = 0;

/** Look at another record, round or seat. @param {Partial<typeof review>} changes */
export async function open(changes) {
  const ticket = ++latest;
  const isSameRound = review.steps && !("record" in changes || "round" in changes);
  Object.assign(review, changes, { ratings: null, problem: "" });
  update();
  const { record, round, seat } = review;
  /** @param {string} part */
  const fetchPart = (part) =>
    request(
      "POST",
      `/reviews/${part}/upload?round=${round}&seat=${seat}`,
      record ?? {},
      LONG_PATIENCE_MS,
    );
  try {
    const steps = isSameRound ? review.steps : await fetchPart("steps");
    if (ticket !== latest) return;
    review.steps = steps;
    if (setup.view.code) history.replaceState(null, "", `#${round}`);
    goTo(isSameRound ? review.step : 0);
    const ratings = await fetchPart("ratings");
    if (ticket === latest) review.ratings = ratings;
  } catch (error) {
    if (ticket === latest) review.problem = reasonOf(error);
  }
  update();
}

/** Put the position before move `step` on the board. @param {number} step */
export function goTo(step) {
  const { steps, seat } = review;
  if (!steps) return;
  review.step = Math.max(0, Math.min(steps.history.length, step));
  const { round, turn, hands } = steps.steps[review.step];
  const players = steps.players.map((name, other) => ({
    ...NOBODY,
    name,
    marker: setup.view.players[other]?.marker ?? "penny",
    tiles: hands[other].length,
  }));
  const history = steps.history.slice(0, review.step);
  // Only at one's own table is a seat "you".
  const seats = setup.view.seats.includes(seat) ? [seat] : [];
  update({
    view: {
      ...state.view,
      players,
      round,
      turn,
      history,
      totals: steps.totals,
      seat,
      seats,
      legal: [],
    },
  });
}

/** @type {Omit<Player, "name" | "marker" | "tiles">} */
const NOBODY = {
  bot: null,
  auto_forced: false,
  presence: "here",
  absent: false,
  open: false,
  former: null,
  host: false,
};
