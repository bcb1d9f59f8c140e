// The page that prints a score sheet.

import { byId } from "../ui/dom.js";

const choices = /** @type {HTMLFormElement} */ (byId("choices"));
choices.onchange = () => location.replace(`/print?${query()}`);
byId("print").onclick = () => print();

function query() {
  const fields = [...choices.querySelectorAll("select")];
  return new URLSearchParams(fields.map(({ name, value }) => [name, value]));
}
