// @ts-check

// One row of the editor's coloured copy.

import { make } from "./dom.js";
/** @import { Mistake } from "./core.js" */

/** @typedef {{from: number, to: number, kind: "mistaken" | "doubted" | "reached"}} Stretch a part of a row that is picked out */

/** The classes of listing.Tint. Any other tint is a keyword's code. */
const tintClasses = /** @type {Record<string, string>} */ ({ l: "line-number", n: "number", s: "string", r: "remark", " ": "" });
const thenTint = "\xCB";

/**
 * @param {string} text
 * @param {Mistake} mistake
 * @returns {Stretch}
 */
export function mistakenWord(text, { col, warning }) {
  const from = Math.max(0, Math.min(col, text.trimEnd().length - 1));
  return { from, to: from + (text.slice(from).match(/^(\w+|.)/u)?.[0].length ?? 0), kind: warning ? "doubted" : "mistaken" };
}

/**
 * Finds a statement, which ends at a colon or after THEN. One that is on a later row gives an empty stretch.
 * @param {string} text
 * @param {string} tints
 * @param {number} statement from 1
 * @returns {Stretch}
 */
export function statementOf(text, tints, statement) {
  const code = tints.replace(/[ l]/g, (tint, at) => tint === "l" ? " " : text[at]);
  const found = [...code.matchAll(new RegExp(`\\s*([^:${thenTint}]*${thenTint}*):?`, "gd"))][statement - 1];
  const [from, to] = found?.indices?.[1] ?? [0, 0];
  return { from, to, kind: "reached" };
}

/**
 * @param {string} text
 * @param {string} tints
 * @param {Stretch} [stretch]
 */
export function drawRow(text, tints, stretch) {
  /** @type {(start: number, end: number) => (Node | string)[]} */
  const tinted = (start, end) => [...tints.slice(start, end).matchAll(/(.)\1*/g)].map(({ 0: run, 1: tint, index }) => {
    const words = text.slice(start + index, start + index + run.length), className = tintClasses[tint] ?? "keyword";
    return className ? make("span", { className }, words) : words;
  });
  if (!stretch) return make("div", {}, ...tinted(0, text.length));
  const { from, to, kind } = stretch;
  return make("div", { className: kind }, ...tinted(0, from), make(kind === "reached" ? "mark" : "u", {}, ...tinted(from, to)), ...tinted(to, text.length));
}
