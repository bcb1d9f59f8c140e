// Opens the camera. A file input does that over plain HTTP too.

// Outside what the page draws, so that news can't replace it while the camera is open.
const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
input.accept = "image/*,.heic,.heif";
input.setAttribute("capture", "environment");
document.body.append(input);

/** @param {(file: File) => void} use */
export function takePhoto(use) {
  input.value = ""; // or the same file twice would be no change
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}
