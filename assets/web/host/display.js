// @ts-check

// The picture: where it goes in the page, and drawing it.

import { currentControls, placeButtons } from "./buttons.js";
import { keysShown } from "./choice.js";
import { isPrompting } from "./keyboard.js";
import { canvas, element, machine } from "./machine.js";
import { program } from "./program.js";
import { coarsePointer } from "./settings.js";

export const screenWidth = 256, screenHeight = 192, cellSize = 8;
const frameWidth = 320, frameHeight = 240;

/** A whole scale is used if it gives at least this share of the width that would fit. */
const wholeEnough = 0.93;
/** The least room that the case needs, under the picture or beside it, in CSS pixels. */
const caseSize = 160;
/** The same for a game's keys, which go under the picture or around it. */
const gameCase = { pad: { under: 262, beside: 304 }, keyboard: { under: 262, beside: 344 } };
/** The room that the case keeps under the picture before the border may grow, in CSS pixels. */
const roomyCase = 310;

/** The latest frame, border and all, with one pixel to each of the Spectrum's. The program fills it. */
export const frame = new ImageData(frameWidth, frameHeight);
const frameCanvas = Object.assign(document.createElement("canvas"), { width: frameWidth, height: frameHeight });

/**
 * Asks for a canvas in main memory, which is ready sooner than one on the GPU.
 * @param {HTMLCanvasElement} of
 */
const context2D = (of) => /** @type {CanvasRenderingContext2D} */ (of.getContext("2d", { alpha: false, willReadFrequently: true }));

export function paint() {
  element("border").style.background = `rgb(${frame.data.slice(0, 3).join(" ")})`;
  context2D(frameCanvas).putImageData(frame, 0, 0);
  const context = context2D(canvas);
  context.imageSmoothingEnabled = false;
  context.drawImage(frameCanvas, (frameWidth - screenWidth) / 2, (frameHeight - screenHeight) / 2, screenWidth, screenHeight,
    0, 0, canvas.width, canvas.height);
}

export const isCased = () => machine.dataset.case !== "none";

/** Returns which keys the player needs that the picture lacks, so that it must make room for them. */
function keysNeeded() {
  if (!coarsePointer.matches) return "none";
  if (keysShown()) return keysShown() === "keyboard" ? "keyboard" : "pad";
  return program().keys.length > 0 || isPrompting() || currentControls().some((c) => c.pad && c.rows === 0) ? "some" : "none";
}

/** What keysNeeded said when the page was last laid out. */
let roomMadeFor = "none";

/** Follows a change of keys. The picture stays put, unless they need room that it has. */
export function refit() {
  if (keysNeeded() === roomMadeFor) placeButtons();
  else layOut();
}

/**
 * Decides where the case goes, unless the page's styles have hidden it.
 * @param {number} width of the page, in CSS pixels
 * @param {number} height
 */
function placeCase(width, height) {
  if (getComputedStyle(element("case")).display === "none") return "none";
  const scale = (/** @type {number} */ w, /** @type {number} */ h) => Math.min(w / screenWidth, h / screenHeight);
  const full = scale(width, height), under = scale(width, height - caseSize), beside = scale(width - caseSize, height);
  if (roomMadeFor !== "none") return under >= beside ? "under" : "beside";
  if (height > width) return under === full && (coarsePointer.matches || width < 600) ? "under" : "none";
  return beside === full && coarsePointer.matches ? "beside" : "none";
}

/**
 * Returns the device pixels to each of the Spectrum's. A page the size of a phone's is
 * filled, a larger one has a whole scale, and from 960×720 it shows the whole border too.
 * @param {number} width of the room for the picture, in CSS pixels
 * @param {number} height
 */
function chooseScale(width, height) {
  const fit = (/** @type {number} */ w, /** @type {number} */ h) =>
    Math.min(Math.round(width * devicePixelRatio) / w, Math.round(height * devicePixelRatio) / h);
  const largest = fit(screenWidth, screenHeight), whole = Math.floor(largest);
  const desktop = !coarsePointer.matches && width >= 600 && height >= 2 * screenHeight;
  if (desktop && width >= 3 * frameWidth && height >= 3 * frameHeight) return Math.max(1, Math.floor(fit(frameWidth, frameHeight)));
  return whole >= 1 && (desktop || whole >= wholeEnough * largest) ? whole : largest;
}

function layOut() {
  const ratio = devicePixelRatio;
  const page = machine.getBoundingClientRect();
  if (page.width === 0 || page.height === 0) return;
  roomMadeFor = keysNeeded();
  const place = placeCase(page.width, page.height);
  const { under, beside } = gameCase[roomMadeFor] ?? { under: caseSize, beside: caseSize };
  let width = place === "beside" ? Math.max(page.width - beside, page.width / 2) : page.width;
  let height = place === "under" ? Math.max(page.height - under, page.height / 2) : page.height;
  const around = place === "beside" && roomMadeFor in gameCase;
  const scale = chooseScale(around ? width - cellSize : width, height); // so that no text touches a wing

  // From here on, sizes are in whole device pixels.
  const across = Math.round(screenWidth * scale), down = Math.round(screenHeight * scale);
  const border = (/** @type {number} */ spare) => Math.max(cellSize * scale, Math.min((frameHeight - screenHeight) * scale, spare));
  if (place === "under") height = Math.min(height, Math.ceil((down + border((page.height - roomyCase) * ratio - down)) / ratio));
  if (place === "beside") width = Math.min(width, Math.ceil((across + border((page.width - roomyCase) * ratio - across)) / ratio));
  const left = Math.floor((Math.round(width * ratio) - across) / 2), top = Math.floor((Math.round(height * ratio) - down) / 2);

  // At a scale that is not whole, the browser shrinks the next whole one smoothly. Every
  // pixel then has the same size, and only one device pixel at its edge is blended.
  // A whole scale is left to the browser, as drawing it here costs a game half as much again.
  const drawnScale = canvas.classList.toggle("whole", Number.isInteger(scale)) ? 1 : Math.ceil(scale);
  canvas.width = screenWidth * drawnScale;
  canvas.height = screenHeight * drawnScale;
  canvas.style.transform = `scale(${1 / ratio}) translate(${left}px, ${top}px) scale(${across / canvas.width}, ${down / canvas.height})`;
  const pixels = (/** @type {number} */ length) => length / ratio + "px";
  Object.assign(element("picture").style, { left: pixels(left), top: pixels(top), width: pixels(across), height: pixels(down) });
  Object.assign(element("border").style, { width: width + "px", height: height + "px" });
  machine.dataset.case = around ? "around" : place;
  paint();
  placeButtons();
}

export function watchSize() {
  // A change of pixel ratio does not always resize the page.
  const watchRatio = () => {
    layOut();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
  addEventListener("resize", layOut);
  new ResizeObserver(layOut).observe(machine);
  coarsePointer.addEventListener("change", layOut);
  // A phone may discard what a canvas holds while its page is hidden.
  for (const lost of [canvas, frameCanvas]) lost.addEventListener("contextrestored", paint);
}

/**
 * Returns the cell at a point of the page, or undefined off the screen.
 * @param {{clientX: number, clientY: number}} point
 */
export function cellAt({ clientX, clientY }) {
  const box = element("picture").getBoundingClientRect();
  const x = (clientX - box.left) / box.width, y = (clientY - box.top) / box.height;
  if (x < 0 || x >= 1 || y < 0 || y >= 1) return undefined;
  return { row: Math.floor(y * screenHeight / cellSize), col: Math.floor(x * screenWidth / cellSize) };
}
