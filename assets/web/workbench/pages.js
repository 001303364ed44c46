// @ts-check

// A phone has the editor on one page, and the Spectrum on the next.

import { letter, part } from "./dom.js";

/** A second tap comes within so many milliseconds of the first, and so many CSS pixels. */
const doubleTime = 400, doubleReach = 24;

export const turnToSpectrum = () => part("running").scrollIntoView();
export const turnToEditor = () => part("bench").scrollTo(0, 0);

export function wirePages() {
  const bench = part("bench"), isTurned = () => bench.scrollTop > part("running").offsetTop / 2;
  part("turn").onclick = () => isTurned() ? turnToEditor() : turnToSpectrum();
  bench.onscroll = () => letter(part("turn"), isTurned() ? "Edit" : "View");
  ignoreSecondTaps(bench);
}

/**
 * A button may turn the page, or open or close a dialog. A double tap must not press what takes its place.
 * @param {HTMLElement} bench
 */
function ignoreSecondTaps(bench) {
  /** @type {{button: Element, x: number, y: number, at: number} | undefined} */
  let first;
  let ignoring = false;
  /** @param {MouseEvent} event */
  const sift = (event) => {
    const { type, detail, x, y } = event, at = performance.now();
    const button = /** @type {Element} */ (event.target).closest("button:not(#machine *)");
    if (type === "click" && detail === 0) return; // a key has made it
    if (type === "pointerdown") {
      ignoring = first !== undefined && first.button !== button && at - first.at < doubleTime && Math.hypot(x - first.x, y - first.y) < doubleReach;
    }
    if (ignoring) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === "click" && button) first = { button, x, y, at };
  };
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) bench.addEventListener(type, sift, { capture: true });
}
