// All of the table page that a round's first screen doesn't need.

export { sheet } from "./dialogs/sheet.js";
export { lobby } from "./lobby/lobby.js";
export { screenLobby } from "./lobby/screen.js";
export { matchResult } from "./result.js";
export { roundSummary } from "./summary.js";
