// Starts the table page.

import { stayConnected } from "../net/live.js";
import { byId, render } from "../ui/dom.js";
import { measure } from "./measure.js";
import { page } from "./page.js";
import { receive } from "./receive.js";
import { showSheet } from "./sheets/sheet.js";
import { drawWith, setup, state, update } from "./state.js";

const app = byId("app");

drawWith(() => {
  render(app, page());
  app.dataset.version = String(state.view.version);
  app.dataset.status = state.view.status;
  app.setAttribute("aria-busy", String(state.isSending));
  showSheet();
  measure();
});
addEventListener("resize", measure);
receive(setup.view);
stayConnected(`/tables/${setup.view.code}/live`, receive, (isOnline) => {
  if (isOnline !== state.isOnline) update({ isOnline });
});
