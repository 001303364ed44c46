// @ts-check

// The elements of the machine: the picture in its border, and the case. machine.css styles them.

/** It fills the element that it is put in. */
export const machine = Object.assign(document.createElement("div"), { id: "machine" });

machine.innerHTML = `
  <div id="border">
    <canvas id="canvas" role="application" tabindex="0" aria-describedby="hint"></canvas>
    <div id="picture">
      <div id="overlay"></div>
      <input id="field" aria-label="Type here" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="enter" hidden>
    </div>
  </div>
  <div id="case">
    <div id="keys"></div>
    <div id="lid">
      <span id="badge" aria-hidden="true"></span>
      <div id="switches"></div>
    </div>
  </div>
  <p id="hint" hidden>Type to play, or press Tab for the buttons.</p>
  <div id="transcript" class="unseen"></div>
  <p id="alert" role="alert"></p>`;

/** @param {string} id of a part of the machine */
export const element = (id) => /** @type {HTMLElement} */ (machine.querySelector("#" + id));

export const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

/** The path of the site, which keeps what it stores apart from the other sites on its host. */
export const siteFolder = new URL("./", location.href).pathname;

/**
 * Runs something that a browser's settings may forbid.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
