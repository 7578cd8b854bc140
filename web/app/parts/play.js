// Play: a board to move disks on.

import {
  Board,
  HAND_TRAVEL,
  SPEEDS,
  choice,
  element,
  field,
  fill,
  frameAfter,
  icon,
  isKeyTaken,
  phrase,
  setIdle,
  setSpacedText,
  travelAt,
} from "../views.js";
import { celebrate } from "./celebration.js";
import { Hand } from "./hand.js";

/** @import { Action, Context, Game, Remark } from "../requests.d.ts" */

/** These may take a long search, which the player's next action ends. Any other must never be lost so. */
const SEARCHES = ["hint", "assist", "shuffle"];

/** @param {Context} context */
export async function play(context) {
  return new Table(context, await context.ask("play")).root;
}

class Table {
  #score = element("dl", { class: "score" });
  #remark = element("p", { class: "remark", "aria-live": "polite" });
  #offer = element("div", { class: "offer" });
  #queue = Promise.resolve(true);
  #isSearching = false;
  /** Stands for the demonstration under way. @type {object | null} */
  #solving = null;
  #context;
  #game;
  #board;
  #hand;
  #buttons;
  #speed;
  #stage;

  /**
   * @param {Context} context
   * @param {Game} game
   */
  constructor(context, game) {
    const { words, summary, signal } = context;
    this.#context = context;
    this.#game = game;
    this.#board = new Board(game.layout, words, true);
    this.#hand = new Hand(this.#board, {
      stacks: () => this.#game.stacks,
      onLift: (from) => this.#act({ do: "lift", from }),
      onMove: (from, to) => this.#act({ do: "move", from, to }),
    });
    /**
     * @param {Parameters<typeof icon>[0]} picture
     * @param {string} name
     * @param {() => unknown} click
     */
    const button = (picture, name, click) =>
      element("button", { type: "button", id: name, click }, icon(picture), element("span", {}, words[name]));
    this.#buttons = {
      undo: button("undo", "undo", () => this.#act({ do: "undo" })),
      redo: button("redo", "redo", () => this.#act({ do: "redo" })),
      hint: button("hint", "hint", () => this.#act({ do: "hint" })),
      restart: button("restart", "restart", () => this.#act({ do: "restart" })),
      shuffle: button("shuffle", "shuffle", () =>
        this.#act({ do: "shuffle", seed: Math.floor(Math.random() * 2 ** 32) }),
      ),
      solve: button("play", "solve", () => (this.#solving ? this.#setSolving(null) : this.#solve())),
    };
    this.#speed = choice(
      SPEEDS.map((speed) => [`${speed}`, phrase(words.perSecond, { speed })]),
      "2",
    );

    const title = element(
      "div",
      {},
      element("h2", {}, summary.title),
      ...summary.terms.map((term) => element("p", { class: "faint" }, term)),
    );
    this.#stage = element(
      "section",
      { class: "panel stage", "aria-label": words.board },
      element("div", { class: "heading" }, title, this.#score),
      this.#board.root,
      element("div", { class: "outcome" }, this.#remark, this.#offer),
    );
    const actions = element("div", { class: "actions" }, ...Object.values(this.#buttons));
    const tools = element("div", { class: "panel tools" }, actions, this.#makeTyping());
    this.root = element(
      "div",
      { class: "play" },
      this.#stage,
      tools,
      element("p", { class: "faint keys" }, words.playKeys),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => (this.#solving = null));
    this.#show(game, 0);
  }

  #makeTyping() {
    const { words } = this.#context;
    const { names } = this.#game.layout;
    const placeholder = phrase(words.example, { example: `${names[0]} ${names.at(-1)}` });
    const typed = element("input", {
      type: "text",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      placeholder,
    });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#act({ do: "typed", text: typed.value });
      typed.value = "";
    };
    const move = element("button", {}, words.makeMove);
    return element(
      "form",
      { class: "joined", submit },
      field(words.speed, this.#speed),
      field(words.typeMove, typed),
      move,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isKeyTaken(event)) return;
    const key = event.key.toLowerCase();
    const { names } = this.#game.layout;
    const named = names.findIndex((name) => name.toLowerCase() === key);
    const peg = named >= 0 ? named : names.findIndex((_, index) => key === `${index + 1}`);
    if (peg >= 0) this.#hand.choose(peg);
    else if (key === "escape") this.#hand.putBack();
    else if (key === "u") this.#act({ do: "undo" });
    else if (key === "r") this.#act({ do: "redo" });
    else if (key === "h") this.#act({ do: "hint" });
  }

  /** @param {Action} action */
  #act(action) {
    this.#setSolving(null);
    if (this.#isSearching) this.#context.interrupt();
    if (action.do !== "lift") this.#hand.open();
    this.#enqueue(action, HAND_TRAVEL);
  }

  /**
   * Each action starts from the link that the one before it left. Resolves to whether it was done.
   * @param {Action} action
   * @param {number} travel
   */
  #enqueue(action, travel) {
    this.#queue = this.#queue.then(async () => {
      this.#isSearching = SEARCHES.includes(action.do);
      try {
        const [wasWon, game] = [this.#game.isWon, await this.#context.ask("play", { action })];
        if (this.#context.signal.aborted) return false;
        if (game.start) {
          this.#context.reopen({ start: game.start, from: null, moves: null, step: null, to: this.#goal() });
          return true;
        }
        this.#context.remember({ moves: game.moves, step: game.step });
        if (action.do === "lift" && game.refused) this.#hand.fail(action.from);
        this.#show(game, travel);
        if (game.isWon && !wasWon) this.#win();
        return true;
      } catch (error) {
        this.#say({ tone: "bad", words: /** @type {Error} */ (error).message });
        this.#hand.draw(travel);
        return false;
      }
    });
    return this.#queue;
  }

  /** The goal may have been implied by the peg on which the tower began. */
  #goal() {
    const { names, goalPeg } = this.#game.layout;
    const { from, to } = this.#context.link;
    return to ?? (from && goalPeg !== null ? names[goalPeg] : null);
  }

  async #solve() {
    const solving = {};
    this.#hand.open();
    this.#setSolving(solving);
    while (this.#solving === solving) {
      const speed = Number(this.#speed.value);
      const due = performance.now() + 1000 / speed;
      const isDone = await this.#enqueue({ do: "assist" }, travelAt(speed));
      if (this.#solving === solving && (!isDone || this.#game.isSolved)) this.#setSolving(null);
      await frameAfter(due);
    }
  }

  /** @param {object | null} solving */
  #setSolving(solving) {
    if (solving === this.#solving) return;
    const { words } = this.#context;
    this.#solving = solving;
    fill(
      this.#buttons.solve,
      icon(solving ? "pause" : "play"),
      element("span", {}, solving ? words.pause : words.solve),
    );
    this.#remark.setAttribute("aria-live", solving ? "off" : "polite");
  }

  /**
   * @param {Game} game
   * @param {number} travel
   */
  #show(game, travel) {
    const { words, setDisks } = this.#context;
    this.#game = game;
    this.#hand.draw(travel);
    this.#board.mark("hinted", game.hinted);
    this.#board.mark("refused", game.refused);
    this.#say(game.remark);
    this.#stage.dataset.ending = game.isWon ? "good" : "";
    const entries = game.score.map(([label, figure]) => {
      const shown = element("dd", { class: figure.length > 6 && "is-long" });
      setSpacedText(shown, figure);
      return element("div", {}, element("dt", {}, label), shown);
    });
    fill(this.#score, ...entries);
    setIdle(this.#buttons.undo, !game.canUndo);
    setIdle(this.#buttons.restart, !game.canUndo);
    setIdle(this.#buttons.redo, !game.canRedo);
    setIdle(this.#buttons.hint, game.isSolved);
    setIdle(this.#buttons.solve, game.isSolved);
    const { oneMore } = game;
    const more =
      oneMore && element("button", { type: "button", class: "primary", click: () => setDisks(oneMore) }, words.oneMore);
    const again =
      game.canUndo && element("button", { type: "button", click: () => this.#act({ do: "restart" }) }, words.again);
    if (this.#offer.contains(document.activeElement)) this.#board.pegs[0].focus({ preventScroll: true });
    fill(this.#offer, ...(game.isSolved ? [more, again] : []));
  }

  /** @param {Remark | null} remark */
  #say(remark) {
    this.#remark.dataset.tone = remark?.tone ?? "plain";
    fill(this.#remark, remark?.words);
  }

  #win() {
    celebrate(this.#stage, this.#game.layout.colours);
    this.#offer.querySelector("button")?.focus({ preventScroll: true });
  }
}
