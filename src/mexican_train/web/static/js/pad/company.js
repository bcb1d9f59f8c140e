// The others: sharing the pad, saying who you are, joining late and leaving early.

import { button, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { shareableLink } from "../ui/link.js";
import { ask, setup, state, update } from "./state.js";

// The server gives a link on the network whenever it listens on one.
const isLocalOnly = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(setup.link).hostname);

/** @param {PadView} view */
export function sharing({ code, is_keeper: isKeeper, others_may_enter: isOpen }) {
  const sheet = `/api/pads/${code}/sheet`;
  const onerror = () => update({ problem: "The QR code didn't load. Close this and try again." });
  return [
    h("img.qr", { src: `/p/${code}/qr.svg`, alt: "QR code of the pad's link", onerror }),
    shareableLink("Link to follow this pad", setup.link),
    isLocalOnly &&
      h(
        "p.hint",
        null,
        "Only this computer can reach the pad. To let phones follow, restart the game with ",
        h("code", null, "--lan"),
        ". The pad will still be here.",
      ),
    isKeeper &&
      toggle("Let the others enter their own scores", isOpen, (isOn) =>
        ask("PATCH", "", { others_may_enter: isOn }),
      ),
    state.outbox.length > 0 &&
      h("p.problem", null, "Scores that aren't saved yet will be missing from a file or printout."),
    h(
      "div.buttons",
      null,
      h("a.button", { href: `${sheet}.csv`, download: true }, "CSV"),
      h("a.button", { href: `${sheet}.xlsx`, download: true }, "XLSX"),
      h("a.button", { href: `/p/${code}/print` }, "Print"),
    ),
  ];
}

/** @param {PadView} view */
export function whoAreYou({ players, player, is_keeper: isKeeper, others_may_enter: isOpen }) {
  if (isKeeper || !isOpen) return null;
  const choices = players.map(
    ({ name, is_claimed: isClaimed }, number) =>
      !isClaimed && button(`I am ${name}`, () => ask("POST", `/players/${number}/claim`)),
  );
  const question = player === null ? "Which player are you?" : `Not ${players[player].name}?`;
  return h(
    "details.card",
    { key: player === null, open: player === null },
    h("summary", null, question),
    h("div.buttons", null, choices),
  );
}

/** @param {PadView} view */
export function playerChanges({ players }) {
  const rows = players.map(({ name, has_left: hasLeft }, number) => {
    const id = `player-${number}`;
    /** @param {object} changes */
    const change = (changes) => ask("PATCH", `/players/${number}`, changes);
    const field = h("input", {
      id,
      "aria-label": `Player ${number + 1}`,
      maxlength: 24,
      value: document.activeElement?.id === id ? null : name,
      /** @param {{target: HTMLInputElement}} event */
      onchange: async ({ target }) => {
        if (!(await change({ name: target.value }))) target.value = name;
      },
    });
    const label = hasLeft ? "Is back" : "Has left";
    const props = {
      key: "leave",
      class: { leave: true },
      "aria-label": `${name} ${label.toLowerCase()}`,
    };
    return h(
      "div.row",
      { key: number },
      field,
      button(label, () => change({ has_left: !hasLeft }), props),
    );
  });
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = new FormData(event.target).get("name");
    if (await ask("POST", "/players", { name })) event.target.reset();
  };
  const field = h("input", { name: "name", required: true, maxlength: 24, autocomplete: "off" });
  return [
    rows,
    h(
      "form.row",
      { onsubmit },
      h("label.field", null, "Someone joining from the next round", field),
      h("button", null, "Add"),
    ),
  ];
}
