// @ts-check

// Programs from files, and to them.

import { fromBase64, toBase64 } from "../host/bytes.js";
import { download } from "../host/services.js";
import { ask } from "./core.js";
/** @import { Program } from "./core.js" */

/** The same as listing.MaxSize. */
const largestFile = 16 << 20;

/** @param {File} file */
export async function readFile(file) {
  if (file.size > largestFile) throw new Error(`${file.name} is too big: the limit is 16 MiB.`);
  return ask("open", { name: file.name, data: toBase64(new Uint8Array(await file.arrayBuffer())) });
}

/** @param {Program} program */
export const downloadListing = ({ name, text }) => download(name + ".bas", text);

/** @param {Program} program */
export const downloadTape = (program) => download(program.name + ".tap", fromBase64(ask("tape", program)));
