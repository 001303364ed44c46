// @ts-check

// Where each key goes on the case. Keys keep their order, and all of them stay in sight.

import { controlOf } from "./buttons.js";
import { element, machine } from "./machine.js";
/** @import { Control, Place } from "./program.js" */

/** The least that a finger needs each way, in CSS pixels. */
const fingerSize = 44;
/** Keys share the case's height, within these limits. Only at the least does the case scroll. */
const lowestKey = 26, tallestKey = 74;
/** The widest that a thumb can reach across, and the room that two wings leave beside the picture. */
const widestWing = 230, wingGap = 8;
/** The most keys in a row, on a case with room to spare. */
const roomyRow = 5;

/**
 * A row of keys, each with its width in CSS pixels.
 * @typedef {{key: HTMLButtonElement, width: number}[]} KeyRow
 */

/** @param {HTMLButtonElement} key */
const controlOfKey = (key) => /** @type {Control} */ (controlOf.get(key));

/** @param {HTMLButtonElement} key */
function kindOfKey(key) {
  const { label } = controlOfKey(key);
  if (label.length > 2) return "word";
  return /\d/.test(label) ? "digit" : "character";
}

/**
 * Returns the least width of a key. Its label may take two lines, but is not broken inside a word.
 * @param {HTMLButtonElement} key
 * @param {number} em the size of the type
 */
function leastWidth(key, em) {
  const { label } = controlOfKey(key);
  const letters = Math.max(label.length / 2 + 1, ...label.split(" ").map((word) => word.length));
  return kindOfKey(key) === "word" ? Math.max(fingerSize, 12 + 0.8 * em * letters) : fingerSize;
}

/**
 * Splits a list where its neighbours differ.
 * @template T
 * @param {T[]} list
 * @param {(item: T) => string | number | undefined} kind
 */
function runsOf(list, kind) {
  /** @type {T[][]} */
  const runs = [];
  list.forEach((item, i) => {
    if (i === 0 || kind(item) !== kind(list[i - 1])) runs.push([]);
    runs[runs.length - 1].push(item);
  });
  return runs;
}

/** @param {KeyRow} row */
const widthOfRow = (row) => row.reduce((sum, { width }) => sum + width, 0);

/** @param {KeyRow} row @param {number} factor @returns {KeyRow} */
const stretchRow = (row, factor) => row.map(({ key, width }) => ({ key, width: width * factor }));

/**
 * Gives digits, other characters and words even rows of their own.
 * @param {KeyRow} keys at their least widths
 * @param {number} room the case's width
 * @param {number} most keys in a row
 */
function rowsByKind(keys, room, most) {
  return runsOf(keys, ({ key }) => kindOfKey(key)).flatMap((run) => {
    const fitting = Math.max(1, Math.min(most, Math.floor(room / Math.max(...run.map(({ width }) => width)))));
    const perRow = Math.ceil(run.length / Math.ceil(run.length / fitting));
    const width = room / Math.max(perRow, Math.min(fitting, 2));
    return runsOf(run, (item) => Math.floor(run.indexOf(item) / perRow)).map((row) => row.map(({ key }) => ({ key, width })));
  });
}

/**
 * Fills each row, as words fill the lines of a paragraph.
 * @param {KeyRow} keys at their least widths
 * @param {number} room
 */
function fullRows(keys, room) {
  /** @type {KeyRow[]} */
  const rows = [];
  for (const item of keys) {
    if (rows.length === 0 || widthOfRow(rows[rows.length - 1]) + item.width > room) rows.push([]);
    rows[rows.length - 1].push(item);
  }
  return rows.map((row) => stretchRow(row, Math.min(2, room / widthOfRow(row))));
}

/** @param {HTMLButtonElement} key @param {...number} box its left, top, width and height */
function putKey(key, ...box) {
  const [left, top, width, height] = box.map((length) => length + "px");
  Object.assign(key.style, { left, top, width, height });
  key.classList.toggle("short", kindOfKey(key) !== "word");
}

/**
 * Puts keys that have places of their own in the two wings, which lie together or on each side of the picture.
 * @param {HTMLButtonElement[]} keys
 */
export function arrangeWings(keys) {
  const holder = element("keys"), room = holder.clientWidth, height = holder.clientHeight;
  const wing = Math.min(widestWing, (room - (machine.dataset.case === "around" ? element("border").offsetWidth + wingGap : 0)) / 2);
  const places = keys.map((key) => /** @type {Place} */ (controlOfKey(key).place));
  const rows = Math.max(...places.map(({ y, h }) => y + h)), pitch = Math.min(height / rows, 0.37 * wing);
  places.forEach(({ x, y, w, h }, i) => {
    const left = x + w / 2 < 1 ? x * wing : room - (2 - x) * wing;
    putKey(keys[i], left, (height - rows * pitch) / 2 + y * pitch, w * wing, h * pitch);
  });
  holder.classList.remove("long");
}

/**
 * Puts keys in centred rows, in the roomiest way that leaves each the height of a finger.
 * @param {HTMLButtonElement[]} keys
 */
export function arrangeKeys(keys) {
  const holder = element("keys"), style = getComputedStyle(holder);
  const room = holder.clientWidth, height = holder.clientHeight, em = parseFloat(style.fontSize);
  const loose = keys.map((key) => ({ key, width: leastWidth(key, em) }));
  const ways = [rowsByKind(loose, room, roomyRow), rowsByKind(loose, room, Infinity), fullRows(loose, room)];
  const rows = ways.find((way) => way.length * fingerSize <= height) ?? ways[ways.length - 1];

  const narrowest = Math.max(fingerSize, Math.min(...rows.flat().map(({ width }) => width)));
  const pitch = Math.max(lowestKey, Math.min(tallestKey, 1.2 * narrowest, height / rows.length));
  rows.forEach((row, i) => {
    const top = Math.max(0, height - rows.length * pitch) / 2 + i * pitch;
    let left = (room - widthOfRow(row)) / 2;
    for (const { key, width } of row) {
      putKey(key, left, top, width, pitch);
      left += width;
    }
  });
  holder.classList.toggle("long", rows.length * pitch > height + 1);
}
