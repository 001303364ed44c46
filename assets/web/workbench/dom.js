// @ts-check

// The parts of workbench.html, and the look that they share with the game.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (part(id));
/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (part(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Leaves a field nothing to undo. Chromium keeps its edits until it leaves the page, and would
 * put what was deleted from one text into the next.
 * @param {HTMLElement} edited
 */
export function forgetEdits(edited) {
  const hadFocus = edited === document.activeElement;
  edited.parentNode?.insertBefore(edited, edited.nextSibling);
  if (hadFocus) edited.focus({ preventScroll: true });
}

/** Makes a sentence of one of Go's messages. */
export const sentence = (/** @type {string} */ text) => text.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");

/** @type {number[][]} */
let font = [];

/**
 * Sets everything of the class "lettered" in the Spectrum's font.
 * @param {number[][]} glyphs eight rows for each character, from the space
 */
export function useFont(glyphs) {
  font = glyphs;
  for (const lettered of document.querySelectorAll(".lettered")) letter(lettered, lettered.textContent ?? "");
}

/**
 * Gives an element some words of our own, in that font.
 * @param {Element} element
 * @param {string} words
 */
export function letter(element, words) {
  if (element.firstElementChild && element.textContent === words) return; // a press on it may be under way
  const pixels = [...words].flatMap((char, cell) => font[char.charCodeAt(0) - 32].flatMap((row, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((x) => row & (0x80 >> x) ? `M${8 * cell + x} ${y}h1v1h-1z` : "")));
  element.innerHTML = `<svg aria-hidden="true" viewBox="0 0 ${8 * words.length} 8"><path d="${pixels.join("")}"/></svg>`;
  element.append(make("span", { className: "unseen" }, words));
}

/** @param {string} text what has happened, or "" to take the notice away */
export function notify(text) {
  part("notice-text").textContent = text;
  part("notice").hidden = !text;
}

/** Returns an action that tells of its own failure. */
export const telling = (/** @type {() => unknown} */ action) => async () => {
  try {
    await action();
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
};
