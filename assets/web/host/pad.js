// @ts-check

// A game's keys, set out for two thumbs: the left one steers, and the right one fires.

import { keyboardKey } from "./spectrum-keys.js";
/** @import { Control, Place } from "./program.js" */

/** Where the thumbs' keys begin, under a row of lesser ones. */
const top = 1.2;

/** The column and row of each way in the cross, and its arrow. */
const cross = /** @type {const} */ ([
  ["up", 1, 0, "↑"], ["left", 0, 1, "←"], ["right", 2, 1, "→"], ["down", 1, 2, "↓"],
  ["up left", 0, 0, "•"], ["up right", 2, 0, "•"], ["down left", 0, 2, "•"], ["down right", 2, 2, "•"],
]);

/** @type {Place[][]} the places of one fire button, and of two */
const firePlaces = [[{ x: 1.15, y: top + 0.4, w: 0.7, h: 2.2 }], [{ x: 1.46, y: top + 1.35, w: 0.54, h: 1.65 }, { x: 1.04, y: top, w: 0.5, h: 1.5 }]];

/**
 * @param {Control[]} keys as Go's joystick.Layout has them
 * @param {boolean} withEnter whether to add Enter, if they lack it
 * @returns {Control[]}
 */
export function padKeys(keys, withEnter) {
  const enter = keyboardKey("Enter", "enter");
  const steering = keys.filter((key) => key.direction), others = keys.filter((key) => !key.direction && key.key !== enter.key);
  const last = withEnter || keys.some(({ key }) => key === enter.key) ? [enter] : [];
  if (steering.length === 0 && others.length > 1) return [...lesserRow(last), ...blocks(others)];
  const fire = others.slice(0, firePlaces.length);
  return [
    ...lesserRow([...others.slice(fire.length), ...last]),
    ...steeringKeys(steering),
    ...fire.map((key, i) => ({ ...key, place: firePlaces[fire.length - 1][i], look: "fire", slides: true })),
  ];
}

/**
 * Sets keys out along the top, from the right.
 * @param {Control[]} keys
 */
function lesserRow(keys) {
  const w = 1 / Math.max(2, Math.ceil(keys.length / 2));
  return keys.map((key, i) => ({ ...key, place: { x: 2 - (keys.length - i) * w, y: 0, w, h: 0.9 }, look: "lesser" }));
}

/**
 * Sets out a cross, whose corners hold two keys at once, or else a left and a right.
 * @param {Control[]} keys
 * @returns {Control[]}
 */
function steeringKeys(keys) {
  return cross.flatMap(([name, col, row, label]) => {
    const ways = name.split(" ").map((way) => keys.find((key) => key.direction === way));
    const [key, also] = ways;
    if (!key || ways.includes(undefined)) return [];
    const place = keys.length === 2 ? { x: col / 4, y: top + 0.5, w: 1 / 2, h: 2 } : { x: col / 3, y: top + row, w: 1 / 3, h: 1 };
    const own = also ? { id: name, name, also: also.key, look: "corner" } : { legend: key.key > 0 ? key.name : "", look: "steer" };
    return [{ ...key, label, place, slides: true, ...own }];
  });
}

/**
 * Gives each thumb half of some keys, in their order.
 * @param {Control[]} keys
 */
function blocks(keys) {
  const each = Math.ceil(keys.length / 2), cols = Math.ceil(Math.sqrt(each)), rows = Math.ceil(each / cols);
  const h = Math.min(2, 3 / rows), first = top + (3 - rows * h) / 2;
  return keys.map((key, i) => {
    const place = { x: Math.floor(i / each) + i % each % cols / cols, y: first + Math.floor(i % each / cols) * h, w: 1 / cols, h };
    return { ...key, place, slides: true };
  });
}
