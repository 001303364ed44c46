// @ts-check

// The Go half of the workbench. internal/workbench describes these types.

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {string} text
 * @property {{name: string, data: string}} [file] in base64
 * @property {boolean} [fast] whether Fast is on
 */
/** @typedef {Program & {id: string, about: string}} Example */
/** @typedef {{help: Record<number, string>, font: number[][], examples: Example[]}} Stock */
/** @typedef {{row: number, col: number, why: string, warning: boolean}} Mistake */
/** @typedef {{tints: string, lines: number[], mistakes: Mistake[]}} Checked */

/**
 * @typedef {object} Status
 * @property {"off" | "running" | "paused" | "stopped"} state
 * @property {number} line at which it has paused or stopped, or -1
 * @property {number} statement of that line, from 1
 * @property {string} message
 * @property {boolean} failed
 * @property {{name: string, value: string}[] | null} variables
 * @property {Record<number, number> | null} shares of the time, by line
 */

/**
 * What can be asked of it: each call's argument, and its result.
 * @typedef {object} Calls
 * @property {[null, Stock]} stock
 * @property {[string, Checked]} check
 * @property {[{name: string, data: string}, Program]} open
 * @property {[Program, string]} tape
 * @property {[{program: Program, id: string, step?: boolean, played?: boolean}, ""]} run
 * @property {[null, ""]} switchOff
 * @property {[null, ""]} pause
 * @property {[boolean, ""]} resume for one step, if true
 * @property {[boolean, ""]} hurry
 * @property {[number[], ""]} stopAt
 * @property {[string, ""]} command
 */

/** @type {(name: string, json: string) => string} */
let callGo;

/** @param {typeof callGo} call */
export function connect(call) {
  callGo = call;
}

/**
 * Throws the error of a call that fails.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} argument
 * @returns {Calls[Name][1]}
 */
export function ask(name, argument) {
  const { result, error } = JSON.parse(callGo(name, JSON.stringify(argument)));
  if (error) throw new Error(error);
  return result;
}
