// @ts-check

// The workbench: which program is open, and the ways in which another comes.

import { mount } from "../host/bridge.js";
import { send } from "../host/clock.js";
import { refit } from "../host/display.js";
import { isPrompting } from "../host/keyboard.js";
import { attempt, canvas } from "../host/machine.js";
import { program } from "../host/program.js";
import { ask, connect } from "./core.js";
import { dialog, field, forgetEdits, notify, part, telling, useFont } from "./dom.js";
import { Editor } from "./editor.js";
import { downloadListing, readFile } from "./files.js";
import { drive, focusSpectrum, isPlaying, isRunning, isStale, noteOutdated, refuse, setPace, showStatus, wireControls } from "./inside.js";
import * as library from "./library.js";
import { home, readLink } from "./link.js";
import { turnToEditor, turnToSpectrum, wirePages } from "./pages.js";
import { latest, showPrograms } from "./programs.js";
import { showShare } from "./share.js";
/** @import { Control } from "../host/program.js" */
/** @import { Example, Program, Status } from "./core.js" */
/** @import { Entry } from "./library.js" */

/** The item of sessionStorage that says which program this tab has open. */
const openItem = home + " open";

/** @type {Editor} */
let editor;
/** @type {Example[]} */
let examples;
/** @type {Entry} */
let current;

/**
 * Opens the workbench in place of the page's game.
 * @param {WebAssembly.Module} wasm
 * @param {() => void} onStart takes the loading screen away
 */
export function open(wasm, onStart) {
  part("loading").before(/** @type {HTMLTemplateElement} */ (part("workbench")).content);
  const bench = part("bench");
  bench.inert = true;
  /** @param {string} json */
  const show = (json) => queueMicrotask(() => {
    const status = /** @type {Status} */ (JSON.parse(json));
    showStatus(status);
    editor.showStatus(status);
  });
  /** @param {Control[]} keys */
  const showKeys = (keys) => queueMicrotask(() => {
    program().keys = keys;
    refit();
  });
  return mount(part("screen"), wasm, {
    embedded: true,
    extras: { workbench: { connect, show, showKeys, savesOf: library.savesOf } },
    onStart() {
      document.title = "Spectrum"; // which the machine takes for its name, and then starts its clock
      bench.inert = false;
      queueMicrotask(start);
      onStart();
    },
  }).finally(() => bench.inert = true);
}

function start() {
  const stock = ask("stock", null);
  examples = stock.examples;
  useFont(stock.font);
  editor = new Editor(stock.help, (text) => {
    keep({ text });
    noteOutdated(true);
  }, (stops) => keep({ stops }));
  wireControls(run, switchOn, () => keep({ fast: !current.fast }));
  wirePages();
  wireButtons();
  wireKeys();
  wireFiles();
  library.watch(followOtherTab);
  addEventListener("beforeunload", (event) => library.atRisk().length > 0 && event.preventDefault());
  addEventListener("hashchange", followAddress);
  followAddress();
}

/** Opens the link or the example that the address has, or else the program that was open last. */
async function followAddress() {
  const last = () => latest(attempt(() => sessionStorage.getItem(openItem)) ?? "") ?? latest("") ?? library.adopt(examples[0]);
  clearAway();
  try {
    const link = await readLink(location.href), id = new URLSearchParams(location.search).get("workbench")?.match(/^[\w-]*/)?.[0];
    const given = link?.program ?? examples.find((example) => example.id === id?.toLowerCase());
    if (id && !given) throw new Error(`There is no example called “${id}”.`);
    if (link?.purpose === "play" && canRun(link.program)) play(link.program, link.data);
    else if (given) receive(given);
    else edit(last());
  } catch (error) {
    edit(last());
    notify(/** @type {Error} */ (error).message);
  }
}

function clearAway() {
  dialog("programs").close();
  dialog("share").close();
  notify("");
}

const canRun = (/** @type {Program} */ { text }) => ask("check", text).mistakes.every((mistake) => mistake.warning);

/**
 * @param {Program} played which is not kept, unless the player goes on to edit it
 * @param {string} data of its link, which no other program's SAVEs can be kept under
 */
function play(played, data) {
  showName(played.name);
  field("name").readOnly = true;
  part("bench").classList.add("playing");
  part("edit").onclick = telling(() => receive(played));
  send(telling(() => ask("run", { program: played, id: "link/" + data, played: true })));
  focusSpectrum();
}

/** @param {Program} given by a link, a file or the examples */
function receive(given) {
  const entry = library.adopt(given), name = given.name.trim();
  edit(entry);
  if (entry.name.startsWith(name + " ")) notify(`This is “${entry.name}”. The “${name}” that you had already is safe, in Programs.`);
}

/** @param {Entry} entry */
function edit(entry) {
  const same = entry.id === current?.id && entry.text === current.text && !isPlaying();
  part("bench").classList.remove("playing");
  field("name").readOnly = false;
  history.replaceState(null, "", home); // so that a reload opens the program as it is by then
  showName(entry.name);
  setCurrent(entry);
  if (!same) {
    forgetEdits(field("name"));
    editor.open(entry.text);
    drive(() => ask("switchOff", null));
  }
  if (matchMedia("(pointer: fine)").matches) editor.focus(); // a phone's keyboard would cover the page
}

/** @param {string} name */
function showName(name) {
  field("name").value = name;
  document.title = `${name} - BASIC`;
}

/** @param {Entry} entry */
function setCurrent(entry) {
  if (entry.stops !== current?.stops || entry.fast !== current?.fast) {
    editor.showStops(entry.stops ?? []);
    setPace(entry.stops ?? [], entry.fast === true);
  }
  current = entry;
  attempt(() => sessionStorage.setItem(openItem, entry.id));
  const names = library.atRisk().map(({ name }) => `“${name}”`).join(", ");
  const warning = names && `This browser's storage is full or forbidden, so ${names} will be lost when you leave.`;
  if (part("unkept-text").textContent !== warning) part("unkept-text").textContent = warning;
  part("unkept").hidden = !warning;
}

/** @param {Partial<Entry>} change */
function keep(change) {
  const kept = library.amend(current, change);
  if (kept.id !== current.id) {
    notify(`Another tab has changed “${current.name}”, so this version is now “${kept.name}”.`);
    showName(kept.name);
  }
  setCurrent(kept);
}

/** @param {Entry} before @param {Entry} after */
function followOtherTab(before, after) {
  if (before.id !== current?.id || before.changed !== current.changed || isPlaying()) return;
  if (after.text !== current.text) editor.replace(after.text);
  showName(after.name);
  setCurrent(after);
}

/** @param {boolean} step whether to pause at the first statement */
function run(step) {
  if (!editor.check()) {
    refuse(current.text.trim() ? "Not run: mend the mistake first." : "Type a program first.");
    return editor.goToMistake();
  }
  noteOutdated(false);
  drive(() => ask("run", { program: current, id: current.id, step }));
  focusSpectrum();
  if (!step) turnToSpectrum();
}

/** Loads the program without running it, or an empty one if it has mistakes. */
function switchOn() {
  const runs = editor.check();
  noteOutdated(!runs);
  ask("run", { program: runs ? current : { name: current.name, text: "Auto 0" }, id: current.id, step: true });
}

function backToEditor() {
  editor.focus();
  turnToEditor();
}

const share = telling(() => showShare(current, editor.withoutComments()));

function wireButtons() {
  const name = field("name");
  name.oninput = () => name.value.trim() && keep({ name: name.value.trim() });
  name.onchange = () => showName(current.name);
  part("show-programs").onclick = () => (notify(""), showPrograms(current, examples, edit, receive));
  part("show-share").onclick = share;
  part("dismiss").onclick = () => notify("");
  part("rescue").onclick = () => library.atRisk().forEach(downloadListing);
}

/** @type {Record<string, (() => void) | undefined>} with Ctrl, or a Mac's Cmd */
const shortcuts = { enter: () => run(false), ".": () => part("step").click(), b: () => editor.toggleStop(), s: share };

/** @param {KeyboardEvent} event */
function actionFor({ key, target, ctrlKey, metaKey, altKey }) {
  if ((ctrlKey || metaKey) && !altKey) return shortcuts[key.toLowerCase()];
  if (target !== canvas || isRunning() || isPrompting()) return undefined;
  return key === "Escape" ? backToEditor : key === "Enter" && isStale() ? shortcuts.enter : undefined;
}

function wireKeys() {
  part("bench").addEventListener("keydown", (event) => {
    if (isPlaying() || document.querySelector("dialog[open]")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }, { capture: true });
}

function wireFiles() {
  /** @param {FileList | null} files */
  const openFiles = async (files) => {
    clearAway();
    for (const file of [...files ?? []]) await telling(async () => receive(await readFile(file)))();
    field("file").value = "";
  };
  field("file").onchange = () => openFiles(field("file").files);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });
}
