// @ts-check

// The tab's history. It holds the program's bookmark, and makes the browser's Back press Esc.
//
// While the program can go back, the page stands on a second entry above its own. Back leaves
// that entry; the page presses Esc, and returns to it if the program can go back further. It
// returns with Forward, since a browser skips entries that were pushed without a gesture.

import { send } from "./clock.js";
import { attempt } from "./machine.js";
import { program } from "./program.js";

/** @typedef {{bookmark?: string, level?: "lower" | "upper"}} Entry the state of an entry of the history */

/** @returns {Entry} */
const currentEntry = () => history.state ?? {};

/** The value of host.Esc. */
export const escKey = -2;

/** The latest bookmark, which follows the page from one entry to the other. */
let bookmark = currentEntry().bookmark ?? "";
/** Whether the program lists a control whose key is Esc. */
let canGoBack = currentEntry().level === "upper";
/** Whether a move between the two entries is under way, or being decided. */
let travelling = false;

/**
 * A browser takes a second visit to the address that it is showing for a reload. An empty
 * fragment makes this entry differ from the link, which then opens its own game again.
 */
const entryAddress = () => location.search && !location.href.includes("#") ? location.href + "#" : location.href;

/**
 * @param {Entry} change
 * @returns {boolean} whether it was stored, since browsers limit how often it can be
 */
function amendEntry(change) {
  return attempt(() => {
    history.replaceState({ ...currentEntry(), ...change }, "", entryAddress());
    return true;
  }) ?? false;
}

/** An entry belongs to one tab, and outlives a reload. */
export function readBookmark() {
  return String(bookmark);
}

/** @param {string} latest */
export function writeBookmark(latest) {
  bookmark = latest;
  return program().embedded || amendEntry({ bookmark });
}

/** @param {boolean} possible */
export function offerBack(possible) {
  if (possible === canGoBack || self !== top || program().embedded) return; // a frame's history is that of the page around it
  canGoBack = possible;
  if (!travelling) moveToLevel();
}

function moveToLevel() {
  const upper = currentEntry().level === "upper";
  if (canGoBack && !upper) {
    amendEntry({ level: "lower" });
    attempt(() => history.pushState({ bookmark, level: "upper" }, ""));
  } else if (!canGoBack && upper) {
    travelling = true;
    history.back();
  }
}

export function onPopState() {
  const { level } = currentEntry();
  if (history.state === null) {
    if (location.href.endsWith("#")) location.reload(); // a second visit to that address loads nothing by itself
    return;
  }
  amendEntry({ bookmark });
  if (travelling) {
    travelling = false;
    moveToLevel();
  } else if (level === "lower" && canGoBack) {
    travelling = true;
    send(() => program().press(escKey, false));
    travelling = canGoBack;
    if (canGoBack) history.forward();
  }
}
