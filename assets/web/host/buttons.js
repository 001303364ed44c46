// @ts-check

// Each control has one real button: a clear one over the picture, or a rubber key on the case.

import { showSwitches } from "./case.js";
import { gameKeys } from "./choice.js";
import { send } from "./clock.js";
import { cellSize, isCased, refit, screenHeight, screenWidth } from "./display.js";
import { escKey, offerBack } from "./history.js";
import { isPrompting, promptKeys, showField, typesOnCase } from "./keyboard.js";
import { arrangeKeys, arrangeWings } from "./keypad.js";
import { canvas, element } from "./machine.js";
import { program } from "./program.js";
/** @import { Control } from "./program.js" */

/** A scene that asks for no keys has all of its controls on the case, if they are this few. */
const mostKeys = 12;

/** @type {Control[]} */
let controls = [];
/** @type {WeakMap<Element, Control>} */
export const controlOf = new WeakMap();

export const currentControls = () => controls;

/** The control whose button the program believes to have the focus. */
let focusTold = "";

/** @param {Control[]} now */
export function showControls(now) {
  controls = now;
  offerBack(controls.some((c) => c.key === escKey && !c.disabled));
  refit();
}

/**
 * Makes a control that is not the program's.
 * @param {string} name
 * @param {() => void} action
 * @returns {Control}
 */
export const ownControl = (name, action, label = name) => ({ id: name, name, label, key: 0, row: 0, col: 0, rows: 0, cols: 0, action });

/**
 * Presses a control.
 * @param {Control} control
 */
export function activate(control) {
  if (control.action) control.action();
  else if (control.rows === 0) program().press(control.key, false);
  else program().click(control.row + (control.rows >> 1), control.col + (control.cols >> 1), true);
  control.onPress?.();
}

export function placedKeys() {
  return [...element("case").querySelectorAll("button")].map((button) => {
    const { id, disabled } = /** @type {Control} */ (controlOf.get(button));
    return { id, disabled, box: button.getBoundingClientRect() };
  });
}

/** Tells the program where Tab has gone, so that it highlights what Enter will press. */
export function onFocus() {
  queueMicrotask(() => {
    const id = controlOf.get(/** @type {Element} */ (document.activeElement))?.id ?? "";
    if (id !== focusTold) send(() => program().focus(focusTold = id));
  });
}

/**
 * Adds to a scene's keys those for playing or for typing, unless it has a control of that name.
 * @param {Control[]} own
 * @param {Control[]} offered
 */
function withOtherKeys(own, offered) {
  const isNew = (/** @type {Control} */ key) => !offered.some((c) => c.name.toLowerCase() === key.name.toLowerCase());
  if (typesOnCase()) return [...own, ...promptKeys().filter(isNew)];
  return [...(isPrompting() ? promptKeys() : program().keys).filter(isNew), ...own];
}

export function placeButtons() {
  const cased = isCased();
  const offered = controls.filter((c) => !c.minor || c.pad && cased);
  const all = !offered.some((c) => c.pad) && offered.length + program().keys.length <= mostKeys;
  const onCase = (/** @type {Control} */ c) => c.rows === 0 || cased && (c.pad || all);
  const asInPicture = (/** @type {Control} */ a, /** @type {Control} */ b) =>
    Number(a.rows === 0) - Number(b.rows === 0) || a.row - b.row || a.col - b.col;
  const placed = cased ? gameKeys() : undefined;
  const keys = placed ?? withOtherKeys(offered.filter(onCase).sort(asInPicture), offered);
  showSwitches();

  const focused = document.activeElement;
  const hadFocus = focused !== null && focused.matches("#overlay button, #keys button");
  const spare = [...document.querySelectorAll("#overlay button, #keys button")];
  const overlaid = fill(element("overlay"), offered.filter((c) => !onCase(c)), spare).map(coverArea);
  const rubber = fill(element("keys"), keys, spare), buttons = [...overlaid, ...rubber];
  for (const button of spare) button.remove();
  if (placed) arrangeWings(rubber);
  else if (cased) arrangeKeys(rubber);
  else for (const key of rubber) key.removeAttribute("style");
  showField();
  if (hadFocus) {
    const highlighted = buttons.find((button) => controlOf.get(button)?.focused);
    (highlighted ?? buttons.find((button) => button === focused) ?? canvas).focus({ preventScroll: true });
    onFocus(); // its button may have passed to another control
  }
}

/**
 * Gives each control a button in a parent, in order. A control keeps the button that it had,
 * even under a new name, so that the focus and a screen reader's place stay on it.
 * @param {HTMLElement} parent
 * @param {Control[]} wanted
 * @param {Element[]} spare the old buttons; those that are used again are taken out
 */
function fill(parent, wanted, spare) {
  /** @param {(old: Control) => boolean} same */
  const reuse = (same) => {
    const i = spare.findIndex((button) => same(/** @type {Control} */ (controlOf.get(button))));
    return i < 0 ? undefined : spare.splice(i, 1)[0];
  };
  const buttons = wanted
    .map((c) => reuse((old) => old.id === c.id))
    .map((found, i) => {
      const c = wanted[i];
      found ??= reuse((old) => old.rows > 0 && old.row === c.row && old.col === c.col && old.cols === c.cols);
      return describe(/** @type {HTMLButtonElement} */ (found ?? document.createElement("button")), c);
    });
  for (const child of [...parent.children]) if (!buttons.some((button) => button === child)) child.remove();
  buttons.forEach((button, i) => parent.children[i] === button || parent.insertBefore(button, parent.children[i] ?? null));
  return buttons;
}

/**
 * Returns a name that includes the words on the control, which are what a player says to voice control.
 * @param {Control} control
 */
function spokenName({ name, label }) {
  const includes = (/** @type {string} */ whole, /** @type {string} */ part) => whole.toLowerCase().includes(part.toLowerCase());
  if (includes(name, label) || !/\w/.test(label)) return name;
  return includes(label, name) ? label : `${label}, ${name}`;
}

/** @param {HTMLButtonElement} button @param {Control} control */
export function describe(button, control) {
  controlOf.set(button, control);
  button.type = "button";
  button.classList.toggle("lit", control.focused === true);
  button.classList.toggle("primary", control.primary === true);
  Object.assign(button.dataset, { look: control.look ?? "", legend: control.legend ?? "" });
  if (button.textContent !== control.label) button.textContent = control.label;
  // A disabled control keeps the focus and its presses, so that the program can say why it does nothing.
  const states = { label: spokenName(control), disabled: control.disabled, pressed: control.selected };
  for (const [state, value] of Object.entries(states)) {
    if (!value) button.removeAttribute("aria-" + state);
    else if (button.getAttribute("aria-" + state) !== String(value)) button.setAttribute("aria-" + state, String(value));
  }
  return button;
}

/** @param {HTMLButtonElement} button */
function coverArea(button) {
  const { row, col, rows, cols } = /** @type {Control} */ (controlOf.get(button));
  const across = 100 * cellSize / screenWidth, down = 100 * cellSize / screenHeight;
  button.style.cssText = `left: ${col * across}%; top: ${row * down}%; width: ${cols * across}%; height: ${rows * down}%`;
  return button;
}
