// @ts-check

// The loading screen. It downloads the program, and the page's main module, which shows it.
//
// This module imports nothing, as it stands inside the page, which then needs no other file to show
// progress or an error. It is also a file, for a host whose policy forbids scripts inside a page.

/** How long a download may go without data before the player is told, in milliseconds. */
const stallTime = 15_000;
/** How often a screen reader is told of progress, in milliseconds. */
const reportTime = 3000;
/** The smallest module of WebAssembly. */
const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const loading = element("loading");
const statusLine = element("status");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** Whether the page has failed for good. */
let failed = false;
let stallTimer = 0;
let nextReport = 0;

/**
 * Gives a line to screen readers.
 * @param {string} text
 */
function announce(text) {
  element("speech").appendChild(document.createElement("p")).textContent = text;
}

/** @param {string} message @param {boolean} retry whether trying again might help */
function showTrouble(message, retry) {
  loading.className = "failed";
  loading.hidden = false;
  progress.hidden = true;
  element("retry").hidden = !retry;
  statusLine.textContent = message;
  announce(message);
}

/** Ends the page with a message. The first cause is the one that is told. */
function fail(/** @type {string} */ message, retry = true) {
  clearTimeout(stallTimer);
  if (!failed) showTrouble(message, retry);
  failed = true;
}

/**
 * Notes that data has come. A stalled download is left running, and so may yet recover.
 * @param {number} percent
 */
function showProgress(percent) {
  if (failed) return;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => showTrouble("The download has stalled. Check the connection.", true), stallTime);
  statusLine.textContent = `Loading ${percent}%`;
  if (performance.now() >= nextReport) {
    nextReport = performance.now() + reportTime;
    announce(statusLine.textContent);
  }
  loading.className = "running";
  loading.style.setProperty("--loaded", percent + "%");
  element("retry").hidden = true;
  progress.hidden = false;
  progress.value = percent;
}

/**
 * Downloads the program, and compiles it as it comes. Bytes are counted against the known
 * size, since Content-Length is that of the compressed file.
 * @param {string} name
 * @param {number} size
 */
async function download(name, size) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const [counted, compiled] = response.body.tee();
  // Not every host knows the type that a browser insists on.
  const compiling = WebAssembly.compileStreaming(new Response(compiled, { headers: { "Content-Type": "application/wasm" } }));
  compiling.catch(() => {}); // a failed download is the cause to tell of
  const reader = counted.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    showProgress(Math.min(99, Math.floor((100 * received) / size))); // the scripts may be yet to come
  }
  if (received !== size) throw new Error("cut short");
  return { compiling };
}

/**
 * Reports whether a reload would open another release: the host's, if this page came from a
 * cache, or one that the worker has kept. Asking refreshes that cache, so a reload cannot loop.
 */
async function isOutdated() {
  const page = await fetch(location.href, { cache: "reload" }).then((response) => response.text()).catch(() => "");
  const { wasm, main } = new DOMParser().parseFromString(page, "text/html").body.dataset;
  return wasm !== undefined && (wasm !== document.body.dataset.wasm || main !== document.body.dataset.main);
}

/**
 * Ends the page with a message about its policy, which a browser may tell of after the failure that it caused.
 * @param {string} what the policy lacks
 */
function forbidden(what) {
  failed = false;
  fail(`This site's content security policy forbids the game. Its owner must allow ${what}.`, false);
}

function explainFailedDownload() {
  // A host may serve a folder's page without the last slash, where no file is found. The "#" stops a loop.
  if (!/(\/|\.html)$/.test(location.pathname) && !location.href.includes("#")) return location.replace(`${location.pathname}/${location.search}#`);
  if (origin === "null") {
    return fail("The game cannot be downloaded into this sandboxed frame. The frame needs allow-same-origin, or its host must allow CORS.", false);
  }
  fail("The game could not be downloaded. Check the connection, and whether the Wi-Fi wants you to sign in.");
}

/** Applies the page's styles where a policy forbids them inside a page. */
function adoptStyles() {
  const style = document.querySelector("style");
  if (!style || style.sheet) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style.textContent ?? "");
  document.adoptedStyleSheets = [sheet];
}

/** Takes the loading screen away, and has the site kept for offline use if it lists its files. */
function onStart() {
  loading.hidden = true;
  requestAnimationFrame(async () => {
    performance.mark("first frame");
    const { files, worker = "" } = document.body.dataset;
    try {
      if (files) await navigator.serviceWorker.register(worker);
    } catch {
      // it plays as an ordinary page
    }
  });
}

async function load() {
  const { wasm = "", wasmSize, runtime = "", main = "" } = document.body.dataset;
  adoptStyles();
  element("retry").onclick = () => location.reload();
  if (location.protocol === "file:") {
    return fail("A browser cannot run this game from a file:// address. Put its folder on a web server, or run zxnim web.", false);
  }
  if (typeof WebAssembly !== "object") return fail("This game needs WebAssembly, which this browser lacks or has turned off.", false);
  try {
    new WebAssembly.Module(emptyModule);
  } catch {
    return forbidden("'wasm-unsafe-eval' in script-src");
  }
  addEventListener("securitypolicyviolation", ({ blockedURI, disposition, effectiveDirective }) => {
    if (disposition === "enforce" && [wasm, runtime, main].some((name) => blockedURI.endsWith(name))) forbidden(`'self' in ${effectiveDirective}`);
  });

  showProgress(0);
  let compiling, open;
  try {
    [{ compiling }, { open }] = await Promise.all([download(wasm, Number(wasmSize)), import("./" + main), import("./" + runtime)]);
  } catch {
    clearTimeout(stallTimer);
    return await isOutdated() ? location.reload() : explainFailedDownload();
  }
  showProgress(100);
  clearTimeout(stallTimer);
  try {
    fail(await open(await compiling, onStart));
  } catch (error) {
    console.error(error);
    fail("The game has stopped.");
  }
}

if (loading.className === "") load(); // or else the other copy of this module has begun
