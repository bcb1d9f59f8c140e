// The page of a person's devices. A link to it carries its secret after the #.

import { byId, render } from "../ui/dom.js";
import { start, watchLink } from "./actions.js";
import { overview } from "./overview.js";
import { drawWith, state } from "./state.js";
import { stepScreen } from "./steps.js";

const LOOK_EVERY_MS = 2000;

let wasAsked = false;

drawWith(() => {
  render(byId("app"), state.step ? stepScreen(state.step) : overview());
  // The secret stays until it is answered, so that a reload asks again.
  const isAnswered = state.step ? state.step.name !== "offer" : wasAsked;
  wasAsked = state.step?.name === "offer";
  if (isAnswered && location.hash) history.replaceState(null, "", location.pathname);
});

async function arrive() {
  state.step = null;
  wasAsked = false;
  await start();
}

addEventListener("hashchange", arrive);
setInterval(watchLink, LOOK_EVERY_MS);
arrive();
