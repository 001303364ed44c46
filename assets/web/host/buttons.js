// @ts-check

// Each control has one real button: a clear one over the picture, or a rubber key on the case.

/** A scene that asks for no keys has all of its controls on the case, if they are this few. */
const mostKeys = 12;

/** @type {Control[]} */
let controls = [];
/** @type {Control[]} */
let appKeys = [];
/** @type {WeakMap<Element, Control>} */
const controlOf = new WeakMap();

/** @param {Control[]} now */
function showControls(now) {
  controls = now;
  placeButtons();
}

/**
 * Makes a control that is not the program's.
 * @param {string} name
 * @param {() => void} action
 * @returns {Control}
 */
const ownControl = (name, action, label = name) => ({ id: name, name, label, key: 0, row: 0, col: 0, rows: 0, cols: 0, action });

/**
 * Presses a control.
 * @param {Control} control
 * @param {boolean} sure whether this cannot be the second half of a double click
 */
function activate(control, sure) {
  if (control.action) control.action();
  else if (control.rows === 0) program.press(control.key, false);
  else program.click(control.row + (control.rows >> 1), control.col + (control.cols >> 1), sure);
}

function placeButtons() {
  const cased = element("machine").dataset.case !== "none";
  const offered = controls.filter((c) => !c.minor || c.pad && cased);
  const all = !offered.some((c) => c.pad) && offered.length + appKeys.length <= mostKeys;
  const onCase = (/** @type {Control} */ c) => c.rows === 0 || cased && (c.pad || all);
  const keys = [...(prompting ? promptKeys() : appKeys), ...offered.filter(onCase)];

  const focused = document.activeElement;
  const hadFocus = focused !== null && focused.matches("#overlay button, #keys button");
  const spare = [...document.querySelectorAll("#overlay button, #keys button")];
  const buttons = [
    ...fill(element("overlay"), offered.filter((c) => !onCase(c)), spare).map(coverArea),
    ...arrangeKeys(fill(element("keys"), keys, spare)),
  ];
  for (const button of spare) button.remove();
  element("keys").classList.toggle("long", cased && element("keys").scrollHeight > element("keys").clientHeight);
  if (hadFocus && focused !== document.activeElement) {
    (buttons.find((button) => button === focused) ?? buttons[0] ?? canvas).focus({ preventScroll: true });
  }
}

/**
 * Gives each control a button in a parent, in order. A control keeps the button that it had,
 * even under a new name, so that the focus and a screen reader's place stay on it.
 * @param {HTMLElement} parent
 * @param {Control[]} wanted
 * @param {Element[]} spare the old buttons; those that are used again are taken out
 */
function fill(parent, wanted, spare) {
  /** @param {(old: Control) => boolean} same */
  const reuse = (same) => {
    const i = spare.findIndex((button) => same(/** @type {Control} */ (controlOf.get(button))));
    return i < 0 ? undefined : spare.splice(i, 1)[0];
  };
  const buttons = wanted
    .map((c) => reuse((old) => old.id === c.id))
    .map((found, i) => {
      const c = wanted[i];
      found ??= reuse((old) => old.rows > 0 && old.row === c.row && old.col === c.col && old.cols === c.cols);
      return describe(/** @type {HTMLButtonElement} */ (found ?? document.createElement("button")), c);
    });
  for (const child of [...parent.children]) if (!buttons.some((button) => button === child)) child.remove();
  buttons.forEach((button, i) => parent.children[i] === button || parent.insertBefore(button, parent.children[i] ?? null));
  return buttons;
}

/** @param {HTMLButtonElement} button @param {Control} control */
function describe(button, control) {
  controlOf.set(button, control);
  button.type = "button";
  if (button.textContent !== control.label) button.textContent = control.label;
  // A disabled control keeps the focus and its presses, so that the program can say why it does nothing.
  const states = { label: control.name, disabled: control.disabled, pressed: control.selected };
  for (const [state, value] of Object.entries(states)) {
    if (!value) button.removeAttribute("aria-" + state);
    else if (button.getAttribute("aria-" + state) !== String(value)) button.setAttribute("aria-" + state, String(value));
  }
  return button;
}

/** @param {HTMLButtonElement} button */
function coverArea(button) {
  const { row, col, rows, cols } = /** @type {Control} */ (controlOf.get(button));
  const across = 100 * cellSize / screenWidth, down = 100 * cellSize / screenHeight;
  button.style.cssText = `left: ${col * across}%; top: ${row * down}%; width: ${cols * across}%; height: ${rows * down}%`;
  return button;
}

/**
 * Sets keys out in centred rows. Those with a character or two on them do not share a row with words.
 * @param {HTMLButtonElement[]} keys
 */
function arrangeKeys(keys) {
  const room = element("keys").clientWidth - 2 * parseFloat(getComputedStyle(element("keys")).paddingLeft);
  const length = (/** @type {HTMLButtonElement} */ key) => (key.textContent ?? "").length;
  const isShort = (/** @type {HTMLButtonElement} */ key) => length(key) <= 2;
  let rowCount = 0;
  for (let first = 0, end = 0; first < keys.length; first = end) {
    while (end < keys.length && isShort(keys[end]) === isShort(keys[first])) end++;
    const run = keys.slice(first, end);
    const longestWord = Math.max(...run.flatMap((key) => (key.textContent ?? "").split(" ").map((word) => word.length)));
    const width = isShort(run[0]) ? 52 : Math.max(28 + 11 * longestWord, 28 + 6 * Math.max(...run.map(length)));
    const most = Math.max(1, Math.min(isShort(run[0]) ? 5 : 3, Math.floor(room / width)));
    const span = 60 / Math.max(Math.min(most, 2), Math.ceil(run.length / Math.ceil(run.length / most)));
    while (run.length > 0) {
      const row = run.splice(0, 60 / span);
      rowCount++;
      row.forEach((key, i) => {
        key.style.cssText = `grid-area: ${rowCount} / ${1 + Math.floor((60 - row.length * span) / 2) + i * span} / span 1 / span ${span}`;
        key.classList.toggle("short", isShort(key));
      });
    }
  }
  return keys;
}

/** Puts on the lid what a keyboard does with its function keys. */
function makeSwitches() {
  /** @param {string} name @param {() => void} action @param {string} shapes on a grid of 12 by 10 */
  const add = (name, action, shapes) => {
    const button = describe(document.createElement("button"), ownControl(name, action));
    button.innerHTML = `<svg viewBox="0 0 12 10" aria-hidden="true" fill-rule="evenodd">${shapes}</svg>`;
    element("switches").append(button);
  };
  add("Mute", program.toggleSound, `<path d="M0 3h3l3-3v10l-3-3h-3z"/><path class="waves" d="M7.5 3h1.2v4h-1.2zM10.2 1h1.2v8h-1.2z"/>
    <path class="crossed" d="M7.5 3l4 4m0-4l-4 4" stroke="currentColor" stroke-width="1.2"/>`);
  add("Save a picture", program.picture, `<path d="M0 2h3l1-2h4l1 2h3v8h-12zM6 3.2a2.6 2.6 0 1 0 .01 0zM6 4.4a1.4 1.4 0 1 0 .01 0z"/>`);
  if (document.fullscreenEnabled) {
    add("Fill the screen", toggleFullscreen, `<path d="M1 0h4v1.4h-2.6v2.6h-1.4zM11 0v4h-1.4v-2.6h-2.6v-1.4zM1 10v-4h1.4v2.6h2.6v1.4zM11 10h-4v-1.4h2.6v-2.6h1.4z"/>`);
  }
}

/** @param {boolean} muted */
function showMuted(muted) {
  element("switches").firstElementChild?.setAttribute("aria-pressed", String(muted));
}
