// @ts-check

// The page that plays one program: the wasm's own, or a Spectrum program that the page carries.

import { mount } from "./host/bridge.js";
import { siteFolder } from "./host/machine.js";

/** How often zxnim web is asked whether the file has been saved, in milliseconds. */
const watchInterval = 400;

/** How long a loading screen is shown, in milliseconds. */
const coverTime = 2000;

const carried = document.getElementById("listing")?.textContent ?? "null";
/** @type {{cover?: boolean, savePrefix?: string, version?: string, mistake?: string} | null} a page.Listing, of internal/web/site/page */
const listing = JSON.parse(carried);

/**
 * Is called by page.js, once the wasm has come.
 * @param {WebAssembly.Module} wasm
 * @param {() => void} onStart takes the loading screen away
 * @param {string} savePrefix where the program keeps its save: by default in its folder, since a host may have many of one name
 * @returns {Promise<string>} what to tell the player, once the program has ended
 */
export async function open(wasm, onStart, savePrefix = siteFolder) {
  if (listing?.version) reloadWhenSaved(listing.version);
  if (listing?.mistake) {
    document.getElementById("tape")?.classList.add("mistaken");
    return `${listing.mistake}\n\nMend the file and save it, and it will run.`;
  }
  if (listing?.cover) await showCover();
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  return mount(main, wasm, { onStart, savePrefix: listing?.savePrefix ?? savePrefix, extras: { listing: listing && carried } });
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
