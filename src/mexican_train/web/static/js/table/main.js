// Starts the table page.

import { stayConnected } from "../net/live.js";
import { showDialog } from "../ui/dialog.js";
import { byId, render } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { keepAwake, showTitle } from "./alerts.js";
import { claimSeat } from "./claim.js";
import { saved } from "./hand/saving.js";
import { settleFocus } from "./keyboard.js";
import { measure } from "./measure.js";
import { page } from "./page.js";
import { receive } from "./receive.js";
import { noteTiles } from "./slide.js";
import { drawWith, setup, state, update } from "./state.js";

const app = byId("app");
document.documentElement.classList.toggle("screen", setup.isScreen);

drawWith(() => {
  const focused = document.activeElement;
  const wasPlace = focused?.matches(".train.legal") ?? false;
  const slideTiles = noteTiles();
  render(app, page());
  // The board and the hand are laid out in code, so a change of size means drawing again.
  for (let tries = 0; tries < 4 && measure(); tries++) render(app, page());
  slideTiles();
  app.dataset.version = String(state.view.version);
  app.dataset.status = state.view.status;
  app.setAttribute("aria-busy", String(state.isSending));
  showDialog();
  showTitle(state.view);
  settleFocus(focused, wasPlace);
});
new ResizeObserver(() => update()).observe(app);
keepAwake();
ignoreDoubleTaps((tapped) => !!tapped.closest(".game") && !tapped.closest(".once"));
receive(setup.view);
if (!setup.isScreen) {
  claimSeat();
  saved(); // a hand arranged just before a reload
  addEventListener("hashchange", claimSeat);
}
stayConnected(
  `/tables/${setup.view.code}/live${setup.isScreen ? "?screen=true" : ""}`,
  receive,
  (isOnline) => {
    if (isOnline === state.isOnline) return;
    update({ isOnline });
    if (isOnline && !setup.isScreen) saved(); // a hand arranged while offline
  },
);
