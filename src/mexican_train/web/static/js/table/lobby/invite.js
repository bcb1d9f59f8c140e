// The three ways to bring a friend: a link, a code and a QR code.

import { h } from "../../ui/dom.js";
import { shareableLink } from "../../ui/link.js";
import { _, woven } from "../../ui/words.js";
import { setup, state } from "../state.js";

/** @param {View} view */
export function invitation({ code }) {
  const shut = state.tunnel?.whyShut && h("p.hint", { role: "status" }, state.tunnel.whyShut);
  if (setup.watchesTunnel && setup.localOnly) return shut;
  // A new address needs a new picture.
  const fresh = state.tunnel ? `?at=${encodeURIComponent(setup.origin)}` : "";
  const link = `${setup.origin}/t/${code}`;
  return h(
    "div.invite",
    null,
    h("img.qr", { src: `/t/${code}/qr.svg${fresh}`, alt: _("QR code of the invite link") }),
    h("p", null, _("Scan this, or enter the table code"), h("b.code", { id: "code" }, code)),
    shareableLink(_("Invite link"), link),
    shut,
    setup.localOnly &&
      h(
        "p.hint",
        null,
        woven(
          _(
            "Only this computer can reach the table. To let phones join, restart the game with {flag}. The table will still be here.",
          ),
          { flag: h("code", null, "--lan") },
        ),
      ),
  );
}
