// Starts the rules page or the card: pictures, lengths, the way back and printing.

import { render } from "../ui/dom.js";
import { backToTable } from "../ui/way-back.js";
import { _ } from "../ui/words.js";
import { roughly } from "./length.js";
import { drawPictures } from "./pictures.js";
import { scene } from "./scene.js";

drawPictures();
const overview = document.getElementById("overview");
if (overview) {
  const trains = ["6-1 1-4 right 4-0", "6-2 right 2-5 5-5", "6-3 3-1 right 1-2", "6-4 right 4-5"];
  const other = _("Another player");
  const north = overview.dataset.community === "none" ? other : _("Community train");
  const names = [other, _("You"), other, north];
  render(overview, scene("6-6", trains, names));
}
for (const length of document.querySelectorAll("[data-minutes]")) {
  length.textContent = roughly(Number(length.getAttribute("data-minutes")));
}
const back = document.querySelector("[data-table]");
back?.setAttribute("href", backToTable(back.getAttribute("data-table") ?? ""));
document.getElementById("print")?.addEventListener("click", () => print());
