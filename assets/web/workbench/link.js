// @ts-check

// A link that carries a program: ?workbench#edit.DATA.end, or the same with play. DATA is the
// program as JSON, deflated, in base64url. The last word shows that nothing was cut off, and
// keeps the data apart from whatever a sentence puts after the link.

import { deflate, fromBase64, inflate, toBase64 } from "../host/bytes.js";
/** @import { Program } from "./core.js" */

/** @typedef {"edit" | "play"} Purpose */

/** The length of address that HTTP asks every program to handle, in characters. */
const longestLink = 8000;
/** What a link may unpack to, in bytes. The listing of a full 48K is well within it. */
const mostUnpacked = 1 << 20;

/** The workbench's own address. */
export const home = new URL("?workbench", location.href).href;

/**
 * @param {Program} program
 * @param {Purpose} purpose
 * @returns {Promise<string>} "" if the program is too long for a link
 */
export async function linkTo({ name, text, file, fast }, purpose) {
  const json = new Blob([JSON.stringify({ name, text, file, fast })]);
  const data = toBase64(await deflate(json));
  const link = `${home}#${purpose}.${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.end`;
  return link.length <= longestLink && json.size <= mostUnpacked ? link : "";
}

/**
 * Reads an address, which a mail program may have escaped, or broken into quoted lines.
 * @param {string} address
 * @returns {Promise<{program: Program, purpose: Purpose, data: string} | undefined>} undefined if it carries no program
 */
export async function readLink(address) {
  const plain = address.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(/[^\w#.-]/g, "");
  const [, purpose, data, end] = plain.match(/#(edit|play)\.([\w-]*)(\.end)?/) ?? [];
  if (!purpose) return undefined;
  if (!end) throw new Error("This link has been cut short. Copy all of it, as far as “.end”.");
  const { name, text, file, fast } = await unpack(data).catch((error) => {
    throw error instanceof RangeError ? error : damaged();
  }) ?? {};
  if (![name, text, ...(file ? [file.name, file.data] : [])].every((value) => typeof value === "string")) throw damaged();
  const program = { name, text: text.replace(/\r\n?/g, "\n"), file: file ? { name: file.name, data: file.data } : undefined, fast: fast === true || undefined };
  return { program, purpose: /** @type {Purpose} */ (purpose), data };
}

const damaged = () => new Error("This link has been damaged on its way. Ask for it again, or for the program as a file.");

/**
 * Deflate packs about a thousand to one at best, so a link that is short enough is soon unpacked.
 * @param {string} data
 */
async function unpack(data) {
  const tooBig = new RangeError("This link holds too much for a listing. Ask for the program as a file.");
  if (data.length > longestLink) throw tooBig;
  const json = await inflate(new Blob([fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"))]));
  if (json.length > mostUnpacked) throw tooBig;
  return JSON.parse(new TextDecoder().decode(json));
}
