// @ts-check

// When the program ticks. It runs on animation frames while it is busy, and sleeps otherwise.

import { hasEnded, program } from "./program.js";
import { resumeSound } from "./speaker.js";

const tickTime = 20;
/** A busy program that falls further behind than this many ticks slows down, and does not race to catch up. */
const mostLate = 5;
/** Input may run this many ticks before their time. */
const mostEarly = 5;
/** A sleep counts for an hour at most, so that waking is quick. */
const mostSlept = 3_600_000 / tickTime;

/** The time that the ticks so far have reached. */
let tickedTo = 0;
/** What the program's advance last returned. */
let sleepTicks = 0;
let frameRequest = 0;
let sleepTimer = 0;

/** @param {number} ticks */
function advance(ticks) {
  if (hasEnded()) return;
  tickedTo += ticks * tickTime;
  sleepTicks = program().advance(ticks);
}

/** Runs the ticks that are due. */
function catchUp() {
  const now = performance.now();
  tickedTo = Math.max(tickedTo, now - (sleepTicks > 0 ? mostSlept : mostLate) * tickTime);
  const due = Math.floor((now - tickedTo) / tickTime);
  if (due > 0) advance(due);
}

function schedule() {
  cancelAnimationFrame(frameRequest);
  clearTimeout(sleepTimer);
  if (hasEnded() || document.hidden || sleepTicks === Infinity) return;
  const wake = () => (catchUp(), schedule());
  if (sleepTicks === 0) frameRequest = requestAnimationFrame(wake);
  else sleepTimer = setTimeout(wake, Math.ceil(tickedTo + sleepTicks * tickTime - performance.now()));
}

/**
 * Gives the program input, and ticks at once: Safari allows sound, fullscreen, the
 * clipboard and the keyboard only inside the handler of a gesture.
 * @param {() => void} input
 */
export function send(input) {
  if (!document.hidden || sleepTicks > 0) catchUp();
  if (hasEnded()) return;
  input();
  while (!hasEnded() && program().waiting()) {
    sleepTicks = 0;
    if (document.hidden || tickedTo - performance.now() > mostEarly * tickTime) break;
    advance(1);
  }
  schedule();
}

/**
 * Shows the player a notice, in the program's own way.
 * @param {string} text
 */
export function tell(text) {
  queueMicrotask(() => send(() => program().notice(text)));
}

export function startClock() {
  tickedTo = performance.now() - tickTime;
  advance(1);
  schedule();
  document.addEventListener("visibilitychange", () => {
    // A page that comes back from the browser's history has missed any storage events.
    send(document.hidden ? program().leave : program().look);
    if (!document.hidden) resumeSound();
  });
}
