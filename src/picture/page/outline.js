// The recorded recursion, unfolded as far as one moment needs.

import { phrase } from "./views/dom.js";

/** @import { Move, Recorded } from "./recorded.d.ts" */
/** @import { Target, TreeNode } from "./views/types.d.ts" */

/**
 * A call or a move, at its place in the solution.
 * @typedef {{ first: bigint, last: bigint, depth: number, line: number, node?: number, move?: Move }} Span
 */

export class Outline {
  #data;

  /** @param {Recorded} data */
  constructor(data) {
    this.#data = data;
    /** @type {Span} */
    this.root = { first: 1n, last: BigInt(data.total), depth: 0, line: 0, node: 0 };
  }

  /**
   * The calls that lead to a move, outermost first, and then the move. Empty if there is no such move.
   * @param {bigint} step
   */
  pathTo(step) {
    const holds = (/** @type {Span} */ span) => span.first <= step && step <= span.last;
    const path = [];
    for (let span = [this.root].find(holds); span; span = this.#partsOf(span).find(holds)) path.push(span);
    return path;
  }

  /**
   * What happens between a move and the next: the calls that return, innermost first, and then those that begin.
   * @param {bigint} step
   */
  eventsAfter(step) {
    const [before, after] = [this.pathTo(step).slice(0, -1), this.pathTo(step + 1n).slice(0, -1)];
    const returns = before.map((span, depth) => ({ isCall: false, span, stack: before.slice(0, depth) }));
    const calls = after.map((span, depth) => ({ isCall: true, span, stack: after.slice(0, depth + 1) }));
    return [
      ...returns.filter(({ span }) => span.last === step).reverse(),
      ...calls.filter(({ span }) => span.first > step),
    ];
  }

  /** @param {Span} span */
  callOf(span) {
    return this.#data.nodes[span.node ?? 0].call;
  }

  /**
   * @param {Span} span
   * @returns {Target}
   */
  targetOf({ move, first, depth }) {
    return move ? { step: `${first}`, depth: null, event: null } : { step: `${first - 1n}`, depth, event: null };
  }

  /** @param {Move} move */
  describe([disk, from, to]) {
    const { words, layout } = this.#data;
    return phrase(words.move, { disk, from: layout.names[from], to: layout.names[to] });
  }

  /**
   * @param {Span} span
   * @param {Span[]} active the running part at each depth, from that of `span` down
   * @param {bigint} step the number of moves made
   * @returns {TreeNode}
   */
  tree(span, active, step) {
    const { layout, isTreeWhole, mostParts } = this.#data;
    const isActive = active[0]?.first === span.first;
    let parts = isTreeWhole || isActive || span === this.root ? this.#partsOf(span) : [];
    if (!isTreeWhole) {
      const done = parts.filter((part) => part.last < step).length;
      parts = parts.slice(Math.max(0, Math.min(done - (mostParts >> 1), parts.length - mostParts))).slice(0, mostParts);
    }
    const { move } = span;
    return {
      label: move ? this.describe(move) : this.callOf(span).label,
      brief: move ? [`${move[0]}`, `${layout.names[move[1]]}→${layout.names[move[2]]}`] : this.callOf(span).brief,
      disk: move?.[0] ?? null,
      steps: [`${span.first}`, `${span.last}`],
      state: isActive ? (active.length > 1 ? "waiting" : "running") : span.last <= step ? "done" : "ahead",
      at: this.targetOf(span),
      children: parts.map((part) => this.tree(part, isActive ? active.slice(1) : [], step)),
    };
  }

  /**
   * @param {Span} span
   * @returns {Span[]}
   */
  #partsOf(span) {
    let last = span.first - 1n;
    return (span.node === undefined ? [] : this.#data.nodes[span.node].parts).map((edge) => {
      const first = last + 1n;
      last += "node" in edge ? BigInt(this.#data.nodes[edge.node].moves) : 1n;
      return { first, last, depth: span.depth + 1, ...edge };
    });
  }
}
