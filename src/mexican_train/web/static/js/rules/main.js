// Starts the rules page or the card: pictures, lengths, the way back and printing.

import { render } from "../ui/dom.js";
import { backToTable } from "../ui/way-back.js";
import { roughly } from "./length.js";
import { pieces } from "./pictures.js";

for (const picture of document.querySelectorAll("[data-pieces]")) {
  render(picture, pieces(picture.getAttribute("data-pieces") ?? ""));
}
for (const length of document.querySelectorAll("[data-minutes]")) {
  length.textContent = roughly(Number(length.getAttribute("data-minutes")));
}
const back = document.querySelector("[data-table]");
back?.setAttribute("href", backToTable(back.getAttribute("data-table") ?? ""));
document.getElementById("print")?.addEventListener("click", () => print());
