// A win's fanfare and its shower of paper, which lets every tap through.

import { tinted } from "../board/names.js";
import { h } from "../ui/dom.js";
import { sound } from "../ui/sounds.js";

const scraps = Array.from({ length: 56 }, (_each, index) => {
  const style = {
    ...tinted(index % 7),
    left: `${(index / 55) * 100}%`,
    "--drift": `${Math.random() * 24 - 12}vw`,
    "--spin": `${Math.random() * 1400 - 700}deg`,
    "animation-delay": `${Math.random() * 0.9}s`,
    "animation-duration": `${1.7 + Math.random() * 1.2}s`,
  };
  return h("i", { style });
});

let hasSounded = false;

export function celebration() {
  if (!hasSounded) sound("win");
  hasSounded = true;
  return h("div.confetti", { "aria-hidden": true }, scraps);
}
