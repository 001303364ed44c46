// @ts-check

// Which keys the case shows for a game: its own, a joystick that the player chose, the whole
// keyboard, or a menu.

import { currentControls, ownControl } from "./buttons.js";
import { refit } from "./display.js";
import { isPrompting, type } from "./keyboard.js";
import { siteFolder } from "./machine.js";
import { padKeys } from "./pad.js";
import { program } from "./program.js";
import { readItem, writeItem } from "./services.js";
import { wholeKeyboard } from "./spectrum-keys.js";
/** @import { Control } from "./program.js" */

const storageKey = `${siteFolder}${document.title}.keys`;
const ownName = "This game", keyboardName = "All 40 keys";

/** @type {string | undefined} the name of what the player chose, once that has been read */
let chosen;
/** @type {boolean | undefined} whether the player has opened the whole keyboard for a while, or closed it */
let keyboardOpen;
/** @type {"joysticks" | "restart" | undefined} */
let menu;

function layouts() {
  const { keys, joysticks } = program();
  return keys.length > 0 ? [{ name: ownName, legend: "its own keys", keys }, ...joysticks] : joysticks;
}

/** Returns the layout to play with, or undefined for the whole keyboard. */
function chosenLayout() {
  chosen ??= readItem(storageKey) ?? ownName;
  return layouts().find(({ name }) => name === chosen);
}

/** Returns which keys the case shows, or undefined if they are a scene's controls. */
export function keysShown() {
  if (!program().spectrum) return program().keys.length > 0 && currentControls().length === 0 && !isPrompting() ? "pad" : undefined;
  return menu ?? (keyboardOpen ?? (isPrompting() || !chosenLayout()) ? "keyboard" : "pad");
}

/** @returns {Control[] | undefined} those keys */
export function gameKeys() {
  const { spectrum, keys } = program();
  switch (keysShown()) {
    case "pad": return padKeys((spectrum && chosenLayout() || { keys }).keys, spectrum);
    case "keyboard": return wholeKeyboard();
    case "joysticks": return joystickMenu();
    case "restart": return restartMenu();
  }
}

/** @param {"joysticks" | "restart"} [which] */
export function toggleMenu(which) {
  menu = menu === which ? undefined : which;
  refit();
}

export function toggleWholeKeyboard() {
  const open = keysShown() !== "keyboard";
  if (!open && !chosenLayout()) return toggleMenu("joysticks");
  [keyboardOpen, menu] = [open, undefined];
  refit();
}

/** A keyboard that was closed opens again for the next prompt. */
export function forgetClosedKeyboard() {
  if (keyboardOpen === false) keyboardOpen = undefined;
}

/**
 * Sets a menu out in two columns. Each item closes it.
 * @param {{name: string, legend: string, action: () => void, selected?: boolean, primary?: boolean}[]} items
 */
function menuKeys(items) {
  return items.map(({ action, ...item }, i) => ({
    ...ownControl(item.name, () => (action(), toggleMenu())), ...item, place: { x: i % 2, y: 1.4 * (i >> 1), w: 1, h: 1.4 }, look: "item",
  }));
}

function joystickMenu() {
  return menuKeys([...layouts(), { name: keyboardName, legend: "a keyboard" }].map((item) => ({
    ...item,
    selected: item.name === (chosenLayout()?.name ?? keyboardName),
    action() {
      [chosen, keyboardOpen] = [item.name, undefined];
      writeItem(storageKey, chosen);
    },
  })));
}

function restartMenu() {
  return menuKeys([
    { name: "Carry on", legend: "back to the game", action() {} },
    { name: "Start again", legend: "from the beginning", primary: true, action: () => type("F5") },
  ]);
}
