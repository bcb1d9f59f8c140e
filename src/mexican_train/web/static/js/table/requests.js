// Someone who has asked for a seat, as the host sees it: one tap gives them one.

import { seatPath } from "../net/seats.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../ui/words.js";
import { ask } from "./actions.js";

/** @param {View} view @param {View["requests"][number]} request */
export function seatRequest(view, request) {
  const { players, seats } = view;
  const spare = players.flatMap(({ bot, absent }, seat) =>
    (bot || absent) && !seats.includes(seat) && seat !== request.seat ? [seat] : [],
  );
  /** @param {number} seat @param {string} label */
  const offer = (seat, label) => {
    const { id } = players[seat];
    const admit = () => ask("POST", seatPath(seat, id, "/admit"), { request: request.id });
    return button(label, admit, { key: id, class: { primary: seat === request.seat } });
  };
  /** @param {number} seat */
  const offerSpare = (seat) => offer(seat, _("Give {name}'s seat", { name: players[seat].name }));
  /** @param {string} text @param {Child[]} offers */
  const told = (text, offers) => [h("p", null, text), h("div.answers", null, offers)];

  const { name, seat } = request;
  if (seat === null) {
    const text = spare.length
      ? _("{name} is asking for a seat.", { name })
      : _("{name} is asking for a seat, but every seat is in use.", { name });
    return told(text, spare.map(offerSpare));
  }
  const { name: holder, presence, former, bot, absent } = players[seat];
  if (former === name) {
    const text = presence
      ? _("{name} is asking for their seat back. {holder} has it now.", { name, holder })
      : _("{name} is asking for their seat back.", { name });
    return told(text, [offer(seat, _("Give it back")), spare.map(offerSpare)]);
  }
  if (!presence) return told(_("{name} is asking for a seat.", { name }), [offerSpare(seat)]);
  const isSpare =
    (bot || absent || (view.own_time && presence !== "here")) && !seats.includes(seat);
  const text = isSpare
    ? _("{name} is asking for {holder}'s seat, from another device.", { name, holder })
    : _("{name} is asking for {holder}'s seat, which is in use.", { name, holder });
  return told(text, isSpare ? [offerSpare(seat)] : []);
}
