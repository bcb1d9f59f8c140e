// All of the table page that a round's first screen doesn't need.

export { afterDrawing } from "../company/company.js";
export { newsStrip, newTiles } from "../company/news.js";
export { reactionBar } from "../company/reactions.js";
export { missedSummary } from "../company/summaries.js";
export { sheet } from "./dialogs/sheet.js";
export { lobby } from "./lobby/lobby.js";
export { screenLobby } from "./lobby/screen.js";
export { matchResult } from "./result.js";
export { roundSummary } from "./summary.js";
