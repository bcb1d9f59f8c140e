// Copying text. Over plain HTTP there is no `navigator.clipboard`, so we fall back on a selection.

/** @param {HTMLInputElement} field @returns {Promise<boolean>} whether it worked */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
