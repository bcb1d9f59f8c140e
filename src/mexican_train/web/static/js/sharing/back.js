// A guest's way back in at a new address. The link's secret is after the #.

import { adopt } from "../devices/carried.js";
import { LONG_PATIENCE_MS, refusalOf, request } from "../net/api.js";
import { button, mainButton, trouble } from "../ui/controls.js";
import { byId, h, render } from "../ui/dom.js";
import { _ } from "../ui/words.js";

const secret = () => location.hash.slice(1);

/** @param {string} key @param {...Child} content */
const show = (key, ...content) => render(byId("app"), h("section.card", { key }, ...content));
/** @param {string} text */
const says = (text) => h("p", { role: "status" }, text);
const home = () => h("a.button", { href: "/" }, _("Go to the front page"));

function goIn() {
  const code = new URLSearchParams(location.search).get("to");
  location.replace(code ? `/t/${encodeURIComponent(code)}` : "/");
}

/** @param {() => Promise<unknown>} work which is safe to repeat */
async function attempt(work) {
  show("busy", says(_("One moment…")));
  try {
    await work();
  } catch (error) {
    const { status, message } = refusalOf(error);
    const spent = _("This link has been used, or is out of date. Ask your host for a new one.");
    if (status === 404) show("spent", says(spent), home());
    else show("trouble", trouble(message, arrive));
  }
}

const arrive = () =>
  attempt(async () => {
    /** @type {Api["Offer"]} */
    const offer = await request("POST", "/me/join/preview", { secret: secret() });
    // Anyone can make the other kinds, and their own page has the warning for them.
    if (offer.kind !== "return") location.replace(`/devices#${secret()}`);
    else if (offer.is_you) goIn();
    else ask(offer);
  });

/** @param {Api["Offer"]} offer */
function ask({ name, yours }) {
  const join = () =>
    attempt(async () => {
      adopt((await request("POST", "/me/join", { secret: secret() }, LONG_PATIENCE_MS)).settings);
      goIn();
    });
  const decline = () =>
    show("declined", says(_("Go back to the message, and tap the link by your own name.")), home());
  const merging = _(
    "Someone already plays on this device. Go on only if that is {name} too: the two can't be separated again.",
    { name },
  );
  show(
    "question",
    h("h2", null, _("Are you {name}?", { name })),
    yours.matches + yours.pads > 0 && h("p.problem", null, merging),
    h("div.buttons", null, button(_("No"), decline), mainButton(_("Yes, that's me"), join)),
  );
}

addEventListener("hashchange", arrive);
arrive();
