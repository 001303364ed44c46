// @ts-check

// The switches on the lid of the case that a phone shows with the picture.

import { describe, ownControl } from "./buttons.js";
import { keysShown, toggleMenu, toggleWholeKeyboard } from "./choice.js";
import { element } from "./machine.js";
import { program } from "./program.js";
import { toggleFullscreen } from "./services.js";

/** Puts on the lid what a keyboard does with its function keys. */
export function makeSwitches() {
  /** @param {string} name @param {() => void} action @param {string} shapes on a grid of 12 by 10 */
  const add = (name, action, shapes) => {
    const button = describe(document.createElement("button"), ownControl(name, action));
    button.innerHTML = `<svg viewBox="0 0 12 10" aria-hidden="true" fill-rule="evenodd">${shapes}</svg>`;
    element("switches").append(button);
    return button;
  };
  add("Mute", program().toggleSound, `<path d="M0 3h3l3-3v10l-3-3h-3z"/><path class="waves" d="M7.5 3h1.2v4h-1.2zM10.2 1h1.2v8h-1.2z"/>
    <path class="crossed" d="M7.5 3l4 4m0-4l-4 4" stroke="currentColor" stroke-width="1.2"/>`);
  add("Save a picture", program().picture, `<path d="M0 2h3l1-2h4l1 2h3v8h-12zM6 3.2a2.6 2.6 0 1 0 .01 0zM6 4.4a1.4 1.4 0 1 0 .01 0z"/>`);
  showMuted(false);
  if (document.fullscreenEnabled) {
    add("Fill the screen", toggleFullscreen, `<path d="M1 0h4v1.4h-2.6v2.6h-1.4zM11 0v4h-1.4v-2.6h-2.6v-1.4zM1 10v-4h1.4v2.6h2.6v1.4zM11 10h-4v-1.4h2.6v-2.6h1.4z"/>`);
  }
  if (program().spectrum) {
    add("Restart", () => toggleMenu("restart"), `<path d="M9.3 6.4a3.7 3.7 0 1 1-.7-3.9" fill="none" stroke="currentColor" stroke-width="1.4"/><path d="M10.8 .2v4.4h-4.4z"/>`).id = "restart";
    add("Joysticks", () => toggleMenu("joysticks"), `<path d="M1 7h10v3h-10zM5.3 4.4h1.4v2.6h-1.4zM6 0a2.2 2.2 0 1 0 .01 0zM1.8 5.8h2v1.2h-2z"/>`).id = "joysticks";
    add("Keyboard", toggleWholeKeyboard, `<path d="M0 1h12v8h-12zM1.5 2.4v1.3h1.4v-1.3zM4 2.4v1.3h1.4v-1.3zM6.6 2.4v1.3h1.4v-1.3zM9.1 2.4v1.3h1.4v-1.3z
      M2.7 4.4v1.3h1.4v-1.3zM5.3 4.4v1.3h1.4v-1.3zM7.9 4.4v1.3h1.4v-1.3zM3 6.6v1.2h6v-1.2z"/>`).id = "keyboard";
  }
}

/** Lights the switch of the keys that the case shows. */
export function showSwitches() {
  for (const button of element("switches").querySelectorAll("[id]")) button.setAttribute("aria-pressed", String(button.id === keysShown()));
}

/** @param {boolean} muted */
export function showMuted(muted) {
  element("switches").firstElementChild?.setAttribute("aria-pressed", String(muted));
}
