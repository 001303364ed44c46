// @ts-check

// The dialog that lists the programs which are kept, and the examples.

import { dialog, field, make, part } from "./dom.js";
import * as library from "./library.js";
/** @import { Example } from "./core.js" */
/** @import { Entry } from "./library.js" */

/** @param {string} name @param {string} about @param {() => void} onclick */
const choice = (name, about, onclick) => make("button", { onclick }, make("b", {}, name), make("small", {}, about));

const newProgram = () => library.create({ name: "My program", text: "" });

/**
 * @param {Entry} current
 * @param {Example[]} examples
 * @param {(entry: Entry) => void} edit
 * @param {(example: Example) => void} receive
 */
export function showPrograms(current, examples, edit, receive) {
  const close = () => dialog("programs").close();
  /** @param {Entry} entry */
  const remove = (entry) => {
    if (!confirm(`Delete “${entry.name}” for good?`)) return;
    library.remove(entry);
    const next = latest(entry.id === current.id ? "" : current.id) ?? newProgram();
    edit(next);
    showPrograms(next, examples, edit, receive);
  };
  part("yours").replaceChildren(...library.all().map((entry) => {
    const changed = new Date(entry.changed).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const open = choice(entry.name, changed, () => (close(), edit(latest(entry.id) ?? entry)));
    open.ariaCurrent = String(entry.id === current.id);
    return make("li", {}, open, make("button", { ariaLabel: `Delete ${entry.name}`, onclick: () => remove(entry) }, "Delete"));
  }));
  part("examples").replaceChildren(...examples.map((example) =>
    make("li", {}, choice(example.name, example.about.replace(/^./, (first) => first.toUpperCase()), () => (close(), receive(example))))));
  part("new").onclick = () => (close(), edit(newProgram()));
  part("open").onclick = () => field("file").click();
  dialog("programs").showModal();
}

/** Returns the program with an id as it is now, or without one the program that was changed last. */
export const latest = (/** @type {string} */ id) => library.all().find((entry) => !id || entry.id === id);
