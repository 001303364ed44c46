// @ts-check

// Runs a Go program in an element of a page, and gives it what it calls the page by. The other half
// is in internal/window/browser.

import { showControls } from "./buttons.js";
import { makeSwitches, showMuted } from "./case.js";
import { send, startClock } from "./clock.js";
import { frame, paint, watchSize } from "./display.js";
import { onPopState, readBookmark, writeBookmark } from "./history.js";
import { listenForKeys, showPrompt } from "./keyboard.js";
import { canvas, element, machine } from "./machine.js";
import { listenForPointers } from "./pointers.js";
import { connect, disconnect, hasEnded, program } from "./program.js";
import { announce, awaitFullscreen, copyLink, downloadPicture, readItem, removeItem, showAlert, showText, toggleFullscreen, writeItem } from "./services.js";
import { isStill, isTouching, today, watchSettings } from "./settings.js";
import { canPlay, play } from "./speaker.js";
/** @import { Program } from "./program.js" */

/**
 * @typedef {object} Options
 * @property {() => void} onStart is called when the first frame is about to be shown
 * @property {boolean} [embedded] whether it is one part of a page, whose focus, history and other keys it leaves alone
 * @property {string} [savePrefix] what goes before the name of the saved state
 * @property {object} [extras] what else the Go side finds in the global zxnim
 */

/**
 * Runs a program, and shows it in an element, which it fills. A page runs one.
 * @param {HTMLElement} parent a positioned element, which has a size of its own
 * @param {WebAssembly.Module} wasm
 * @param {Options} options
 * @returns {Promise<string>} what to tell the player, once the program has ended
 */
export async function mount(parent, wasm, { onStart, embedded = false, savePrefix = "", extras }) {
  /** @type {(started: Program, fullscreen: boolean) => void} */
  const start = (started, fullscreen) => {
    connect({ ...started, embedded });
    if (fullscreen) awaitFullscreen();
    parent.append(machine);
    onStart();
    listen();
    if (self === top && !embedded) canvas.focus(); // a page in a frame must not take the focus unasked
    startClock();
  };
  const zxnim = {
    ...extras,
    // The program is called only once its own call has returned, here and in tell.
    start: (/** @type {Parameters<typeof start>} */ ...args) => queueMicrotask(() => start(...args)),
    pixels: frame.data,
    savePrefix, isStill, isTouching, today, canPlay, showAlert, announce, showText, paint, showControls, showPrompt, showMuted, play,
    readItem, writeItem, removeItem, readBookmark, writeBookmark, toggleFullscreen, copyLink, downloadPicture,
  };
  /** @type {string} */
  const ending = await new Promise((resolve) => {
    const fail = (/** @type {string} */ message) => (disconnect(), resolve(message));
    Object.assign(window, { zxnim: { ...zxnim, fail } });
    runGo(wasm).catch(console.error).then(() => fail("The game has stopped."));
  });
  machine.remove();
  return ending;
}

/** @param {WebAssembly.Module} wasm */
async function runGo(wasm) {
  // @ts-expect-error The loader has run Go's runtime.
  const go = new window.Go();
  await go.run(await WebAssembly.instantiate(wasm, go.importObject));
}

function listen() {
  canvas.ariaLabel = element("badge").textContent = document.title;
  makeSwitches();
  watchSize();
  watchSettings();
  listenForKeys();
  listenForPointers();
  addEventListener("storage", () => send(program().look));
  addEventListener("pagehide", () => hasEnded() || program().leave());
  if (!program().embedded) addEventListener("popstate", onPopState);
}
