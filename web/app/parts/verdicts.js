// What Check has found: a line for each file, and for one of them the diagnosis and the replay.

import { documentView } from "../document.js";
import { element, fill, panel, phrase, scroller } from "../views.js";
import { stepperUntil } from "./running.js";

/** @import { Checked, Context, Requests } from "../requests.d.ts" */

/**
 * A file that could not be judged.
 * @param {string} words
 * @returns {Checked}
 */
function unjudged(words) {
  return {
    verdict: "",
    headline: { words, tone: "bad" },
    document: [{ kind: "title", text: ["", words, "", "bad"] }],
    replay: null,
  };
}

export class Verdicts {
  root = element("div", { class: "verdicts" });
  /** For a screen reader, which hears only changes to what is already there. */
  announcement = element("p", { class: "unseen", role: "status" });
  #detail = element("div", { class: "verdicts" });
  #batch = {};
  #replay = new AbortController();
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    context.signal.addEventListener("abort", () => this.#replay.abort());
  }

  /** @param {string} why */
  refuse(why) {
    this.#batch = {};
    fill(this.root, this.#detail);
    this.#showDetail(this.#context.words.verdict, unjudged(why));
  }

  /**
   * @param {File[]} files
   * @param {Requests["check"][0]} options
   */
  async judge(files, options) {
    const { words, mostBytes, ask, interrupt, signal } = this.#context;
    const batch = (this.#batch = {});
    interrupt();
    const judgeOne = async (/** @type {File} */ file) => {
      if (file.size > mostBytes) return unjudged(phrase(words.tooLarge, { most: mostBytes / 2 ** 20 }));
      return ask("check", options, file).catch((error) => unjudged(error.message));
    };
    const results = await Promise.all(files.map(judgeOne));
    const tally =
      files.length > 1 &&
      (await ask("tally", { verdicts: results.map(({ verdict }) => verdict) }).catch((error) => error.message));
    if (batch !== this.#batch || signal.aborted) return;
    const rows = files.map(({ name }, index) => {
      const click = () => {
        choose(index);
        this.#detail.scrollIntoView({ block: "nearest" });
      };
      const { tone, words: headline } = results[index].headline;
      const opener = element("button", { type: "button", click }, element("bdi", {}, name));
      return element("tr", {}, element("th", { scope: "row" }, opener), element("td", { "data-tone": tone }, headline));
    });
    const choose = (/** @type {number} */ chosen) => {
      rows.forEach((row, index) => row.classList.toggle("lit", index === chosen));
      this.#showDetail(files[chosen].name, results[chosen]);
    };
    const list = scroller(words.files, element("table", {}, element("tbody", {}, ...rows)));
    fill(this.root, tally && panel("files", words.files, element("p", {}, tally), list), this.#detail);
    choose(
      Math.max(
        0,
        results.findIndex(({ headline }) => headline.tone === "bad"),
      ),
    );
  }

  /**
   * @param {string} name
   * @param {Checked} checked
   */
  #showDetail(name, { headline, document: blocks, replay }) {
    const { words, ask } = this.#context;
    this.#replay.abort();
    this.#replay = new AbortController();
    const stepper =
      replay &&
      stepperUntil(this.#replay.signal, {
        layout: replay.layout,
        words,
        frame: replay.frame,
        grains: ["move"],
        source: (from, motion) => ask("replayFrame", { tape: replay.tape, journey: { from: from.at, motion } }),
      });
    const diagnosis = documentView(blocks, words);
    fill(this.announcement, headline.words);
    const verdict = element(
      "section",
      { class: "panel diagnosis", "aria-label": words.verdict },
      element("h2", { class: "faint" }, name),
      diagnosis,
    );
    fill(this.#detail, verdict, stepper?.stage, stepper?.settings);
  }
}
