// A shared screen that opens the rules or a review must come back as one: the plain address
// would put its owner's hand in front of the room.

const FROM_SCREEN = "?from=screen";

/** @param {string} code @param {"rules" | "review" | "match"} page @param {boolean} isScreen */
export const awayFromTable = (code, page, isScreen) =>
  `/t/${code}/${page}${isScreen ? FROM_SCREEN : ""}`;

/** @param {string} code */
export const backToTable = (code) =>
  `/t/${code}${location.search === FROM_SCREEN ? "/screen" : ""}`;
