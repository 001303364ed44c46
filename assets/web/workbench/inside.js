// @ts-check

// Running a program, and seeing inside it: the buttons, the variables and the direct command.

import { send } from "../host/clock.js";
import { canvas } from "../host/machine.js";
import { ask } from "./core.js";
import { field, letter, make, part, sentence } from "./dom.js";
/** @import { Status } from "./core.js" */

/** @type {Status} */
let status = { state: "off", line: -1, statement: 0, message: "", failed: false, variables: null, shares: null };
/** Whether the listing has been edited since it was run. */
let outdated = false;
/** Why the latest thing that was asked for has not been done. It stands until something else happens. */
let refusal = "";

/** Whether the page shows the Spectrum alone, for a link to play. */
export const isPlaying = () => part("bench").classList.contains("playing");
export const isRunning = () => status.state === "running";
const isUnderWay = () => isRunning() || status.state === "paused";
/** Whether the Spectrum has nothing to run again but what has since been edited. */
export const isStale = () => status.state === "off" || status.state === "stopped" && outdated;

/**
 * Acts on the Spectrum, and wakes its clock.
 * @param {() => void} action
 */
export function drive(action) {
  refuse("");
  send(() => {
    try {
      action();
    } catch (error) {
      refuse(sentence(/** @type {Error} */ (error).message));
    }
  });
}

/** @param {string} why or "" to show the program's state again */
export function refuse(why) {
  refusal = why;
  showMessage();
}

function showMessage() {
  const note = outdated && isUnderWay() ? " Run again to use your changes." : "";
  const state = part("state"), text = refusal || status.message + note;
  if (state.textContent !== text) state.textContent = text; // a screen reader tells of each change
  state.className = refusal || status.failed ? "failed" : status.state;
}

/** @param {boolean} edited */
export function noteOutdated(edited) {
  outdated = edited;
  refuse("");
}

/** @param {Status} latest */
export function showStatus(latest) {
  const before = new Map(status.variables?.map(({ name, value }) => [name, value]));
  const pause = /** @type {HTMLButtonElement} */ (part("pause"));
  if (status.state !== "off" && latest.message !== status.message) refusal = "";
  status = latest;
  showMessage();
  letter(pause, status.state === "paused" ? "Go on" : "Pause");
  pause.disabled = !isUnderWay();
  part("running").classList.toggle("held", !isPlaying() && (status.state === "paused" || status.failed));
  part("variables").replaceChildren(...(status.variables ?? []).map(({ name, value }) =>
    make("div", { className: before.get(name) === value ? "" : "changed" }, make("dt", {}, name), make("dd", {}, value))));
}

/** Gives the Spectrum the keyboard, unless that is being used to press Pause, Step or Fast. */
export function focusSpectrum() {
  if (!document.activeElement?.matches("#controls :focus-visible:not(#run)")) canvas.focus({ preventScroll: true });
}

/**
 * Gives the Spectrum a program's marked lines and its speed.
 * @param {number[]} stops
 * @param {boolean} fast
 */
export function setPace(stops, fast) {
  part("fast").setAttribute("aria-pressed", String(fast));
  drive(() => (ask("stopAt", stops), ask("hurry", fast)));
}

/**
 * @param {(step: boolean) => void} run starts the program afresh
 * @param {() => void} switchOn readies the Spectrum for a command
 * @param {() => void} toggleFast
 */
export function wireControls(run, switchOn, toggleFast) {
  part("run").onclick = () => run(false);
  part("pause").onclick = () => {
    drive(() => isRunning() ? ask("pause", null) : ask("resume", false));
    focusSpectrum();
  };
  part("step").onclick = () => {
    if (!isUnderWay()) return run(true);
    drive(() => ask("resume", true));
    focusSpectrum();
  };
  part("fast").onclick = () => {
    toggleFast();
    if (isUnderWay()) focusSpectrum();
  };
  part("direct").onsubmit = (event) => {
    event.preventDefault();
    drive(() => {
      if (status.state === "off") switchOn();
      ask("command", field("command").value);
      field("command").select(); // to be done again, or typed over
    });
  };
}
