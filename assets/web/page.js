// @ts-check
"use strict";

/**
 * What the game gives the page to call.
 * @typedef {object} Game
 * @property {(key: string) => void} key a KeyboardEvent.key
 * @property {(x: number, y: number) => void} tap fractions of the canvas
 * @property {(text: string) => void} notice
 */

/** @type {Game | undefined} */
let game;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const loading = element("loading");
const statusLine = element("status");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** What the game calls. Its other half is the Go package cmd/internal/page. */
const bridge = {
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)"),

  /**
   * @param {Game["key"]} key
   * @param {Game["tap"]} tap
   * @param {Game["notice"]} notice
   */
  listen(key, tap, notice) {
    game = { key, tap, notice };
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", "Nim. Use the arrow keys and Enter. Escape goes back.");
    canvas.focus();
    listenForTaps(canvas);
    requestAnimationFrame(() => {
      loading.remove();
      performance.mark("first frame");
    });
  },

  /** @param {string} text */
  announce(text) {
    const speech = element("speech");
    speech.appendChild(document.createElement("p")).textContent = text;
    if (speech.childElementCount > 20) speech.firstElementChild?.remove();
  },

  /** @param {string} text */
  alert(text) {
    element("alert").textContent = text;
  },

  // The history entry outlives a reload, but not a new visit to the same link.
  wasPlaying: () => history.state?.playing === true,
  markPlaying() {
    if (!bridge.wasPlaying()) attempt(() => history.replaceState({ playing: true }, ""));
  },

  /** @param {string} key @returns {string | null | undefined} undefined if storage is blocked */
  read: (key) => attempt(() => localStorage.getItem(key)),
  /** @param {string} key @param {string} value @returns {boolean} whether it was stored */
  write: (key, value) => attempt(() => (localStorage.setItem(key, value), true)) ?? false,
  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(key)),

  async toggleFullscreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      game?.notice("This browser does not allow fullscreen here.");
    }
  },

  /** @param {string} id */
  async copyLink(id) {
    const link = new URL("?id=" + id, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      game?.notice("Link copied.");
    } catch {
      attempt(() => history.replaceState(history.state, "", link));
      game?.notice("Copy the link from the browser's address bar.");
    }
  },

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} png */
  download(name, png) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
};
Object.assign(window, { zxnim: bridge });

/**
 * Runs something that a browser's settings may forbid.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// Ebitengine would swallow every key, F5 and Tab included, so none reaches it.
addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (!game || event.ctrlKey || event.metaKey || event.altKey) return;
  // AZERTY's top-row 1 types "&", so digits go by position.
  const key = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key;
  if (!/^(?:.|Enter|Escape|Backspace|Arrow\w+)$/u.test(key)) return;
  event.preventDefault();
  if (event.repeat && !key.startsWith("Arrow")) return;
  bridge.alert("");
  game.key(key);
}, true);
addEventListener("wheel", (event) => event.stopPropagation(), { capture: true, passive: true }); // Ctrl+wheel zooms

/**
 * A tap counts on release, which is when a browser allows sound, fullscreen and
 * copying. It counts where it began, so a sliding thumb presses what it meant to.
 * @param {HTMLCanvasElement} canvas
 */
function listenForTaps(canvas) {
  /** @type {PointerEvent | undefined} */
  let down;
  canvas.addEventListener("pointerdown", (event) => {
    down = event.isPrimary && event.button === 0 ? event : undefined; // a second finger cancels it
  });
  canvas.addEventListener("pointerup", (event) => {
    if (down?.pointerId === event.pointerId && Math.hypot(event.x - down.x, event.y - down.y) < 40) {
      const box = canvas.getBoundingClientRect();
      bridge.alert("");
      game?.tap((down.x - box.left) / box.width, (down.y - box.top) / box.height);
    }
    down = undefined;
  });
}

/**
 * Keeps one pixel of the canvas on one pixel of the device. Ebitengine makes the
 * canvas the body's size times the ratio that it saw first, whatever zoom or
 * another monitor does to the ratio later.
 * @param {number} firstRatio
 */
function fitCanvas(firstRatio) {
  const { width, height } = document.documentElement.getBoundingClientRect();
  for (const [side, length] of Object.entries({ width, height })) {
    const body = Math.ceil(Math.round(length * devicePixelRatio) / firstRatio);
    document.body.style.setProperty("min-" + side, body + "px");
    document.body.style.setProperty("max-" + side, body + "px");
    document.body.style.setProperty("--canvas-" + side, Math.trunc(body * firstRatio) + "px");
  }
  document.body.style.setProperty("--canvas-scale", String(1 / devicePixelRatio));
}

/**
 * Calls back now and on each change of pixel ratio, which does not always resize the page.
 * @param {() => void} callback
 */
function watchRatio(callback) {
  callback();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => watchRatio(callback), { once: true });
}

/** @param {string} message */
function fail(message) {
  game = undefined;
  loading.className = "failed";
  progress.hidden = true;
  statusLine.setAttribute("role", "alert");
  statusLine.textContent = message;
  document.body.append(loading);
}

/** @param {number} percent */
function showProgress(percent) {
  progress.value = percent;
  statusLine.textContent = `Loading ${percent}%`;
  loading.style.setProperty("--loaded", percent + "%");
}

/**
 * Counts bytes against the known size, since Content-Length is that of the compressed file.
 * @param {string} name
 * @param {number} size
 */
async function download(name, size) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const wasm = new Uint8Array(size);
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    wasm.set(chunk.value, received);
    received += chunk.value.length;
    if (!progress.hidden) showProgress(Math.floor((100 * received) / size)); // hidden by a failure
  }
  if (received !== size) throw new Error("cut short");
  return wasm;
}

/** @param {string} name @returns {Promise<Event>} */
function loadScript(name) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: name, onload, onerror }));
  });
}

/**
 * Reports whether this page came from a cache, and the host has a newer release.
 * Asking refreshes that cache, so a reload cannot loop.
 * @param {string} wasmName
 */
async function isOutdated(wasmName) {
  const page = await fetch(location.href, { cache: "reload" }).then((response) => response.text(), () => "");
  const current = new DOMParser().parseFromString(page, "text/html").body.dataset.wasm;
  return current !== undefined && current !== wasmName;
}

async function start() {
  const { wasm = "", wasmSize, runtime = "" } = document.body.dataset;
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return fail("This game needs WebGL 2, which this browser lacks or has turned off.");
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  if (typeof WebAssembly !== "object") return fail("This game needs WebAssembly, which this browser lacks or has turned off.");

  loading.className = "running";
  progress.hidden = false;
  showProgress(0);
  let code;
  try {
    [code] = await Promise.all([download(wasm, Number(wasmSize)), loadScript(runtime)]);
  } catch {
    if (await isOutdated(wasm)) return location.reload();
    return fail("The game could not be downloaded. Check the connection and reload the page.");
  }
  try {
    // @ts-expect-error Go comes from the runtime's script.
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(code, go.importObject);
    const firstRatio = devicePixelRatio;
    const fit = () => fitCanvas(firstRatio);
    watchRatio(fit);
    addEventListener("resize", fit);
    await go.run(instance);
  } catch (error) {
    console.error(error);
  }
  fail("The game has stopped. Reload the page to go on.");
}

start();
