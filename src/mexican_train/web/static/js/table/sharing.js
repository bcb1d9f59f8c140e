// Keeps the invitation at the tunnel's address, and brings the tunnel's news to the table.

import { followTunnel, newsOf, whyShut } from "../sharing/news.js";
import { setup, update } from "./state.js";

followTunnel((sharing) => {
  const { invites_by } = sharing;
  Object.assign(setup, { origin: invites_by ?? location.origin, localOnly: !invites_by });
  update({ tunnel: { whyShut: whyShut(sharing), news: newsOf(sharing, setup.view.code) } });
});
