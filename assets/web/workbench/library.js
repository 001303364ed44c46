// @ts-check

// The programs that this browser keeps. Each is an item of localStorage, so that a tab writes
// only the one that it is editing.

import { attempt, siteFolder } from "../host/machine.js";
import { readItem, removeItem, writeItem } from "../host/services.js";
/** @import { Program } from "./core.js" */

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {number} changed a time, which tells one version from the next
 * @property {number[]} [stops] the lines that are marked to pause at
 */
/** @typedef {Program & Kept} Entry */

const folder = siteFolder + "workbench/";
/** The 1 is the version of an item's format. */
const prefix = folder + "1/";

/** What may come from outside. The listing of a full 48K is well within these, and the editor is slow beyond them. */
const longestText = 500_000, mostRows = 20_000, longestName = 60;

/** @type {Map<string, Entry>} what storage has refused, by id */
const unkept = new Map();

/** @param {string | null | undefined} item @returns {Entry | undefined} */
const parse = (item) => attempt(() => JSON.parse(item ?? "")) ?? undefined;

/** @param {string} id */
const stored = (id) => parse(readItem(prefix + id));

/** Returns every program, the latest first. */
export function all() {
  const ids = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  return [...new Set([...ids, ...unkept.keys()])].flatMap((id) => unkept.get(id) ?? stored(id) ?? []).sort((a, b) => b.changed - a.changed);
}

/** Returns the programs that will be lost when this tab closes. */
export const atRisk = () => [...unkept.values()];

/** @param {Entry} entry */
function write(entry) {
  if (writeItem(prefix + entry.id, JSON.stringify(entry))) unkept.delete(entry.id);
  else unkept.set(entry.id, entry);
  return entry;
}

/**
 * Keeps a program as a new one, with a number after its name if that is taken.
 * @param {Program} program
 */
export function create({ name, text, file, fast }) {
  const taken = new Set(all().map((entry) => entry.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = `${name} ${n}`;
  return write({ id: crypto.getRandomValues(new Uint32Array(2)).join("-"), name: free, text, file, fast, changed: Date.now() });
}

/**
 * Keeps a program from a link, a file or the examples, unless an unedited copy is here already.
 * @param {Program} given
 */
export function adopt(given) {
  if (given.text.length > longestText || given.text.split("\n").length > mostRows) {
    throw new Error("This text is too long for a listing: the limits are 500,000 characters and 20,000 rows.");
  }
  const program = { ...given, name: given.name.slice(0, longestName).trim() || "No name" };
  const isCopy = (/** @type {Entry} */ { name, text, file }) =>
    text === program.text && file?.data === program.file?.data && [name, name.replace(/ \d+$/, "")].includes(program.name);
  return all().find(isCopy) ?? create(program);
}

/** @type {Map<string, number | undefined>} the stored version that each of the unkept was edited from */
const editedFrom = new Map();

/**
 * Keeps a change. If another tab has stored a version that this one has not seen, the result
 * is a new program, and that version stays.
 * @param {Entry} entry
 * @param {Partial<Entry>} change
 */
export function amend(entry, change) {
  if (!unkept.has(entry.id)) editedFrom.set(entry.id, entry.changed);
  const now = stored(entry.id);
  if (now && now.changed !== editedFrom.get(entry.id)) {
    unkept.delete(entry.id);
    return create({ ...entry, ...change });
  }
  return write({ ...entry, ...change, changed: Math.max(Date.now(), entry.changed + 1) });
}

/**
 * Deletes a program with its SAVEs, and uses the room for those that were refused.
 * @param {Entry} entry
 */
export function remove({ id }) {
  unkept.delete(id);
  [prefix + id, savesOf(id)].forEach(removeItem);
  for (const entry of atRisk()) {
    if (stored(entry.id)?.changed === editedFrom.get(entry.id)) write(entry);
  }
}

/** Returns the item that holds what a program SAVEs. */
export const savesOf = (/** @type {string} */ id) => folder + "saves/" + id;

/**
 * Tells of each change that another tab makes to a program.
 * @param {(before: Entry, after: Entry) => void} follow
 */
export function watch(follow) {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const before = parse(oldValue), after = parse(newValue);
    if (key?.startsWith(prefix) && before && after) follow(before, after);
  });
}
