// The length of a match, said no more exactly than it is known.

/** @param {number} minutes */
export function roughly(minutes) {
  if (minutes < 55) return `${minutes} minutes`;
  const quarters = minutes < 120 ? Math.round(minutes / 15) : 2 * Math.round(minutes / 30);
  const hours = `${Math.floor(quarters / 4)}${["", "¼", "½", "¾"][quarters % 4]}`;
  return hours === "1" ? "1 hour" : `${hours} hours`;
}
