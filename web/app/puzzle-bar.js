// The controls that state the puzzle, in every part. A change builds on what they show, since the engine may not have
// answered the change before it.

import { choice, element, field, iconButton, phrase } from "./views.js";

/** @import { Changes, Link, Summary, Words } from "./requests.d.ts" */

const PEG_COUNTS = [3, 4, 5, 6, 7, 8];
const NAMED_RULES = ["classic", "adjacent", "cyclic", "star"];

/** The keys that can be typed in full, each with an example. */
const TYPED = { start: "3/2,1/", to: "B", names: "X,Y,Z", rules: "AB,BC,CA", costs: "0,1,5/1,0,1/5,1,0" };

export class PuzzleBar {
  /** @type {Summary | null} */
  #summary = null;
  /** The box that was typed in since the last change. @type {HTMLInputElement | null} */
  #draft = null;
  #disks = element("input", { type: "text", id: "disks", autocomplete: "off" });
  #pegs = element("select", { id: "pegs" });
  #rules;
  #typed;
  #onChange;

  /**
   * @param {Words} words
   * @param {(changes: Changes) => void} onChange
   */
  constructor(words, onChange) {
    this.#onChange = (/** @type {Changes} */ changes) => {
      this.#draft = null;
      onChange(changes);
    };
    this.#rules = choice(
      [...NAMED_RULES, "other"].map((name) => [name, words[`rule_${name}`]]),
      "classic",
      { id: "rules" },
    );
    this.#typed = Object.entries(TYPED).map(([name, example]) =>
      element("input", {
        type: "text",
        name,
        autocomplete: "off",
        spellcheck: "false",
        placeholder: phrase(words.example, { example }),
      }),
    );
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const typed = Object.fromEntries(this.#typed.map(({ name, value }) => [name, value.trim()]));
      // Names or stacks say how many pegs there are.
      this.#onChange({ ...typed, from: null, ...((typed.names || typed.start.includes("/")) && { pegs: null }) });
    };
    const fields = this.#typed.map((input) => field(words[`option_${input.name}`], input));
    const apply = element("button", { class: "primary" }, words.apply);
    this.more = element("form", { class: "panel more", id: "more", hidden: true, submit }, ...fields, apply);

    const toggle = iconButton("more", words.moreOptions, () => showMore(Boolean(this.more.hidden)));
    const showMore = (/** @type {boolean} */ isShown) => {
      this.more.hidden = !isShown;
      toggle.setAttribute("aria-expanded", String(isShown));
      if (isShown) this.#typed[0].focus();
    };
    toggle.setAttribute("aria-controls", "more");
    showMore(false);

    for (const box of [this.#disks, ...this.#typed]) box.addEventListener("input", () => (this.#draft = box));
    this.#disks.addEventListener("change", () => this.setDisks(this.#disks.value));
    this.#pegs.addEventListener("change", () => this.#setPegs());
    this.#rules.addEventListener("change", () => {
      const name = this.#rules.value;
      if (name === "other") showMore(true);
      else this.#onChange({ rules: name === "classic" ? null : name });
    });
    const counter = element(
      "div",
      { class: "counter" },
      iconButton("minus", words.fewerDisks, () => this.#addDisks(-1n)),
      field(words.diskCount, this.#disks),
      iconButton("plus", words.moreDisks, () => this.#addDisks(1n)),
    );
    const attributes = { class: "puzzle-bar", role: "group", "aria-label": words.puzzle };
    this.root = element(
      "div",
      attributes,
      counter,
      field(words.pegCount, this.#pegs),
      field(words.rules, this.#rules),
      toggle,
    );
  }

  /**
   * @param {Summary} summary
   * @param {Link} link
   */
  show(summary, link) {
    this.#summary = summary;
    this.#write(this.#disks, summary.disks);
    this.#pegs.replaceChildren(...[...new Set([...PEG_COUNTS, summary.pegs])].map((count) => new Option(`${count}`)));
    this.#pegs.value = `${summary.pegs}`;
    const rules = link.rules ?? "classic";
    this.#rules.value = NAMED_RULES.includes(rules) ? rules : "other";
    for (const input of this.#typed) this.#write(input, link[input.name] ?? "");
  }

  /**
   * Leaves alone a box that is being typed in.
   * @param {HTMLInputElement} box
   * @param {string} text
   */
  #write(box, text) {
    if (box !== this.#draft || box !== document.activeElement) box.value = text;
  }

  /**
   * A tower takes the place of any position, which was all that told the number of pegs.
   * @param {string} disks
   */
  setDisks(disks) {
    const pegs = this.#pegs.value;
    this.#disks.value = disks;
    this.#onChange({
      start: disks.trim(),
      pegs: pegs === "3" ? null : pegs,
      ...(this.#summary?.hasGoalPosition && { to: null }),
    });
  }

  /** @param {bigint} added */
  #addDisks(added) {
    const shown = /^\d+$/.test(this.#disks.value) ? this.#disks.value : (this.#summary?.disks ?? "0");
    const disks = BigInt(shown) + added;
    if (disks > 0) this.setDisks(`${disks}`);
  }

  /** Whatever names a peg goes. */
  #setPegs() {
    const rules = this.#rules.value === "other" && { rules: null };
    const start = this.#disks.value.trim();
    this.#onChange({ pegs: this.#pegs.value, start, names: null, from: null, to: null, costs: null, ...rules });
  }
}
