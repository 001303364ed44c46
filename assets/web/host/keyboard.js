// @ts-check

// A real keyboard, and the one that a phone shows for typing.

import { currentControls, ownControl } from "./buttons.js";
import { forgetClosedKeyboard } from "./choice.js";
import { send } from "./clock.js";
import { isCased, refit } from "./display.js";
import { canvas, element, machine } from "./machine.js";
import { awaitRest, gesture } from "./pointers.js";
import { hasEnded, program } from "./program.js";
import { isTouching } from "./settings.js";

/** The values of host.Prompt. */
const noPrompt = 0, numberPrompt = 2;
let prompting = noPrompt;
/** A prompt that comes this long after the last, in milliseconds, interrupts play and not typing. */
const playTime = 1000;
let promptEnded = -Infinity;

export const isPrompting = () => prompting !== noPrompt;

/** A phone shows its keyboard only for a field. What is typed in it is passed on as keys. */
const field = /** @type {HTMLInputElement} */ (element("field"));
/** @type {string[]} the characters of the field that have been passed on */
let passedOn = [];

/** @type {Map<string, number>} the keys that are down, by what holds them */
const heldKeys = new Map();

/** @param {string} holder @param {number} key */
export function hold(holder, key) {
  if (heldKeys.get(holder) !== key) letGo(holder);
  heldKeys.set(holder, key);
  program().press(key, true);
}

/** @param {string} holder */
export function letGo(holder) {
  const key = heldKeys.get(holder);
  heldKeys.delete(holder);
  if (key && ![...heldKeys.values()].includes(key)) program().release(key);
}

function letAllGo() {
  if (heldKeys.size > 0) send(() => [...heldKeys.keys()].forEach(letGo));
}

/** @param {string} name a KeyboardEvent.key */
export function type(name) {
  const key = program().translate(name, "", false);
  if (key) program().press(key, false);
}

/**
 * Reports whether the case has keys for typing: the scene's own, or a listing's whole keyboard. They
 * then stay put from one prompt to the next, and the phone's keyboard comes only when it is asked for.
 */
export function typesOnCase() {
  return program().prompts && isCased() && (program().spectrum || currentControls().some((c) => c.pad && c.rows === 0 && c.key > 0));
}

/** @param {number} prompt */
export function showPrompt(prompt) {
  if (isPrompting()) promptEnded = performance.now();
  else if (performance.now() - promptEnded > playTime) awaitRest();
  prompting = prompt;
  if (prompt !== noPrompt) field.inputMode = prompt === numberPrompt ? "decimal" : "text";
  emptyField();
  forgetClosedKeyboard();
  refit();
  if (document.activeElement === canvas) takeFocus();
}

export function showField() {
  const wanted = typesOnCase() ? !program().spectrum : prompting !== noPrompt;
  if (!wanted && document.activeElement === field) canvas.focus({ preventScroll: true });
  field.hidden = !wanted;
}

function emptyField() {
  field.value = "";
  passedOn = [];
}

/** Moves the focus to where typing goes. Inside a gesture, that brings up a phone's keyboard. */
export function takeFocus() {
  (prompting && !typesOnCase() ? field : canvas).focus({ preventScroll: true });
}

/** Returns the keys to offer during a prompt. An iPhone's number pad has no minus and no Enter. */
export function promptKeys() {
  return [
    ...(prompting === numberPrompt && !typesOnCase() ? [ownControl("Minus", () => type("-"))] : []),
    ownControl("Delete", () => type("Backspace")),
    ownControl("Enter", () => (type("Enter"), emptyField())),
    ownControl("Keyboard", () => (field.blur(), field.focus({ preventScroll: true }))),
  ];
}

/** A phone's keyboard reports no keys and may rewrite a whole word, so the field is compared with what it was. */
function passOnField() {
  const now = [...field.value.replace(/[‘’]/g, "'").replace(/[“”]/g, '"')].filter((char) => program().translate(char, "", false));
  let same = 0;
  while (same < now.length && now[same] === passedOn[same]) same++;
  for (let i = same; i < passedOn.length; i++) type("Backspace");
  now.slice(same).forEach(type);
  passedOn = now;
}

/**
 * Reports whether a key is the browser's. AltGr, and a Mac's Option, type some symbols.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  if (!event.metaKey && ["AltLeft", "AltRight", "ControlRight"].some((code) => heldKeys.has(code))) return false; // SYMBOL SHIFT
  if (event.getModifierState("AltGraph") && event.key.length === 1) return false;
  return event.ctrlKey || event.metaKey || event.altKey && !/^[^\w\s]$/.test(event.key);
}

/**
 * Holds one of the Spectrum's shifts, if the program takes them. While a line is typed, they are the keyboard's own.
 * @param {KeyboardEvent} event
 */
function holdShift(event) {
  const key = program().translate(event.key, event.code, false);
  if (!key || isPrompting()) return;
  event.preventDefault(); // Alt would open a menu
  if (!event.repeat) send(() => hold(event.code, key));
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (program().embedded && !event.composedPath().includes(machine)) return;
  if (hasEnded() || event.isComposing) return;
  const inField = event.target === field;
  if (/^(Shift|Alt|Control)$/.test(event.key)) return holdShift(event);
  // The field holds only what was typed just before the program's cursor, so no key may move about in it.
  if (inField && (isShortcut(event) || /^(Arrow|Home|End|Page|Delete)/.test(event.key))) emptyField();
  if (isShortcut(event)) return;
  if (inField && event.repeat && heldKeys.has(event.code) && event.key.length === 1) return event.preventDefault(); // it is still down from the game
  if (event.target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ")) {
    if (event.repeat) event.preventDefault();
    return; // the browser clicks the button
  }
  if (inField && (event.key.length === 1 || event.key === "Backspace" && field.value)) return; // it comes as input

  const own = event.key === "F8" ? program().toggleSound : event.key === "F9" ? program().picture : undefined;
  const key = program().translate(event.key, event.code, event.shiftKey);
  if (!key && !own) return;
  event.preventDefault();
  if (event.repeat && !/^(Arrow|Backspace)/.test(event.key)) return;
  if (inField && event.key === "Enter") emptyField();
  gesture(inField && isTouching(), own ?? (() => {
    if (!inField) takeFocus(); // so that an Enter after this key goes to the program too, and not to a button
    hold(event.code || event.key, key);
  }));
}

export function listenForKeys() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") letAllGo(); // a Mac reports no other key going up while Cmd is down
    else if (heldKeys.has(event.code || event.key)) send(() => letGo(event.code || event.key));
  });
  addEventListener("blur", letAllGo);
  field.addEventListener("input", () => gesture(isTouching(), passOnField));
  field.addEventListener("blur", emptyField); // or Tab would select its text on the way back, for the next key to replace
}
