// @ts-check
"use strict";

// The service worker, which keeps one whole release for when the host cannot be reached.
// A running game needs no more files, so a new release can take over at any time.

/** @type {{id: string, wasm: string, integrity: string, runtime: string, files: string[]}} */
const release = JSON.parse(`{{release}}`);

/** How long a visit waits for the host before it opens the release that is kept, in milliseconds. */
const patience = 3000;

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const home = new URL("./", worker.location.href).href;
const cachePrefix = `zxnim ${home} `; // one origin may hold several sites
const cacheName = cachePrefix + release.id;

/** Keeps the release whole, or fails and leaves the last one as it is. */
async function keep() {
  const response = await fetch(home + "index.html", { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(release.wasm) || !page.includes(release.runtime)) throw new Error("the host has another release");
  const cache = await caches.open(cacheName);
  // The page has just downloaded these, so most hosts only confirm that they are unchanged.
  await cache.addAll(release.files.map((name) =>
    new Request(name, { cache: "no-cache", integrity: name === release.wasm ? release.integrity : "" })));
  await cache.put(home, new Response(page, { headers: response.headers }));
  await worker.skipWaiting();
}

async function dropOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);

/**
 * Asks the host first, so that a visit brings any new release.
 * @param {Request} request
 */
async function visit(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Response | undefined} */
  const response = await Promise.race([fresh.catch(() => undefined), new Promise((done) => setTimeout(done, patience))]);
  return response && response.status < 500 ? response : await kept(home) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (url === home || url === home + "index.html")) {
    event.respondWith(visit(request));
  } else if (release.files.some((name) => url === home + name)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
