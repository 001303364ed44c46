// @ts-check

// The editor. It is a plain textarea with clear text, over a copy in which each row is an
// element that can be coloured and marked. The two wrap alike, and scroll as one.

import { ask } from "./core.js";
import { forgetEdits, make, part, sentence } from "./dom.js";
import { drawRow, mistakenWord, statementOf } from "./row.js";
/** @import { Checked, Status } from "./core.js" */

/** How long after the latest key the text is checked, in milliseconds. */
const checkDelay = 80;

/**
 * Returns how many items two lists share at their start, and how many more at their end.
 * @param {ArrayLike<string>} a
 * @param {ArrayLike<string>} b
 */
function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let start = 0, end = 0;
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

export class Editor {
  #area = /** @type {HTMLTextAreaElement} */ (part("text"));
  #copy = part("rows");
  /** @type {string[]} what each of the copy's rows was drawn from */
  #drawn = [];
  #text = "";
  /** @type {Checked} */
  #checked = { tints: "", lines: [], mistakes: [] };
  #timer = 0;
  /** @type {Set<number>} the lines that are marked to stop at */
  #stops = new Set();
  /** @type {Status | undefined} */
  #status;
  #help;
  #onMark;

  /**
   * @param {Record<number, string>} help by keyword
   * @param {(text: string) => void} onEdit
   * @param {(stops: number[]) => void} onMark
   */
  constructor(help, onEdit, onMark) {
    this.#help = help;
    this.#onMark = onMark;
    this.#area.addEventListener("input", (event) => {
      onEdit(this.#area.value);
      this.#echo();
      // The browser has looked for the cursor already, when the textarea was too short to show it.
      if (/Paste|history/.test(/** @type {InputEvent} */ (event).inputType)) this.#reveal(this.#cursorRow());
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.check(), checkDelay);
    });
    document.addEventListener("selectionchange", () => this.#advise());
    this.#copy.onclick = ({ target }) => this.toggleStop([...this.#copy.children].indexOf(/** @type {Element} */ (target)));
    part("advice").onclick = () => this.goToMistake();
  }

  /** @param {string} text another program's */
  open(text) {
    this.replace(text);
    this.#area.setSelectionRange(0, 0);
    part("paper").scrollTop = 0;
    this.#advise();
  }

  /** @param {string} text */
  replace(text) {
    forgetEdits(this.#area);
    this.#area.value = text;
    this.check();
  }

  focus() {
    this.#area.focus({ preventScroll: true });
  }

  /** Shows an edit at once, in the colours of the last check. */
  #echo() {
    const before = this.#text, { tints } = this.#checked, text = this.#text = this.#area.value;
    const [start, end] = sharedEnds(before, text);
    const added = text.slice(start, text.length - end).replace(/[^\n]/g, tints[start - 1]?.match(/[sr]/)?.[0] ?? " ");
    this.#checked.tints = tints.slice(0, start) + added + tints.slice(before.length - end);
    if (/\n/.test(added + before.slice(start, before.length - end))) this.#checked.mistakes = []; // their rows have moved
    this.#draw();
  }

  /** @returns {boolean} whether the program can run */
  check() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#text = this.#area.value;
    this.#checked = ask("check", this.#text);
    this.#draw();
    this.#advise();
    return this.#checked.mistakes.every((mistake) => mistake.warning);
  }

  /** Draws the rows that have changed. */
  #draw() {
    const tints = this.#checked.tints.split("\n"), texts = this.#text.split("\n");
    const stretches = new Map(this.#checked.mistakes.toReversed().map((m) => [m.row, mistakenWord(texts[m.row] ?? "", m)]));
    const { state, line = -1, statement = 0, failed } = this.#status ?? {}, reached = this.#checked.lines.indexOf(line);
    if ((state === "paused" || failed) && line >= 0 && texts[reached] && !stretches.has(reached)) {
      stretches.set(reached, statementOf(texts[reached], tints[reached], statement));
    }
    const wanted = texts.map((text, row) => text + tints[row] + JSON.stringify(stretches.get(row)));
    const [start, end] = sharedEnds(this.#drawn, wanted);
    const old = [...this.#copy.children], fresh = new DocumentFragment();
    for (let row = start; row < wanted.length - end; row++) fresh.append(drawRow(texts[row], tints[row], stretches.get(row)));
    this.#copy.insertBefore(fresh, old[old.length - end] ?? null);
    old.slice(start, old.length - end).forEach((row) => row.remove());
    this.#drawn = wanted;
    this.#mark();
  }

  /** Puts beside each line its mark to stop at, its share of the time, and whether the program is there. */
  #mark() {
    if (this.#checked.lines.length !== this.#drawn.length) return; // the rows have moved, and are about to be checked
    const { state, line: reached, failed, shares } = this.#status ?? {};
    this.#checked.lines.forEach((line, i) => {
      const row = /** @type {HTMLElement} */ (this.#copy.children[i]), share = shares?.[line];
      row.classList.toggle("line", line >= 0);
      row.classList.toggle("stop", this.#stops.has(line));
      row.classList.toggle("paused", line >= 0 && line === reached && state === "paused");
      row.classList.toggle("reported", line >= 0 && line === reached && state === "stopped");
      row.classList.toggle("failed", line >= 0 && line === reached && Boolean(failed));
      const label = share === undefined ? "" : share < 0.005 ? "<1%" : Math.round(100 * share) + "%";
      if (label !== (row.dataset.share ?? "")) {
        row.dataset.share = label;
        row.style.setProperty("--share", 100 * (share ?? 0) + "%");
      }
    });
    part("paper").classList.toggle("timed", Boolean(shares));
  }

  /** @param {Status} status */
  showStatus(status) {
    const moved = status.line !== this.#status?.line || status.message !== this.#status.message;
    this.#status = status;
    if (moved) this.#draw();
    else this.#mark();
    if (moved && (status.failed || status.state === "paused")) this.#reveal(this.#checked.lines.indexOf(status.line));
  }

  /** Scrolls the editor, and not the page, to a row that is out of sight. */
  #reveal(/** @type {number} */ row) {
    const paper = part("paper"), box = this.#copy.children[row]?.getBoundingClientRect(), view = paper.getBoundingClientRect();
    if (box && (box.top < view.top || box.bottom > view.bottom)) paper.scrollTop += box.top - view.top - view.height / 3;
  }

  #cursorRow() {
    return this.#text.slice(0, this.#area.selectionStart).split("\n").length - 1;
  }

  /** Marks or unmarks the line that a row belongs to. */
  toggleStop(row = this.#cursorRow()) {
    this.check();
    const line = this.#checked.lines.slice(0, row + 1).findLast((line) => line >= 0);
    if (line === undefined) return;
    if (!this.#stops.delete(line)) this.#stops.add(line);
    this.#onMark([...this.#stops]);
  }

  /** @param {number[]} stops */
  showStops(stops) {
    this.#stops = new Set(stops);
    this.#mark();
  }

  /** Returns the mistake on the cursor's row, or else the first that stops the program from running. */
  #mistake() {
    const { mistakes } = this.#checked, row = this.#cursorRow();
    return mistakes.find((m) => m.row === row) ?? mistakes.find((m) => !m.warning) ?? mistakes[0];
  }

  goToMistake() {
    const { row = -1, col = 0 } = this.#mistake() ?? {};
    this.#area.focus();
    if (row < 0) return;
    const at = this.#text.split("\n", row).reduce((sum, text) => sum + text.length + 1, col);
    this.#area.setSelectionRange(at, at);
    this.#reveal(row);
  }

  /** Shows under the editor a mistake, and the help for the keyword at the cursor. */
  #advise() {
    const at = this.#area.selectionStart, { tints, lines, mistakes } = this.#checked;
    const keyword = tints[at] > "~" ? tints[at] : tints.slice(tints.lastIndexOf("\n", at - 1) + 1, at).match(/([^ -~])[ -~]*$/)?.[1];
    const [form, meaning] = this.#help[keyword?.charCodeAt(0) ?? 0]?.split(" — ") ?? [];
    part("help").replaceChildren(...(form ? [make("code", {}, form), " ", meaning] : []));

    const mistake = this.#text.trim() ? this.#mistake() : undefined, advice = part("advice");
    const place = !mistake || mistake.row < 0 ? "" : lines[mistake.row] >= 0 ? `Line ${lines[mistake.row]}: ` : `Row ${mistake.row + 1}: `;
    const text = mistake ? sentence(place + mistake.why) + (mistakes.length > 1 ? ` (${mistakes.length - 1} more)` : "") : "";
    if (advice.textContent !== text) advice.textContent = text; // a screen reader tells of each change
    advice.className = mistake?.warning ? "doubted" : "mistaken";
    advice.hidden = !mistake;
  }

  /** Returns the text without the rows that are its author's comments. */
  withoutComments() {
    this.check();
    const tints = this.#checked.tints.split("\n");
    return this.#text.split("\n").filter((text, row) => !/^\s*#/.test(text) || /[^r]/.test(tints[row])).join("\n").replace(/^\n+/, "");
  }
}
