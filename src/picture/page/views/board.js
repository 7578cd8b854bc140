// The board: pegs and disks, at any size.

import { element, phrase, prefersStillness, setText } from "./dom.js";

/** @import { Arrow, BoardLayout, CallView, Words } from "./types.d.ts" */
/** @typedef {number[][]} Stacks the disks of each peg, bottom to top */
/** @typedef {{ x: number, y: number }} Point */

/** A thinner disk, in pixels, cannot carry its number. The stacks are then written under the pegs. */
const THINNEST_NUMBERED = 12;

/** So many runs of a stack are written, from its top. */
const MOST_RUNS = 7;

const WORD_JOINER = "\u2060";

/**
 * A stack in few characters: `64–5 2`.
 * @param {number[]} stack
 */
function inRuns(stack) {
  const bottoms = stack.filter((disk, level) => stack[level - 1] !== disk + 1);
  const tops = stack.filter((disk, level) => stack[level + 1] !== disk - 1);
  return bottoms.map((bottom, run) => (bottom === tops[run] ? `${bottom}` : `${bottom}–${tops[run]}`));
}

export class Board {
  /** @type {Stacks} */
  #stacks = [];
  /** The top disk of `from` hangs over `to`. @type {Arrow | null} */
  #hovering = null;
  /** Where the middle of each disk was last put. @type {Point[]} */
  #points = [];
  #size = { column: 0, pitch: 0, floor: 0, lift: 0 };
  #layout;
  #words;
  #disks;
  #ghosts;

  /**
   * @param {BoardLayout} layout
   * @param {Words} words
   * @param {boolean} isPlayable whether the pegs are buttons
   */
  constructor(layout, words, isPlayable = false) {
    this.#layout = layout;
    this.#words = words;
    this.pegs = layout.names.map((name, peg) =>
      element(
        isPlayable ? "button" : "div",
        { class: peg === layout.goalPeg ? "peg is-goal" : "peg", type: isPlayable && "button" },
        element("span", { class: "rod" }),
        element(
          "span",
          { class: "tag", "aria-hidden": "true" },
          element("b", {}, name),
          element("span", { class: "role" }),
        ),
        element("span", { class: "runs", "aria-hidden": "true" }),
        element("span", { class: "unseen" }),
      ),
    );
    this.#disks = layout.sizes.map((size) => {
      const { fill, ink } = layout.colours[size - 1];
      return element("div", { class: "disk", style: `--fill: ${fill}; --ink: ${ink}` }, element("span", {}, `${size}`));
    });
    this.#ghosts = layout.goal
      ? layout.colours.map(({ fill }) => element("div", { class: "ghost", style: `--fill: ${fill}` }))
      : [];
    this.root = element(
      "div",
      { class: "board", role: isPlayable ? "group" : "img", "aria-label": words.board },
      element("div", { class: "base" }),
      element("div", { class: "pegs" }, ...this.pegs),
      element("div", { class: "disks", "aria-hidden": "true" }, ...this.#ghosts, ...this.#disks),
    );
    this.showCall(null);
    new ResizeObserver(() => this.#measure()).observe(this.root);
  }

  /**
   * @param {Stacks} stacks
   * @param {number} duration the milliseconds in which a disk travels, if only one has moved
   * @param {Arrow | null} hovering
   */
  show(stacks, duration = 0, hovering = null) {
    this.#stacks = stacks;
    this.#hovering = hovering;
    this.#describe();
    // Until it has a size there is nowhere to put them.
    if (this.#size.column) this.#place(prefersStillness() ? 0 : duration);
  }

  /**
   * Names each peg's role in a call, and fades the disks that it leaves alone.
   * @param {CallView | null} call
   */
  showCall(call) {
    this.pegs.forEach((peg, index) => {
      const role = call?.roles.length ? call.roles[index] : index === this.#layout.goalPeg ? "goal" : null;
      peg.dataset.role = role ?? "";
      setText(/** @type {Element} */ (peg.querySelector(".role")), role ? this.#words[role] : "");
    });
    const [smallest, largest] = call?.disks ?? [1, Infinity];
    this.#layout.sizes.forEach((size, index) =>
      this.#disks[index].classList.toggle("is-idle", size < smallest || size > largest),
    );
  }

  /**
   * Marks the two pegs of a move, and its disk.
   * @param {"hinted" | "refused"} kind
   * @param {Arrow | null} move
   */
  mark(kind, move) {
    this.pegs.forEach((peg, index) => peg.classList.toggle(`is-${kind}`, index === move?.to || index === move?.from));
    const marked = move && this.#stacks[move.from]?.at(-1);
    this.#disks.forEach((disk, index) => disk.classList.toggle(`is-${kind}`, index + 1 === marked));
  }

  /**
   * The peg nearest to a pointer.
   * @param {PointerEvent} event
   */
  pegAt(event) {
    const column = Math.floor((event.clientX - this.root.getBoundingClientRect().left) / this.#size.column);
    return Math.max(0, Math.min(this.pegs.length - 1, column));
  }

  /**
   * Makes the top disk of a peg follow a pointer.
   * @param {number} peg
   * @param {{ clientX: number, clientY: number }} event
   */
  carry(peg, event) {
    const [disk, box] = [this.#stacks[peg]?.at(-1), this.root.getBoundingClientRect()];
    const within = (/** @type {number} */ value, /** @type {number} */ most) => Math.max(0, Math.min(most, value));
    if (disk)
      this.#put(disk, {
        x: within(event.clientX - box.left, box.width),
        y: within(event.clientY - box.top, box.height),
      });
  }

  #describe() {
    const descriptions = this.#stacks.map((stack, index) => {
      const [peg, runs] = [this.pegs[index], inRuns(stack.map((disk) => this.#layout.sizes[disk - 1]))];
      const shown = runs.length > MOST_RUNS ? ["…", ...runs.slice(-MOST_RUNS)] : runs;
      setText(/** @type {Element} */ (peg.querySelector(".runs")), shown.join(" ").replaceAll("–", `–${WORD_JOINER}`));
      const template = stack.length ? this.#words.pegHolds : this.#words.pegIsEmpty;
      const held = phrase(template, { peg: this.#layout.names[index], disks: runs.join(", ") });
      return index === this.#layout.goalPeg ? `${held} (${this.#words.goal})` : held;
    });
    if (this.root.getAttribute("role") === "img") this.root.setAttribute("aria-label", descriptions.join(" "));
    else this.pegs.forEach((peg, index) => setText(/** @type {Element} */ (peg.lastElementChild), descriptions[index]));
  }

  #measure() {
    const { clientWidth: width, clientHeight: height, style } = this.root;
    const [count, column] = [this.#disks.length, width / this.pegs.length];
    const line = parseFloat(getComputedStyle(this.root).fontSize);
    const spareLevels = Math.max(2.2, count / 10);
    const pitchAbove = (/** @type {number} */ foot) =>
      Math.min((height - foot) / (count + spareLevels), Math.max(column * 0.2, line * 1.3));
    const isThin = pitchAbove(line * 2.7) < THINNEST_NUMBERED;
    const foot = line * (isThin ? 4.5 : 2.7);
    const pitch = pitchAbove(foot);
    // Room that is left over goes above and below, so that a low tower stands in the middle.
    const rod = Math.min(height - foot - pitch * spareLevels * 0.62, pitch * Math.max(count + 1.2, 4.6));
    const floor = height - foot - Math.max(0, height - foot - rod - pitch * 1.4) * 0.4;
    this.#size = { column, pitch, floor, lift: floor - rod - pitch * 0.7 };
    this.root.classList.toggle("is-thin", isThin);
    this.root.classList.toggle("is-narrow", column < line * 5.8);
    for (const [name, pixels] of Object.entries({ pitch, floor, rod, column, height }))
      style.setProperty(`--${name}`, `${pixels}px`);

    const largest = this.#layout.colours.length;
    const [narrowest, widest] = [column * (largest < 6 ? 0.36 : largest < 24 ? 0.24 : 0.12), column * 0.93];
    const growth = (widest - narrowest) / Math.max(largest - 1, 2);
    for (const shapes of [this.#disks, this.#ghosts]) {
      shapes.forEach((disk, index) =>
        disk.style.setProperty("--width", this.#across(narrowest + growth * (this.#layout.sizes[index] - 1))),
      );
    }
    this.#layout.goal?.forEach((stack, peg) => {
      stack.forEach(
        (disk, level) => (this.#ghosts[disk - 1].style.transform = this.#translation(this.#point(peg, level))),
      );
    });
    this.#place(0);
  }

  /**
   * @param {number} peg
   * @param {number} level
   */
  #point(peg, level) {
    const { column, pitch, floor } = this.#size;
    return { x: (peg + 0.5) * column, y: floor - (level + 0.5) * pitch };
  }

  /**
   * Widths are shares of the board's, since printing changes that and runs no script.
   * @param {number} pixels
   */
  #across(pixels) {
    return `${(100 * pixels) / (this.#size.column * this.pegs.length || 1)}cqw`;
  }

  /** @param {Point} point */
  #translation({ x, y }) {
    return `translate(${this.#across(x)}, ${y}px)`;
  }

  /** @param {number} duration */
  #place(duration) {
    const hovering = this.#hovering;
    const wanted = this.#stacks.flatMap((stack, peg) =>
      stack.map((disk, level) => {
        const hovers = hovering?.from === peg && level === stack.length - 1;
        return { disk, to: hovers ? { ...this.#point(hovering.to, 0), y: this.#size.lift } : this.#point(peg, level) };
      }),
    );
    const changes = wanted
      .map(({ disk, to }) => ({ disk, to, from: this.#points[disk - 1] }))
      .filter(({ from, to }) => from?.x !== to.x || from?.y !== to.y);
    for (const { disk, from, to } of changes) {
      this.#put(disk, to);
      if (duration && from && changes.length === 1) this.#travel(disk, from, to, duration);
    }
  }

  /**
   * @param {number} disk
   * @param {Point} point
   */
  #put(disk, point) {
    const shown = this.#disks[disk - 1];
    for (const animation of shown.getAnimations()) if (animation.id === "travel") animation.cancel();
    shown.style.transform = this.#translation(point);
    this.#points[disk - 1] = point;
  }

  /**
   * Up, across and down, at an even pace. A disk that is already off its peg need not rise.
   * @param {number} disk
   * @param {Point} from
   * @param {Point} to
   * @param {number} duration
   */
  #travel(disk, from, to, duration) {
    const { column, lift } = this.#size;
    const staysInColumn = Math.abs(from.x - to.x) < column / 2;
    const path = staysInColumn ? [from, to] : [from, { x: from.x, y: lift }, { x: to.x, y: lift }, to];
    let length = 0;
    const distances = path.map(
      (point, index) => (length += index && Math.hypot(point.x - path[index - 1].x, point.y - path[index - 1].y)),
    );
    const keyframes = path.map((point, index) => ({
      transform: this.#translation(point),
      offset: distances[index] / length,
    }));
    this.#disks[disk - 1].animate(keyframes, {
      id: "travel",
      duration: staysInColumn ? duration / 2 : duration,
      easing: "ease-in-out",
    });
  }
}
