// The recursion as a tree: all of a small one, else the running calls and what each is made of.

import { element, keepChildren, phrase, scroller, setText, shape } from "./dom.js";

/** @import { BoardLayout, Frame, Target, TreeNode, Words } from "./types.d.ts" */
/** @typedef {{ node: TreeNode, depth: number, parent: Spot | null, x: number }} Spot */

/** Widths, in em. */
const SLOT_WIDTH = 2.9;
const MOVE_WIDTH = 3.4;
const DIGIT_WIDTH = 0.56;

/** A node is given room for so many letters of a student's own names. */
const MOST_BRIEF_LETTERS = 20;

/** Longer steps are written one above the other. */
const MOST_DIGITS_IN_A_LINE = 5;

/** @param {TreeNode} node */
function lastStep({ steps }) {
  return steps?.[1] ?? "";
}

/**
 * Every node, each before its children.
 * @param {TreeNode} node
 * @param {Spot | null} parent
 * @returns {Spot[]}
 */
function spotsOf(node, parent) {
  const spot = { node, parent, depth: parent ? parent.depth + 1 : 0, x: 0 };
  return [spot, ...node.children.flatMap((child) => spotsOf(child, spot))];
}

/**
 * Gives each leaf a slot, in the order of time, and puts each call over its parts. Returns the width needed.
 * @param {Spot[]} spots
 */
function arrangeWhole(spots) {
  const leaves = spots.filter(({ node }) => !node.children.length);
  const slots = leaves.length + 0.5;
  leaves.forEach((leaf, index) => (leaf.x = (index + 0.75) / slots));
  for (const spot of [...spots].reverse()) {
    const parts = spots.filter(({ parent }) => parent === spot);
    if (parts.length) spot.x = (parts[0].x + parts[parts.length - 1].x) / 2;
  }
  const longest = Math.max(...spots.flatMap(({ node }) => node.brief.map((line) => line.length)));
  return slots * Math.max(SLOT_WIDTH, Math.min(longest, MOST_BRIEF_LETTERS) * DIGIT_WIDTH + 0.9);
}

/**
 * Spreads each level over the whole width. Returns the width needed.
 * @param {Spot[]} spots
 */
function arrangeByLevel(spots) {
  const lengths = spots.map(({ node }) => (node.disk ? 0 : Math.max(node.label.length, lastStep(node).length + 1)));
  const callWidth = Math.max(...lengths) * DIGIT_WIDTH + 0.9;
  const widthOf = (/** @type {Spot} */ { node }) => (node.disk ? MOVE_WIDTH : callWidth);
  /** @type {Spot[][]} */
  const levels = [];
  for (const spot of spots) (levels[spot.depth] ??= []).push(spot);
  const totals = levels.map((level) => level.reduce((sum, spot) => sum + widthOf(spot), 0));
  levels.forEach((level, depth) => {
    let left = 0;
    for (const spot of level) {
      spot.x = (left + widthOf(spot) / 2) / totals[depth];
      left += widthOf(spot);
    }
  });
  return Math.max(...totals);
}

/** @param {Spot} spot */
function branchTo({ x, depth, parent }) {
  return parent
    ? `M${parent.x} ${depth - 0.5}V${depth - 0.2}C${parent.x} ${depth + 0.1} ${x} ${depth - 0.15} ${x} ${depth + 0.25}V${depth + 0.5}`
    : "";
}

export class Tree {
  #branches = shape("path", { class: "branches" });
  #runningBranches = shape("path", { class: "branches running" });
  #drawing = shape(
    "svg",
    { preserveAspectRatio: "none", "aria-hidden": "true" },
    this.#branches,
    this.#runningBranches,
  );
  #nodes = element("div");
  #canvas = element("div", { class: "tree" }, this.#drawing, this.#nodes);
  /** @type {Spot[]} */
  #spots = [];
  #levels = 0;
  /** @type {BoardLayout["colours"]} */
  #colours = [];
  #words;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.root = scroller(words.tree, this.#canvas);
  }

  /**
   * Makes ready for another run.
   * @param {BoardLayout} layout
   */
  reset(layout) {
    this.#colours = layout.colours;
    this.#levels = 0;
  }

  /** @param {Frame["tree"]} tree */
  show(tree) {
    this.#canvas.hidden = !tree;
    if (!tree) return;
    const spots = spotsOf(tree.root, null);
    const width = tree.isWhole ? arrangeWhole(spots) : arrangeByLevel(spots);
    // Level by level, so that a node keeps its element, and the focus, while the levels below it change.
    this.#spots = spots.sort((a, b) => a.depth - b.depth);
    // It never shrinks, so that nothing jumps from under a pointer.
    const levels = (this.#levels = Math.max(this.#levels, spots[spots.length - 1].depth + 1));
    this.#canvas.classList.toggle("is-whole", tree.isWhole);
    this.#canvas.classList.toggle("has-long-steps", lastStep(tree.root).length > MOST_DIGITS_IN_A_LINE);
    this.#canvas.style.cssText = `--ems: ${width}; --levels: ${levels}`;
    this.#drawing.setAttribute("viewBox", `0 0 1 ${levels}`);
    this.#branches.setAttribute("d", spots.map(branchTo).join(""));
    this.#runningBranches.setAttribute(
      "d",
      spots
        .filter(({ node }) => /running|waiting/.test(node.state))
        .map(branchTo)
        .join(""),
    );
    const seenOnly = { "aria-hidden": "true" };
    const makeNode = () =>
      element(
        "button",
        { type: "button" },
        element("b", seenOnly),
        element("small", seenOnly),
        element("span", { class: "unseen" }),
      );
    keepChildren(this.#nodes, spots.length, makeNode).forEach((button, index) =>
      this.#dress(button, spots[index], tree.isWhole),
    );
  }

  /**
   * @param {HTMLElement} button
   * @param {Spot} spot
   * @param {boolean} isBrief
   */
  #dress(button, { node, depth, x }, isBrief) {
    const [first, last] = node.steps ?? ["", ""];
    const signature = [node.label, node.state, first, last, depth, x, isBrief].join();
    if (button.dataset.signature === signature) return;
    button.dataset.signature = signature;
    const { noStep, oneStep, manySteps } = this.#words;
    const steps = phrase(!first ? noStep : first === last ? oneStep : manySteps, { first, last });
    const stacked = first === last ? first : `${first}–\n${last}`;
    const [heading, note] =
      node.disk || isBrief ? node.brief : [node.label, last.length > MOST_DIGITS_IN_A_LINE ? stacked : steps];
    const colour = node.disk ? this.#colours[node.disk - 1] : null;
    button.className = `node ${node.disk ? "move" : "call"} ${node.state}`;
    button.style.cssText = `left: ${x * 100}%; --depth: ${depth}; ${colour ? `--fill: ${colour.fill}; --ink: ${colour.ink}` : ""}`;
    button.title = phrase(this.#words.treeNode, { label: node.label, steps });
    setText(button.children[2], button.title);
    button.setAttribute("aria-current", node.state === "running" ? "step" : "false");
    setText(button.children[0], heading);
    setText(button.children[1], note);
  }

  get running() {
    return this.#nodes.querySelector(".running");
  }

  /**
   * Where the call or move of a node begins.
   * @param {Element} target
   * @returns {Target | undefined}
   */
  targetOf(target) {
    return this.#spots[[...this.#nodes.children].findIndex((node) => node.contains(target))]?.node.at;
  }
}
