/** Files that the user chooses or saves. */
import { make } from "./dom.js";

/**
 * The bytes of the file that an input holds, if it holds one. Browsers refuse to read a file that
 * was saved again after it was chosen, and an upload would blame that on the network.
 * @param {HTMLInputElement} input
 * @returns {Promise<File | undefined>}
 */
export async function takeFile(input) {
  const file = input.files?.[0];
  if (!file) return undefined;
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    input.value = "";
    input.focus();
    throw new Error(`“${file.name}” has changed since you chose it. Choose it again.`);
  }
}

/** @type {(content: Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
