// A run to step through: the board with its controls, the stack and the tree.

import { Board } from "./board.js";
import {
  choice,
  element,
  field,
  fill,
  icon,
  iconButton,
  panel,
  phrase,
  reveal,
  setIdle,
  setSpacedText,
} from "./dom.js";
import { claimKey } from "./keys.js";
import { Player, SPEEDS } from "./player.js";
import { Stack } from "./stack.js";
import { Tree } from "./tree.js";

/** @import { Shown, Source } from "./player.js" */
/** @import { Grain, Target, Words } from "./types.d.ts" */

/**
 * @typedef {object} StepperOptions
 * @property {Words} words
 * @property {Shown} frame the first to show
 * @property {Source} source
 * @property {number} [speed] the one to begin with
 * @property {(speed: number) => void} [onSpeed]
 * @property {(grain: Grain) => void} [onGrain]
 * @property {(frame: Shown) => void} [onFrame]
 */

export class Stepper {
  #what = element("strong", { class: "what" });
  #progress = element("span", { class: "progress" });
  #ending = element("span", { class: "ending" });
  #status = element("p", { class: "status", "aria-live": "polite" }, this.#what, this.#progress, this.#ending);
  #problem = element("p", { class: "problem", role: "alert" });
  /** Where the tree was last scrolled to, other than by hand. */
  #treeScroll = 0;
  #grain = element("select");
  /** That of the board, as JSON. */
  #layout = "";
  #options;
  #board;
  #stack;
  #tree;
  #buttons;
  #scrubber;
  #speed;

  /** @param {StepperOptions} options */
  constructor(options) {
    const { words, frame, source, speed } = (this.#options = options);
    const player = new Player(frame, source, {
      onFrame: (shown, travel) => this.#show(shown, travel),
      onPlaying: (isPlaying) => this.#showPlaying(isPlaying),
      onError: (error) => fill(this.#problem, /** @type {Error} */ (error).message),
    });
    this.player = player;
    player.speed = speed ?? player.speed;
    this.#board = new Board(frame.layout, words);
    this.#stack = new Stack(words);
    this.#tree = new Tree(words);
    this.#buttons = {
      first: iconButton("first", words.first, () => player.go({ go: "first" })),
      back: iconButton("back", words.back, () => player.step("back")),
      play: iconButton("play", words.play, () => this.#toggle()),
      forward: iconButton("forward", words.forward, () => player.step("forward")),
      last: iconButton("last", words.last, () => player.go({ go: "last" })),
    };
    this.#buttons.play.classList.add("primary");
    this.#scrubber = element("input", { type: "range", min: 0, class: "scrubber", "aria-label": words.scrubber });
    this.#scrubber.addEventListener("input", () => player.go({ go: "tick", tick: this.#scrubber.valueAsNumber }));
    this.#speed = choice(
      SPEEDS.map((speed) => [`${speed}`, phrase(words.perSecond, { speed })]),
      `${player.speed}`,
    );
    this.#speed.addEventListener("change", () => this.#setSpeed(Number(this.#speed.value)));

    const transport = element("div", { class: "transport" }, ...Object.values(this.#buttons), this.#scrubber);
    this.stage = element(
      "section",
      { class: "panel stage", "aria-label": words.board, tabindex: -1 },
      this.#board.root,
      this.#status,
      transport,
    );
    this.settings = this.#makeSettings();
    this.stack = panel("stack-panel", words.stack, this.#stack.root);
    this.tree = panel("tree-panel", words.tree, element("p", { class: "aside" }, words.treeHint), this.#tree.root);
    this.#jumpOnPress(this.#stack);
    this.#jumpOnPress(this.#tree);
    this.#show(frame, 0);
  }

  /**
   * Shows a frame of this run or of any other. The controls stay as they are.
   * @param {Shown} frame
   */
  open(frame) {
    this.#tree.reset(frame.layout);
    this.#show((this.player.frame = frame), 0);
  }

  /**
   * @param {Grain[]} grains the sizes of step
   * @param {Grain} chosen
   */
  offerGrains(grains, chosen) {
    const options = grains.map((grain) => new Option(this.#options.words[`by_${grain}`], grain));
    if ([...this.#grain.options].map(({ value }) => value).join() !== grains.join()) fill(this.#grain, ...options);
    this.#grain.value = this.player.grain = chosen;
    /** @type {HTMLElement} */ (this.#grain.parentElement).hidden = grains.length < 2;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      " ": () => this.#toggle(),
      ArrowRight: () => this.player.step("forward"),
      ArrowLeft: () => this.player.step("back"),
      Home: () => this.player.go({ go: "first" }),
      End: () => this.player.go({ go: "last" }),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      "-": () => this.#changeSpeed(-1),
    };
    const isScrolledPast = this.stage.getBoundingClientRect().bottom < 0;
    if (!isScrolledPast && Object.hasOwn(actions, event.key) && claimKey(event)) actions[event.key]();
  }

  #makeSettings() {
    const [{ words, onGrain }, grain] = [this.#options, this.#grain];
    grain.addEventListener("change", () => {
      this.player.grain = /** @type {Grain} */ (grain.value);
      onGrain?.(this.player.grain);
    });
    const typed = element("input", {
      type: "text",
      // A keypad has no ^.
      inputmode: words.stepExample.includes("^") ? "text" : "numeric",
      autocomplete: "off",
      spellcheck: "false",
      placeholder: words.stepExample,
    });
    const submit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const [text, focused] = [typed.value, document.activeElement];
      await this.player.go({ go: "typed", text });
      // The keys go back to the run, unless the box is still in use.
      const isLeftAlone =
        typed.value === text && document.activeElement === focused && typed.selectionStart === typed.selectionEnd;
      if (isLeftAlone && !this.#problem.textContent) this.stage.focus({ preventScroll: true });
    };
    return element(
      "form",
      { class: "panel settings", submit },
      field(words.stepBy, grain),
      field(words.speed, this.#speed),
      element("div", { class: "joined" }, field(words.goToStep, typed), element("button", {}, words.go)),
      this.#problem,
    );
  }

  /**
   * During playback a node changes between press and release, so the press decides, and holds the picture still.
   * @param {Stack | Tree} view
   */
  #jumpOnPress(view) {
    /** @type {Target | undefined} */
    let pressed;
    view.root.addEventListener("pointerdown", (event) => {
      pressed = view.targetOf(/** @type {Element} */ (event.target));
      if (pressed) this.player.pause();
    });
    view.root.addEventListener("click", (event) => {
      const isByKey = event.detail === 0;
      const at = isByKey ? view.targetOf(/** @type {Element} */ (event.target)) : pressed;
      if (at) this.player.go({ go: "to", at });
    });
  }

  #toggle() {
    if (this.player.isPlaying) this.player.pause();
    else this.player.play();
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    this.#setSpeed(SPEEDS[SPEEDS.indexOf(this.player.speed) + notches] ?? this.player.speed);
  }

  /** @param {number} speed */
  #setSpeed(speed) {
    this.#speed.value = `${(this.player.speed = speed)}`;
    this.#options.onSpeed?.(speed);
  }

  /** @param {boolean} isPlaying */
  #showPlaying(isPlaying) {
    const button = this.#buttons.play;
    const name = isPlaying ? "pause" : "play";
    button.title = this.#options.words[name];
    button.setAttribute("aria-label", button.title);
    fill(button, icon(name));
    this.#treeScroll = this.#tree.root.scrollTop;
    // A screen reader could not keep up.
    this.#status.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /**
   * @param {Shown} frame
   * @param {number} travel
   */
  #show(frame, travel) {
    const layout = JSON.stringify(frame.layout);
    if (layout !== this.#layout) {
      const board = new Board(frame.layout, this.#options.words);
      this.#board.root.replaceWith(board.root);
      [this.#board, this.#layout] = [board, layout];
      this.#tree.reset(frame.layout);
    }
    this.#board.show(frame.stacks, travel, frame.refused);
    this.#board.mark("refused", frame.refused);
    // From move to move the fading would only flicker.
    this.#board.root.classList.toggle("fades-idle", this.player.grain !== "move");
    this.#board.showCall(frame.calls.at(-1)?.call ?? null);
    setSpacedText(this.#what, frame.what);
    setSpacedText(this.#progress, frame.progress);
    setSpacedText(this.#ending, frame.ending?.words ?? "");
    this.stage.dataset.ending = frame.ending?.tone ?? "";
    fill(this.#problem);
    const [tick, ticks] = frame.ticks;
    this.#scrubber.max = `${ticks}`;
    this.#scrubber.value = `${tick}`;
    this.#scrubber.setAttribute("aria-valuetext", frame.progress);
    for (const button of [this.#buttons.first, this.#buttons.back]) setIdle(button, frame.isFirst);
    for (const button of [this.#buttons.forward, this.#buttons.last]) setIdle(button, frame.isLast);
    this.#stack.show(frame.calls);
    this.#tree.show(frame.tree);
    this.#options.onFrame?.(frame);
    // By then the views are in the page, and one layout serves both.
    requestAnimationFrame(() => [this.#stack, this.#tree].forEach((view) => this.#follow(view)));
  }

  /**
   * Scrolls to what is running, unless somebody is looking elsewhere during playback.
   * @param {Stack | Tree} view
   */
  #follow({ root, running }) {
    const wasScrolled = root === this.#tree.root && root.scrollTop !== this.#treeScroll;
    if (!running || (this.player.isPlaying && (wasScrolled || root.matches(":hover")))) return;
    reveal(root, running);
    if (root === this.#tree.root) this.#treeScroll = root.scrollTop;
  }
}
