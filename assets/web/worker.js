// @ts-check
"use strict";

// The service worker. An update is used only once all of it has arrived. If that takes too long,
// a visit opens the last release that did arrive. The page lists its own files, so this script is
// the same for every release.

/** How long a visit waits for the host before it opens the release that is kept, in milliseconds. */
const patience = 3000;

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const home = new URL("./", worker.location.href).href;
const cacheName = `zxnim ${home} kept`; // one origin may hold several sites

/**
 * Returns the files that a page lists. The game can do without those that have no integrity.
 * @param {string} page
 * @param {RequestCache} [cache]
 */
function filesOf(page, cache) {
  return (page.match(/<body [^>]*data-files="([^"]+)"/)?.[1].split(" ") ?? []).map((file) => {
    const [name, integrity = ""] = file.split("#");
    return new Request(home + name, { cache, integrity });
  });
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);

/** Keeps the host's release whole, or fails and leaves the last one as it is. */
async function keep() {
  // A first visit has just put the files in the browser's cache. Later ones go round that, where a
  // request would wait for an earlier one that has stalled.
  const mode = await kept(home) ? "no-store" : "no-cache";
  const response = await fetch(home + "index.html", { cache: mode });
  const page = await response.text(), files = filesOf(page, mode);
  if (!response.ok) throw new Error(response.statusText);
  if (files.length === 0) return stepAside();
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(async (file) => file.integrity && !await cache.match(file, { ignoreVary: true }) && cache.add(file)));

  const last = await (await cache.match(home))?.text() ?? "";
  await cache.put(home, new Response(page, { headers: response.headers }));
  await dropAllBut([...files, ...filesOf(last)]); // a tab may still be loading the last release
  if (page !== last) await Promise.allSettled(files.map((file) => file.integrity || cache.add(file)));
}

/** @param {Request[]} files */
async function dropAllBut(files) {
  const cache = await caches.open(cacheName);
  for (const entry of await cache.keys()) {
    if (entry.url !== home && !files.some((file) => file.url === entry.url)) await cache.delete(entry);
  }
}

/**
 * Gives the address up to a page that has replaced the game. It fails for a Wi-Fi login page, which
 * stands in for every file.
 */
async function stepAside() {
  if ((await fetch(worker.location.href, { cache: "no-store" })).status !== 404) throw new Error("this is not the game's page");
  await caches.delete(cacheName);
  await worker.registration.unregister();
}

/**
 * Waits for the host's release to be kept, but not for long. The download goes on.
 * @param {Promise<void>} keeping
 */
const briefly = (keeping) => Promise.race([keeping.catch(() => {}), new Promise((done) => setTimeout(done, patience))]);

async function install() {
  // The folder's address without its last slash is beyond a worker's reach, but a browser remembers the host's redirect.
  // Asking for it now lets that address open offline. Another link without the slash opens only if it has been visited.
  if (new URL(home).pathname !== "/") fetch(home.slice(0, -1), { redirect: "manual" }).catch(() => {});
  await (await kept(home) ? briefly(keep()) : keep());
  await worker.skipWaiting(); // a running game needs no more files
}

/** @param {FetchEvent} event */
async function visit(event) {
  const keeping = keep();
  event.waitUntil(keeping.catch(() => {}));
  if (await kept(home)) await briefly(keeping);
  return await kept(home) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [name = ""] = request.url.slice(home.length).split(/[?#]/);
  if (name === "" || name === "index.html") event.respondWith(visit(event));
  else if (/^zxnim[^/]*\.\w+$/.test(name)) event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
});
