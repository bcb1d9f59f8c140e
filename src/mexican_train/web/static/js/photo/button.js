// The Photo button. The dialog that it leads to is fetched apart from the page.

import { button } from "../ui/controls.js";
import { _ } from "../ui/words.js";
import { takePhoto } from "./camera.js";

/**
 * What a page wants a photo for. Its functions are asked afresh, as a pad's rules may change.
 * @typedef {object} Purpose
 * @property {string} title
 * @property {() => number} highest the set's highest number
 * @property {(tiles: string[]) => string} total
 * @property {(tiles: string[]) => string} confirmation the words on the button that accepts them
 * @property {(tiles: string[]) => void} accept
 * @property {(problem: string) => void} complain
 */

/** @type {Promise<typeof import("./check.js") | null> | undefined} */
let checker;

/** @param {Purpose} purpose */
export function photoButton(purpose) {
  // Now, since a browser that fails to fetch a module doesn't try again.
  checker ??= import("./check.js").catch(() => null);
  /** @param {File} file */
  const check = async (file) => {
    const loaded = await checker;
    if (loaded) loaded.checkPhoto(file, purpose);
    else purpose.complain(_("Part of this page didn't arrive. Reload it to use a photo."));
  };
  return button(_("Photo"), () => takePhoto(check));
}
