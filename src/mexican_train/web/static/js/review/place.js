// The reader's place, kept in the address and the history entry so that a reload finds it again.
// "#3" is round 3; "#3&seat=1&move=14&you=0" also says whose round, after how many moves, for whom.

/** @typedef {{round: number, seat?: number, move?: number, you?: number | "nobody", record?: Blob}} Place */

/** Safari refuses more than 100 changes to its history in 30 seconds, which scrubbing would make. */
const SETTLE_MS = 350;

let timer = 0;

/** @returns {Place} */
export function recallPlace() {
  clearTimeout(timer);
  const parts = new URLSearchParams(`round=${location.hash.slice(1)}`);
  /** @param {string} name */
  const number = (name) =>
    /^\d+$/.test(parts.get(name) ?? "") ? Number(parts.get(name)) : undefined;
  return {
    round: number("round") || 1,
    seat: number("seat"),
    move: number("move"),
    you: parts.get("you") === "nobody" ? "nobody" : number("you"),
    record: history.state?.file && new Blob([history.state.file]),
  };
}

/** @param {Place} place with a record only if it came from a file */
export function keepPlace({ round, record, ...rest }) {
  const parts = Object.entries(rest).filter(([, value]) => value !== undefined);
  const hash = [`#${round}`, ...parts.map((part) => part.join("="))].join("&");
  clearTimeout(timer);
  timer = setTimeout(async () => {
    history.replaceState(record ? { file: await record.arrayBuffer() } : null, "", hash);
  }, SETTLE_MS);
}
