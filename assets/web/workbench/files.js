// @ts-check

// Programs from files, and to them.

import { ask } from "./core.js";
import { make } from "./dom.js";
/** @import { Program } from "./core.js" */

/** The same as listing.MaxSize. */
const largestFile = 16 << 20;

/** @param {Blob} blob @returns {Promise<string>} */
export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?(;base64,|$)/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/** @param {File} file */
export async function readFile(file) {
  if (file.size > largestFile) throw new Error(`${file.name} is too big: the limit is 16 MiB.`);
  return ask("open", { name: file.name, data: await toBase64(file) });
}

/** @param {string} name @param {BlobPart} content */
function download(name, content) {
  make("a", { href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })), download: name }).click();
}

/** @param {Program} program */
export const downloadListing = ({ name, text }) => download(name + ".bas", text);

/** @param {Program} program */
export const downloadTape = (program) => download(program.name + ".tap", fromBase64(ask("tape", program)));
