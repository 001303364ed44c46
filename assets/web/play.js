// @ts-check

// The page that plays one program: the wasm's own, or a BASIC file that the page carries.

import { mount } from "./host/bridge.js";

/**
 * A page.Listing, from internal/web/site/page.
 * @typedef {object} Listing
 * @property {string} name
 * @property {string | null} data in base64
 * @property {string} [rom] in base64
 * @property {string[] | null} args
 * @property {string} keys
 * @property {boolean} [cover] whether it has a loading screen of its own
 * @property {string} [place] what tells it from other files that zxnim web has served at this address
 * @property {string} [version] what zxnim web answers until the file is saved again
 * @property {string} [mistake] why it cannot be run
 */

/** How often zxnim web is asked whether the file has been saved, in milliseconds. */
const watchInterval = 400;

/** How long a loading screen is shown, in milliseconds. */
const coverTime = 2000;

/** @type {Listing | null} */
const listing = JSON.parse(document.getElementById("listing")?.textContent ?? "null");

/**
 * Is called by page.js, once the wasm has come.
 * @param {WebAssembly.Module} wasm
 * @param {() => void} onStart takes the loading screen away
 * @param {string} place where the program keeps its save: by default in its folder, since a host may have many of one name
 * @returns {Promise<string>} what to tell the player, once the program has ended
 */
export async function open(wasm, onStart, place = new URL("./", location.href).pathname) {
  if (listing?.version) reloadWhenSaved(listing.version);
  if (listing?.mistake) {
    document.getElementById("tape")?.classList.add("mistaken");
    return `${listing.mistake}\n\nMend the file and save it, and it will run.`;
  }
  if (listing?.cover) await showCover();
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  return mount(main, wasm, { onStart, savePrefix: listing?.place ?? place, extras: { listing } });
}

/** Leaves the loading screen on view for a while, or until a key or a tap. */
function showCover() {
  document.getElementById("loading")?.classList.add("loaded");
  return new Promise((done) => {
    setTimeout(done, coverTime);
    for (const type of ["keydown", "click"]) addEventListener(type, done, { once: true });
  });
}

/** @param {string} version */
function reloadWhenSaved(version) {
  const watcher = setInterval(async () => {
    const response = await fetch("zxnim-version", { cache: "no-store" }).catch(() => undefined);
    if (!response?.ok || await response.text() === version) return;
    clearInterval(watcher);
    location.reload();
  }, watchInterval);
}
