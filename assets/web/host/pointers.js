// @ts-check

// The mouse, fingers, and buttons pressed by a keyboard or by assistive technology.

import { activate, controlOf, currentControls, onFocus, placedKeys } from "./buttons.js";
import { send } from "./clock.js";
import { cellAt } from "./display.js";
import { hold, letGo, takeFocus } from "./keyboard.js";
import { element, machine } from "./machine.js";
import { hasEnded, program } from "./program.js";
import { grantFullscreen, showAlert } from "./services.js";
import { adjust, isTouching } from "./settings.js";
import { unlockSound } from "./speaker.js";
/** @import { Control } from "./program.js" */

/** A pointer that strays further than this, in CSS pixels, is not tapping. */
const tapReach = 40;

/**
 * A pointer that is down. A tap counts when it lifts, which is when a browser allows sound,
 * fullscreen and copying. It counts where it began, so a sliding thumb presses what it meant to.
 * @typedef {object} Contact
 * @property {PointerEvent} down
 * @property {Element | null} key the button of the case that it is on
 * @property {Control | undefined} control what was under it as it came down
 * @property {boolean} tapping
 */

/** @type {Map<number, Contact>} in the order in which they came down */
const contacts = new Map();
let lastLift = -Infinity;

/** How long the thumbs must be off the case to count as resting, in milliseconds. */
const restTime = 500;
let lastTouched = -Infinity;
let waitsForRest = false;

/** Has the keys ignore thumbs that are still playing, until they have rested. */
export function awaitRest() {
  waitsForRest = true;
}

/**
 * Sends input that the player has just given.
 * @param {boolean} touch
 * @param {() => void} input
 */
export function gesture(touch, input) {
  if (hasEnded()) return;
  showAlert("");
  unlockSound();
  grantFullscreen();
  send(() => (adjust(touch), input()));
}

/** @param {MouseEvent} a @param {MouseEvent} b */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {MouseEvent} point */
function controlAt(point) {
  const cell = cellAt(point);
  return cell && currentControls().find((c) => cell.row >= c.row && cell.row < c.row + c.rows && cell.col >= c.col && cell.col < c.col + c.cols);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  // VoiceOver's press has no size, and is left to arrive as a click. On some Android phones a finger has none either.
  if (event.target === element("alert") || event.button !== 0 || event.width === 0 && event.height === 0 && event.pointerType !== "touch") return;
  const key = /** @type {Element} */ (event.target).closest("#case button");
  waitsForRest &&= performance.now() - lastTouched < restTime || [...contacts.values()].some((contact) => contact.key);
  if (key) lastTouched = performance.now();
  const ignored = waitsForRest && key?.matches("#keys *"); // it is still a contact, so that its click is not taken for a keyboard's
  const control = ignored ? undefined : key ? controlOf.get(key) : controlAt(event);
  contacts.delete(event.pointerId);
  contacts.set(event.pointerId, { down: event, key, control, tapping: !ignored && !control?.holds });
  if (!ignored) key?.classList.add("down");
  if (control?.holds) send(() => (adjust(event.pointerType === "touch"), holdControl(event, control)));
}

/** @param {PointerEvent} event @param {Control} [control] what the pointer holds from now on, if anything */
function holdControl({ pointerId }, control) {
  [control?.key, control?.also].forEach((key, i) => key ? hold(`pointer ${pointerId} ${i}`, key) : letGo(`pointer ${pointerId} ${i}`));
  control?.onPress?.();
}

/**
 * Lets a thumb that holds a key slide onto another.
 * @param {Contact} contact
 * @param {PointerEvent} event
 */
function slide(contact, event) {
  const key = document.elementFromPoint(event.clientX, event.clientY), control = key && controlOf.get(key);
  if (!control?.slides || key === contact.key) return;
  contact.key?.classList.remove("down");
  key?.classList.add("down");
  Object.assign(contact, { key, control });
  send(() => holdControl(event, control));
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const contact = contacts.get(event.pointerId);
  if (contact?.tapping && distance(contact.down, event) > tapReach) {
    for (const other of contacts.values()) other.tapping = false; // a pinch presses nothing
  }
  if (contact?.control?.slides) slide(contact, event);
  if (event.pointerType !== "mouse") return;
  const cell = event.type === "pointerleave" ? undefined : cellAt(event), control = controlAt(event);
  element("picture").classList.toggle("pointing", control !== undefined && !control.disabled);
  send(() => program().point(cell?.row ?? -1, cell?.col ?? -1));
}

/** @param {PointerEvent} event a pointerup or a pointercancel */
function onPointerUp(event) {
  const contact = contacts.get(event.pointerId);
  if (!contact) return;
  const { down, key, control } = contact;
  const cell = cellAt(down);
  const tapped = contact.tapping && event.type === "pointerup" && distance(down, event) <= tapReach && (key || cell);
  for (const earlier of contacts.values()) {
    if (earlier === contact) break;
    if (tapped) earlier.tapping = false; // it is resting while another finger taps
  }
  contacts.delete(event.pointerId);
  lastLift = event.timeStamp;
  if (key) lastTouched = performance.now();
  key?.classList.remove("down");
  if (event.type === "pointerup" && !key?.matches("#switches *")) takeFocus();

  gesture(event.pointerType !== "mouse", () => {
    holdControl(event);
    // What came under the pointer while it was down has not been chosen.
    const now = key ? key.isConnected ? controlOf.get(key) : undefined : controlAt(down);
    if (!tapped || now?.id !== control?.id) return;
    if (key && now && program().admitTap(placedKeys(), down.clientX, down.clientY, tapReach)) activate(now);
    else if (cell && !key) program().click(cell.row, cell.col, false);
  });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  const control = button && controlOf.get(button);
  const byPointer = event.detail > 0 && event.timeStamp - lastLift < 1000; // it has counted as a tap already
  if (control && !byPointer) gesture(isTouching(), () => activate(control));
}

export function listenForPointers() {
  machine.addEventListener("pointerdown", onPointerDown);
  machine.addEventListener("pointermove", onPointerMove);
  machine.addEventListener("pointerleave", onPointerMove);
  addEventListener("pointerup", onPointerUp);
  addEventListener("pointercancel", onPointerUp);
  machine.addEventListener("click", onClick);
  machine.addEventListener("focusin", onFocus);
  // A pointer leaves the focus off the buttons, so that Enter still goes to the program.
  machine.addEventListener("mousedown", (event) => event.target === element("alert") || event.preventDefault());
  machine.addEventListener("contextmenu", (event) => isTouching() && event.preventDefault()); // a resting thumb would open it
  element("alert").addEventListener("click", () => getSelection()?.isCollapsed && showAlert(""));
}
