// The calls that are running, with each peg's role in each.

import { element, keepChildren, phrase, scroller, setText } from "./dom.js";

/** @import { Frame, Target, Words } from "./types.d.ts" */

const STACK_COLUMNS = /** @type {const} */ (["disks", "source", "spare", "target"]);

export class Stack {
  #rows = element("tbody");
  #table;
  #note;
  #words;
  /** @type {Frame["calls"]} */
  #calls = [];

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.#note = element("p", { class: "faint" }, words.noCall);
    const headings = STACK_COLUMNS.map((column) => element("th", { scope: "col", "data-role": column }, words[column]));
    this.#table = element(
      "table",
      { class: "frames" },
      element("thead", {}, element("tr", {}, ...headings)),
      this.#rows,
    );
    this.root = scroller(words.stack, this.#table, this.#note);
  }

  /** @param {Frame["calls"]} calls */
  show(calls) {
    this.#calls = calls;
    this.#note.hidden = calls.length > 0;
    // A student's own calls are written out, each in its first cell.
    if (calls.length) this.#table.classList.toggle("is-written-out", calls[0].call.cells.length === 1);
    const makeRow = () =>
      element(
        "tr",
        {},
        element("td", {}, element("button", { type: "button" })),
        ...STACK_COLUMNS.slice(1).map((column) => element("td", { "data-role": column }, element("span"))),
      );
    keepChildren(this.#rows, calls.length, makeRow).forEach((row, depth) => {
      const { cells, label } = calls[depth].call;
      row.classList.toggle("lit", depth === calls.length - 1);
      if (row.dataset.call === label) return;
      row.dataset.call = label;
      row.querySelectorAll("td > *").forEach((cell, column) => setText(cell, cells[column] ?? ""));
      row
        .querySelector("button")
        ?.setAttribute("aria-label", `${cells[0]}: ${phrase(this.#words.jumpTo, { call: label })}`);
    });
  }

  get running() {
    return this.#rows.lastElementChild;
  }

  /**
   * Where the call of a row begins.
   * @param {Element} target
   * @returns {Target | undefined}
   */
  targetOf(target) {
    return this.#calls[[...this.#rows.children].findIndex((row) => row.contains(target))]?.at;
  }
}
