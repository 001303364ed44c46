// @ts-check

// Properties of the workbench's links, on programs and damage that are drawn from a fixed seed.

import { linkTo, readLink } from "../../../../assets/web/workbench/link.js";

let seed = 1985;
/** @param {number} n */
const below = (n) => (seed = seed * 48271 % 0x7fffffff) % n;
/** @type {<T>(list: T[]) => T} */
const oneOf = (list) => list[below(list.length)];

const pieces = ["10 PRINT ", "\n", '"', "\\", "%41", "#edit.", ".end", "£", "é", "😀", "\ud800", "\0", "\ufeff", "</script>", " "];
const someText = () => Array.from({ length: below(60) }, () => below(2) ? oneOf(pieces) : String(below(1e6))).join("");

/** @type {((link: string) => string)[]} what mail and chat programs do */
const handlings = [
  (link) => link,
  (link) => link.replace("#", "%23"),
  (link) => link.replace(/[-_.#]/g, (char) => "%" + char.charCodeAt(0).toString(16)),
  (link) => encodeURIComponent(link),
  (link) => link.replace(/(?<!%.?)(?=(?:.{60})+$)(?<=#.*)/g, oneOf(["\r\n> ", "=\r\n", "%0D%0A%3E%20", "\u200b", " "])),
  (link) => link + oneOf([".", ").", ">", "&utm_source=mail", "Thanks"]),
];

/** @type {((link: string, at: number) => string)[]} */
const damages = [
  (link, at) => link.slice(0, at),
  (link, at) => link.slice(0, at) + link.slice(at + 1 + below(9)),
  (link, at) => link.slice(0, at) + oneOf([..."Az0-_.#%"]) + link.slice(at + below(2)),
];

const refusal = /^This link (has been cut short|has been damaged|holds too much)/;

/** @returns {Promise<string>} the first property that fails, or "" */
export async function check() {
  for (let round = 0; round < 60; round++) {
    const file = below(2) ? { name: someText(), data: btoa(String(below(1e9))) } : undefined;
    const program = { name: someText(), text: someText(), file }, purpose = below(2) ? "edit" : "play";
    const link = await linkTo(program, purpose);
    /** @param {string} address */
    const outcome = (address) => readLink(address).then(
      (read) => !read ? "no link" : JSON.stringify([read.program, read.purpose]) === JSON.stringify([program, purpose]) ? "whole" : "changed",
      (error) => refusal.test(error.message) ? "refused" : error.message);

    const handled = oneOf(handlings)(oneOf(handlings)(link));
    if (await outcome(handled) !== "whole") return `${await outcome(handled)}: ${handled}`;

    const start = link.indexOf("#"), damaged = oneOf(damages)(link, start + below(link.length - start));
    if (!["whole", "refused", "no link"].includes(await outcome(damaged))) return `${await outcome(damaged)}: ${damaged}`;

    const odd = oneOf([null, 7, [], {}, ["a"]]);
    const misshapen = await linkTo({ ...program, ...oneOf([{ name: odd }, { text: odd }, { file: { name: "a", data: odd } }]) }, purpose);
    if (await outcome(misshapen) !== "refused") return `${await outcome(misshapen)}: ${misshapen}`;
  }
  return "";
}
