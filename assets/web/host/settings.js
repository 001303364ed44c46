// @ts-check

// How the program is being played: its host.Settings.

import { send } from "./clock.js";
import { program } from "./program.js";

const dayLength = 24 * 3_600_000;
/** How often the date is looked at, in milliseconds. No event tells of midnight, or of a clock that was set. */
const dateInterval = 5000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const coarsePointer = matchMedia("(pointer: coarse)");
let touching = coarsePointer.matches;

export const isStill = () => reducedMotion.matches;
export const isTouching = () => touching;

/**
 * Tells the program how it is being played now.
 * @param {boolean} touch
 */
export function adjust(touch) {
  touching = touch;
  program().adjust(reducedMotion.matches, touch, today());
}

/**
 * Go cannot be asked for the day, as it fixes its time zone when it starts.
 * @returns {number} a host.Date
 */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayLength;
}

export function watchSettings() {
  reducedMotion.addEventListener("change", () => send(() => adjust(touching)));
  let known = today();
  const look = () => {
    if (today() === known) return;
    known = today();
    send(() => adjust(touching));
  };
  setInterval(look, dateInterval);
  document.addEventListener("visibilitychange", look);
}
