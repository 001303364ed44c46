// @ts-check

// The keys of the case for a program that reads the keyboard: the few that it plays with, and
// for a listing the whole keyboard.

import { ownControl, placeButtons } from "./buttons.js";
import { refit } from "./display.js";
import { isPrompting } from "./keyboard.js";
import { program } from "./program.js";
/** @import { Control } from "./program.js" */

/** A program that tests for more keys than this, with Enter, is played on the whole keyboard. */
const mostGameKeys = 14;

/** The rows of characters, as they are plain, with Symbol, and with both Symbol and Caps. */
const letterRows = ["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];
const symbolRows = ["1234567890", "!@#$%&'()_", "<>;\"^-+=:", "£?/*,.©"];
const rareSymbolRows = [...symbolRows.slice(0, 3), "[]{}\\|~"];

const shifts = { Caps: false, Symbol: false };

/** @type {boolean | undefined} whether the player has opened the whole keyboard, or closed it */
let keyboardChoice;

export function showsWholeKeyboard() {
  if (!program().spectrum) return false;
  const onlyEnter = program().keys.length === 1;
  return keyboardChoice ?? (isPrompting() || onlyEnter || program().keys.length > mostGameKeys);
}

export function toggleWholeKeyboard() {
  keyboardChoice = !showsWholeKeyboard();
  refit();
}

/** A keyboard that was closed opens again for the next prompt. */
export function forgetClosedKeyboard() {
  if (keyboardChoice === false) keyboardChoice = undefined;
}

/**
 * @param {string} typed a KeyboardEvent.key
 * @returns {Control}
 */
function keyboardKey(typed, name = typed, label = name, span = 1) {
  return { id: name, name, label, key: program().translate(typed, "", false), row: 0, col: 0, rows: 0, cols: 0, holds: true, span };
}

/**
 * Returns a key that stays down until it is pressed again.
 * @param {keyof typeof shifts} name
 * @param {string} label
 * @returns {Control}
 */
function shiftKey(name, label) {
  const toggle = () => {
    shifts[name] = !shifts[name];
    placeButtons();
  };
  return { ...ownControl(name, toggle, label), selected: shifts[name], span: 1.5 };
}

/** @returns {Control[]} */
export function wholeKeyboard() {
  const symbols = shifts.Caps ? rareSymbolRows : symbolRows;
  const [digits, upper, middle, lower] = (shifts.Symbol ? symbols : letterRows)
    .map((row) => [...shifts.Caps ? row.toUpperCase() : row].map((char) => keyboardKey(char)));
  const arrows = Object.entries({ Left: "←", Down: "↓", Up: "↑", Right: "→" }).map(([name, label]) => keyboardKey("Arrow" + name, name, label));
  const rows = [
    digits,
    upper,
    [...middle, keyboardKey("Backspace", "Delete", "⌫")],
    [shiftKey("Caps", "Caps"), ...lower, keyboardKey("Escape", "Break", "Break", 1.5)],
    [shiftKey("Symbol", "Sym"), ...arrows, keyboardKey(" ", "Space", "Space", 2.5), { ...keyboardKey("Enter", "Enter", "Enter", 2), primary: true }],
  ];
  return rows.flatMap((row, keyRow) => row.map((key) => ({ ...key, keyRow })));
}
