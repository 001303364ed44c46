// @ts-check

// The keys of the case for a program that reads the keyboard: the few that it plays with, and
// for a listing the whole keyboard.

/** A program that tests for more keys than this, with Enter, is played on the whole keyboard. */
const mostGameKeys = 14;

/** The keys that games steer with: up, left, down and right, or only left and right. */
const steeringKeys = [["up", "left", "down", "right"], [..."qoap"], [..."wasd"], [..."7568"], ["left", "right"], [..."op"], [..."58"], [..."zx"]];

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
 * Returns the App's Keys, with those that steer set out as they point. Among many keys, or
 * among other digits, such keys are more likely to be answers.
 * @returns {Control[]}
 */
function gameKeys() {
  const named = (/** @type {string} */ name) => appKeys.find((key) => key.name.toLowerCase() === name);
  const isMenu = (/** @type {string[]} */ names) => names.includes("5") && named("4") || appKeys.length > mostGameKeys;
  const names = steeringKeys.find((set) => set.every(named) && !isMenu(set)) ?? [];
  const steering = names.flatMap((name) => named(name) ?? []);
  const firstAcross = steering.length === 4 ? 1 : 0;
  return [...steering.map((key, i) => ({ ...key, keyRow: i < firstAcross ? 0 : 1 })), ...appKeys.filter((key) => !steering.includes(key))];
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
