// @ts-check

// The Spectrum's whole keyboard, on the case. Every key is down for as long as it is touched.

import { placeButtons } from "./buttons.js";
import { isPrompting } from "./keyboard.js";
import { program } from "./program.js";
/** @import { Control } from "./program.js" */

/** The rows, with a character for each key, and what each gives with SYMBOL SHIFT while a line is typed. */
const rows = ["1234567890", "qwertyuiop", "asdfghjkl", " zxcvbnm"];
const signs = ["!@#$%&'()_", "   <>[]©;\"", "~|\\{}^-+=", " :£?/*,."];

/** The keys in a wing. */
const across = 5;

/** The shift that was pressed for the next character of a line, so that one finger can type. */
let latched = "";

/**
 * @param {string} typed a KeyboardEvent.key
 * @returns {Control}
 */
export function keyboardKey(typed, name = typed, label = name) {
  return { id: name, name, label, key: program().translate(typed, "", false), row: 0, col: 0, rows: 0, cols: 0, holds: true };
}

/** @param {string} shift */
function latch(shift) {
  const was = latched;
  latched = shift === latched || !isPrompting() ? "" : shift;
  if (latched !== was) placeButtons();
}

/** @param {string} typed @param {string} name @param {string} label */
const shiftKey = (typed, name, label) => ({ ...keyboardKey(typed, name, label), selected: latched === typed, onPress: () => latch(typed) });

/** @param {string} char @param {string} sign */
function characterKey(char, sign) {
  const typed = { Shift: char.toUpperCase(), Alt: sign }[latched] || char;
  return { ...keyboardKey(typed), id: char, legend: typed === sign ? "" : sign, onPress: () => latch("") };
}

/** @type {(key: Control, col: number, y: number, span?: number) => Control} */
const at = (key, col, y, span = 1) => ({ ...key, place: { x: col / across, y, w: span / across, h: 1 }, look: "typing" });

/** @returns {Control[]} */
export function wholeKeyboard() {
  if (!isPrompting()) latched = "";
  const [digits, upper, middle, lower] = rows.map((row, y) =>
    [...row].flatMap((char, col) => char === " " ? [] : [at(characterKey(char, signs[y][col].trim()), col, y)]));
  const arrows = Object.entries({ Left: "←", Down: "↓", Up: "↑", Right: "→" }).map(([name, label], i) => at(keyboardKey("Arrow" + name, name, label), 1 + i, 4));
  return [
    ...digits, ...upper,
    ...middle, at(keyboardKey("Backspace", "Delete", "⌫"), 9, 2),
    at(shiftKey("Shift", "Caps Shift", "Caps"), 0, 3), ...lower, at(shiftKey("Alt", "Symbol Shift", "Symbol"), 8, 3, 2),
    at(keyboardKey("Escape", "Break"), 0, 4), ...arrows, at(keyboardKey(" ", "Space"), 5, 4, 3), at({ ...keyboardKey("Enter"), primary: true }, 8, 4, 2),
  ];
}
