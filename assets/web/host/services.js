// @ts-check

// What only a browser can do for a program.

import { tell } from "./clock.js";
import { frame } from "./display.js";
import { attempt, element } from "./machine.js";
import { encodePNG } from "./png.js";

let wantsFullscreen = false;
/** @type {string[]} the lines of the screen that a screen reader was last given */
let linesRead = [];

/**
 * Gives a line to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const speech = /** @type {HTMLElement} */ (document.getElementById("speech"));
  speech.appendChild(document.createElement("p")).textContent = text;
  if (speech.childElementCount > 20) speech.firstElementChild?.remove();
}

/**
 * Shows a message as text above the picture, until the next key or tap.
 * @param {string} text
 */
export function showAlert(text) {
  element("alert").textContent = text;
}

/**
 * Gives a screen reader the text of a screen that has no controls.
 * @param {string} text as Screen.Text returns it
 * @param {boolean} aloud whether to read out the lines that are new
 */
export function showText(text, aloud) {
  const lines = text.split("\n").map((line) => line.replace(/[·▀-▟\s]+/g, " ").trim()).filter((line) => line);
  const fresh = lines.filter((line) => !linesRead.includes(line));
  if (aloud && fresh.length > 0) announce(fresh.join("\n"));
  linesRead = lines;
  element("transcript").replaceChildren(...lines.map((line) => Object.assign(document.createElement("p"), { textContent: line })));
}

/** @param {string} key @returns {string | null | undefined} undefined if storage is blocked */
export function readItem(key) {
  return attempt(() => localStorage.getItem(key));
}

/** @param {string} key @param {string} value @returns {boolean} whether it was stored */
export function writeItem(key, value) {
  // Safari may then keep it for more than seven days. It alone has "standalone", and Firefox would ask the player.
  if ("standalone" in navigator) navigator.storage?.persist().catch(() => {});
  return attempt(() => (localStorage.setItem(key, value), true)) ?? false;
}

/** @param {string} key */
export function removeItem(key) {
  attempt(() => localStorage.removeItem(key));
}

/** Asks for fullscreen, which a browser grants only in a gesture. */
export function awaitFullscreen() {
  wantsFullscreen = true;
}

export function grantFullscreen() {
  if (wantsFullscreen) toggleFullscreen();
}

export async function toggleFullscreen() {
  wantsFullscreen = false;
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    tell("This browser does not allow fullscreen here.");
  }
}

/** @param {string} query @param {string} line what goes before the link, if anything */
export async function copyLink(query, line) {
  const link = Object.assign(new URL(location.href), { search: query, hash: "" }).href;
  const text = line ? `${line}\n${link}` : link;
  if (await copyText(text)) return tell(line ? "Copied, with a link." : "Link copied.");
  attempt(() => history.replaceState(history.state, "", link));
  showAlert(text); // a frame or an installed game has no address bar
  tell("Copy the link from the top of the page.");
}

/** @param {string} text @returns {Promise<boolean>} whether it was copied */
export async function copyText(text) {
  return navigator.clipboard?.writeText(text).then(() => true, () => copyInTheOldWay(text)) ?? copyInTheOldWay(text);
}

/**
 * Works where there is no clipboard API, as on a page served over plain HTTP.
 * @param {string} text
 */
function copyInTheOldWay(text) {
  const focused = document.activeElement;
  const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (focused?.closest("dialog") ?? document.body).append(source);
  source.select();
  const copied = attempt(() => document.execCommand("copy")) ?? false;
  source.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * Offers the frame. A page cannot learn whether a download was allowed, so the notice claims no more than that.
 * @param {string} name
 */
export function downloadPicture(name) {
  encodePNG(frame).then((png) => download(name, png));
  tell(`Your browser was asked to download ${name}.`);
}
