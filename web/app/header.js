// The top of the page: its name, its parts, the puzzle and the language.

import { PuzzleBar } from "./puzzle-bar.js";
import { element } from "./views.js";

/** @import { Changes, Link, Summary, Words } from "./requests.d.ts" */

export class Header {
  #tabs;

  /**
   * @param {Words} words
   * @param {string[]} parts
   * @param {{ onPart(part: string): void, onLanguage(): void, onPuzzle(changes: Changes): void }} listeners
   */
  constructor(words, parts, { onPart, onLanguage, onPuzzle }) {
    this.#tabs = parts.map((part) =>
      element(
        "button",
        { type: "button", id: `to-${part}`, "data-part": part, click: () => onPart(part) },
        words[`part_${part}`],
      ),
    );
    this.puzzleBar = new PuzzleBar(words, onPuzzle);
    const logo = element("span", { class: "logo", "aria-hidden": "true" }, element("i"), element("i"), element("i"));
    const otherTag = document.documentElement.lang === "en" ? "zh-Hans" : "en";
    this.root = element(
      "header",
      {},
      element("h1", {}, logo, element("span", {}, words.name)),
      element("nav", { "aria-label": words.parts }, ...this.#tabs),
      this.puzzleBar.root,
      element("button", { type: "button", id: "language", lang: otherTag, click: onLanguage }, words.otherLanguage),
      this.puzzleBar.more,
    );
    new ResizeObserver(([{ target }]) => {
      if (target.isConnected) document.body.style.setProperty("--above", `${target.clientHeight}px`);
    }).observe(this.root);
  }

  /**
   * @param {Summary} summary
   * @param {Link} link
   */
  show(summary, link) {
    for (const tab of this.#tabs)
      tab.setAttribute("aria-current", tab.dataset.part === summary.part ? "page" : "false");
    this.puzzleBar.show(summary, link);
  }
}
