// @ts-check
"use strict";

// What the page and the program call each other by. The other half is in Go, in internal/window/browser.
// The files of this folder are joined into one script, in the order of their names, and share
// their names with page.js.

/**
 * What the program gives the page to call. A key is a number: a host.Key.
 * @typedef {object} Program
 * @property {(ticks: number) => number} advance runs ticks and shows the outcome. It returns
 *   0 if it is busy, or else how many ticks it can sleep for, which may be Infinity.
 * @property {() => boolean} waiting whether any input has yet to be delivered
 * @property {(key: string, code: string, shifted: boolean) => number} translate takes a KeyboardEvent's fields, and returns 0 for no key
 * @property {(key: number, held: boolean) => void} press
 * @property {(key: number) => void} release
 * @property {(row: number, col: number, sure: boolean) => void} click
 * @property {(row: number, col: number) => void} point
 * @property {(text: string) => void} notice
 * @property {(still: boolean, touch: boolean, date: number) => void} adjust
 * @property {() => void} toggleSound
 * @property {() => void} picture
 * @property {() => void} look reads what another tab may have saved
 * @property {() => void} leave stores what has not been stored yet
 */

/**
 * A host.Control, or a key that the program offers.
 * @typedef {object} Control
 * @property {string} id
 * @property {string} name
 * @property {string} label
 * @property {number} key
 * @property {number} row
 * @property {number} col
 * @property {number} rows 0 if it has no place in the picture
 * @property {number} cols
 * @property {boolean} [disabled]
 * @property {boolean} [selected]
 * @property {boolean} [pad]
 * @property {boolean} [minor]
 * @property {boolean} [primary]
 * @property {boolean} [holds] its key is down for as long as it is touched
 * @property {number} [keyRow] its row of the case, if it has one of its own
 * @property {number} [span] its width in that row, in keys
 * @property {() => void} [action] what it does, if it is the page's own
 */

/** @type {Program} */
let program;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");
let touching = coarsePointer.matches;

/**
 * Tells the program how it is being played now.
 * @param {boolean} touch
 */
function adjust(touch) {
  touching = touch;
  program.adjust(reducedMotion.matches, touch, today());
}

/**
 * Shows the program's first frame in place of the loading screen, and starts the input.
 * @param {Program} started
 * @param {Control[]} keys the App's Keys
 * @param {boolean} prompts whether it is a host.Prompter
 * @param {boolean} fullscreen whether to go fullscreen as soon as the browser allows
 */
function start(started, keys, prompts, fullscreen) {
  program = started;
  appKeys = keys;
  canPrompt = prompts;
  wantsFullscreen = fullscreen;
  loading.hidden = true;
  element("machine").hidden = false;
  makeSwitches();
  watchSize();
  listenForKeys();
  listenForPointers();
  reducedMotion.addEventListener("change", () => send(() => adjust(touching)));
  addEventListener("storage", () => send(program.look));
  addEventListener("pagehide", () => failed || program.leave());
  addEventListener("popstate", onPopState);
  if (self === top) canvas.focus(); // a page in a frame must not take the focus unasked

  startClock();
  watchDate();
  requestAnimationFrame(() => {
    performance.mark("first frame");
    attempt(() => navigator.serviceWorker.register(document.body.dataset.worker ?? "").catch(() => {}));
  });
}

Object.assign(window, {
  zxnim: {
    still: () => reducedMotion.matches,
    touch: () => touching,
    canPlay: () => audio !== undefined,
    // The program is called only once its own call has returned, here and in tell.
    start: (/** @type {Parameters<typeof start>} */ ...args) => queueMicrotask(() => start(...args)),
    listing, savePrefix, today, fail, showAlert, announce, showText, paint, showControls, showPrompt, showMuted, play,
    readItem, writeItem, removeItem, readBookmark, writeBookmark, toggleFullscreen, copyLink, downloadPicture,
  },
});
