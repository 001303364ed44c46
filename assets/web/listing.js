// @ts-check
"use strict";

// The BASIC file that a page may carry. This script is joined with page.js, and comes first.

/**
 * A page.Listing, from internal/web/site/page.
 * @typedef {object} Listing
 * @property {string} name
 * @property {string | null} data in base64
 * @property {string[] | null} args
 * @property {string} keys
 * @property {string} [place] what tells it from other files that zxnim web has served at this address
 * @property {string} [version] what zxnim web answers until the file is saved again
 * @property {string} [mistake] why it cannot be run
 */

/** How often zxnim web is asked whether the file has been saved, in milliseconds. */
const watchInterval = 400;

/** @type {Listing | null} */
const listing = JSON.parse(document.getElementById("listing")?.textContent ?? "null");

/** Returns what goes before the name of the saved state, so that programs on one host keep theirs apart. */
function savePrefix() {
  if (!listing) return "";
  return listing.place ?? new URL("./", location.href).pathname;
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
