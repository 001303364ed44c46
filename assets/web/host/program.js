// @ts-check

// The program that the page is showing. Its half of these calls is in internal/window/browser.

/**
 * What the program gives the page to call. A key is a number: a host.Key.
 * @typedef {object} Program
 * @property {Control[]} keys the App's Keys
 * @property {{name: string, legend: string, keys: Control[]}[]} joysticks those that a player can choose in their place
 * @property {boolean} prompts whether it is a host.Prompter
 * @property {boolean} spectrum whether a phone offers the Spectrum's whole keyboard
 * @property {boolean} embedded whether it is one part of a page
 * @property {(ticks: number) => number} advance runs ticks and shows the outcome. It returns
 *   0 if it is busy, or else how many ticks it can sleep for, which may be Infinity.
 * @property {() => boolean} waiting whether any input has yet to be delivered
 * @property {(key: string, code: string, shifted: boolean) => number} translate takes a KeyboardEvent's fields, and returns 0 for no key
 * @property {(key: number, held: boolean) => void} press
 * @property {(key: number) => void} release
 * @property {(row: number, col: number, sure: boolean) => void} click
 * @property {(keys: PlacedKey[], x: number, y: number, reach: number) => boolean} admitTap whether a tap on the case
 *   counts, as it does not if it is the second half of a double and its key has changed
 * @property {(id: string) => void} focus tells of the control whose button has the focus, or with "" of none
 * @property {(row: number, col: number) => void} point
 * @property {(text: string) => void} notice
 * @property {(still: boolean, touch: boolean, date: number) => void} adjust
 * @property {() => void} toggleSound
 * @property {() => void} picture
 * @property {() => void} look reads what another tab may have saved
 * @property {() => void} leave stores what has not been stored yet
 */

/**
 * A host.Control, or a key that the program offers.
 * @typedef {object} Control
 * @property {string} id
 * @property {string} name
 * @property {string} label
 * @property {number} key
 * @property {number} row
 * @property {number} col
 * @property {number} rows 0 if it has no place in the picture
 * @property {number} cols
 * @property {boolean} [disabled]
 * @property {boolean} [selected]
 * @property {boolean} [focused]
 * @property {boolean} [pad]
 * @property {boolean} [minor]
 * @property {boolean} [primary]
 * @property {boolean} [holds] its key is down for as long as it is touched
 * @property {number} [also] a second key that it holds
 * @property {boolean} [slides] a thumb may slide between it and others that do
 * @property {string} [direction] which way it steers
 * @property {Place} [place] where it goes on the case, if it has a place of its own
 * @property {string} [look] the class that styles it there
 * @property {string} [legend] small print that goes with its label
 * @property {() => void} [onPress] is called as its key goes down
 * @property {() => void} [action] what it does, if it is the page's own
 */

/**
 * A part of the case, which has a wing for each thumb. The left wing has x from 0 to 1, and the
 * right from 1 to 2. Y and h are in rows of keys.
 * @typedef {{x: number, y: number, w: number, h: number}} Place
 */

/** @typedef {{id: string, disabled?: boolean, box: DOMRect}} PlacedKey a key of the case, and where it is */

/** @type {Program} */
let shown;
let ended = false;

export const program = () => shown;

/** @param {Program} started */
export function connect(started) {
  shown = started;
}

/** Notes that the program can no longer be called. */
export function disconnect() {
  ended = true;
}

export const hasEnded = () => ended;
