// Makes frames from the moves and calls that the page holds.

import { Outline } from "./outline.js";
import { phrase } from "./views/dom.js";

/** @import { Recorded } from "./recorded.d.ts" */
/** @import { Shown } from "./views/player.js" */
/** @import { Grain, Motion } from "./views/types.d.ts" */

export class Recording {
  #data;
  #outline;
  #first;
  #last;
  /** The board after the first `#made` moves of the page. */
  #stacks;
  #made = 0;

  /** @param {Recorded} data */
  constructor(data) {
    this.#data = data;
    this.#outline = new Outline(data);
    this.#first = BigInt(data.before);
    this.#last = this.#first + BigInt(data.moves.length);
    this.#stacks = data.stacks;
  }

  opening() {
    return this.#frame(this.#first + BigInt(this.#data.opensAt), 0);
  }

  /**
   * @param {Shown} from
   * @param {Motion} motion
   */
  follow(from, motion) {
    switch (motion.go) {
      case "first":
        return this.#frame(this.#first, 0);
      case "last":
        return this.#frame(this.#last, Infinity);
      case "tick":
        return this.#frame(this.#first + BigInt(motion.tick), 0);
      case "to":
        return this.#seek(BigInt(motion.at.step), motion.at.depth);
      case "typed":
        return this.#frame(this.#typedStep(motion.text.trim()), 0);
      default:
        return this.#next(BigInt(from.step), from.event, motion.by, motion.go === "forward" ? 1 : -1);
    }
  }

  /**
   * @param {bigint} step
   * @param {number | null} depth
   */
  #seek(step, depth) {
    return this.#frame(
      step,
      this.#eventsAfter(step).findIndex(({ isCall, span }) => isCall && span.depth === depth) + 1,
    );
  }

  /** @param {string} text */
  #typedStep(text) {
    if (/^\d+$/.test(text) && this.#first <= BigInt(text) && BigInt(text) <= this.#last) return BigInt(text);
    throw new Error(phrase(this.#data.words.stepsHeld, { first: `${this.#first}`, last: `${this.#last}` }));
  }

  /**
   * @param {bigint} step
   * @param {number} event
   * @param {Grain} grain
   * @param {1 | -1} direction
   */
  #next(step, event, grain, direction) {
    if (grain === "move") return this.#frame(step + BigInt(direction), 0);
    const [wanted, events] = [event + direction, this.#eventsAfter(step).length];
    if (wanted < 0) return this.#frame(step - 1n, Infinity);
    return wanted > events ? this.#frame(step + 1n, 0) : this.#frame(step, wanted);
  }

  /**
   * A page that stops short of the end does not hold the calls of the next move.
   * @param {bigint} step
   */
  #eventsAfter(step) {
    return step >= this.#last && step < this.#outline.root.last ? [] : this.#outline.eventsAfter(step);
  }

  /** @param {number} wanted */
  #stacksAfter(wanted) {
    const { kinds, moves } = this.#data;
    while (this.#made < wanted) {
      const [, from, to] = kinds[moves[this.#made++]];
      this.#stacks[to].push(...this.#stacks[from].splice(-1));
    }
    while (this.#made > wanted) {
      const [, from, to] = kinds[moves[--this.#made]];
      this.#stacks[from].push(...this.#stacks[to].splice(-1));
    }
    return this.#stacks.map((stack) => [...stack]);
  }

  /**
   * The frame at a place, or at the nearest that the page holds.
   * @param {bigint} step
   * @param {number} wantedEvent
   * @returns {Shown}
   */
  #frame(step, wantedEvent) {
    if (step < this.#first) return this.#frame(this.#first, 0);
    if (step > this.#last) return this.#frame(this.#last, Infinity);
    const [outline, { words, total, moves, ending, isTreeWhole }] = [this.#outline, this.#data];
    const events = this.#eventsAfter(step);
    const index = Math.min(wantedEvent, events.length);
    const event = events[index - 1];
    const active = event?.stack ?? outline.pathTo(step);
    const current = event?.span ?? active.at(-1);
    const calls = active.filter((span) => !span.move);
    const said =
      event && phrase(event.isCall ? words.calls : words.returns, { call: outline.callOf(event.span).label });
    const made = Number(step - this.#first);
    const progress = phrase(step ? words.progress : words.progressAtStart, { step: `${step}`, moves: total });
    const [countdown, lines] =
      step < this.#last ? [words.linesToMove, events.length - index + 1] : [words.linesToEnd, events.length - index];
    return {
      layout: this.#data.layout,
      step: `${step}`,
      event: index,
      printed: null,
      stacks: this.#stacksAfter(made),
      refused: null,
      what: said ?? (current?.move ? outline.describe(current.move) : words.start),
      progress: index && lines ? phrase(countdown, { made: progress, lines }) : progress,
      ending: step === this.#last ? { words: ending, tone: step === outline.root.last ? "good" : "plain" } : null,
      ticks: [made, moves.length],
      isFirst: step === this.#first && index === 0,
      isLast: step === this.#last && index === events.length,
      line: current && calls.length ? current.line : null,
      callerLine: calls.length > 1 ? calls[calls.length - 1].line : null,
      calls: calls.map((span) => ({ call: outline.callOf(span), at: outline.targetOf(span) })),
      tree: outline.root.last ? { root: outline.tree(outline.root, active, step), isWhole: isTreeWhole } : null,
    };
  }
}
