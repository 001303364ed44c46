// @ts-check

// The keys of the case for a program that reads the keyboard: the few that it plays with, and
// for a listing the whole keyboard.

/** A program that tests for more keys than this, with Enter, is played on the whole keyboard. */
const mostGameKeys = 14;

/** The keys that games steer with: up, left, down and right. */
const crosses = [["up", "left", "down", "right"], [..."qoap"], [..."wasd"], [..."7568"]];

/** The rows of characters, as they are plain, with Symbol, and with both Symbol and Caps. */
const letterRows = ["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];
const symbolRows = ["1234567890", "!@#$%&'()_", "<>;\"^-+=:", "£?/*,.©"];
const rareSymbolRows = [...symbolRows.slice(0, 3), "[]{}\\|~"];

const shifts = { Caps: false, Symbol: false };

/** @type {boolean | undefined} whether the player has opened the whole keyboard, or closed it */
let keyboardChoice;

function showsWholeKeyboard() {
  if (!listing) return false;
  const onlyEnter = appKeys.length === 1;
  return keyboardChoice ?? (prompting !== noPrompt || listing.keys === "" && (onlyEnter || appKeys.length > mostGameKeys));
}

function toggleWholeKeyboard() {
  keyboardChoice = !showsWholeKeyboard();
  refit();
}

/** A keyboard that was closed opens again for the next prompt. */
function forgetClosedKeyboard() {
  if (keyboardChoice === false) keyboardChoice = undefined;
}

/**
 * Returns the App's Keys, with any four that steer set out as a cross. Among many keys, or
 * among other digits, four such keys are more likely to be answers.
 * @returns {Control[]}
 */
function gameKeys() {
  const named = (/** @type {string} */ name) => appKeys.find((key) => key.name.toLowerCase() === name);
  const names = crosses.find((cross) => cross.every(named) && !(cross.includes("5") && named("4")));
  if (!names || appKeys.length > mostGameKeys) return appKeys;
  const cross = names.flatMap((name) => named(name) ?? []);
  return [...cross.map((key, i) => ({ ...key, keyRow: Math.min(i, 1) })), ...appKeys.filter((key) => !cross.includes(key))];
}

/**
 * @param {string} typed a KeyboardEvent.key
 * @returns {Control}
 */
function keyboardKey(typed, name = typed, label = name, span = 1) {
  return { id: name, name, label, key: program.translate(typed, "", false), row: 0, col: 0, rows: 0, cols: 0, holds: true, span };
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
function wholeKeyboard() {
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
