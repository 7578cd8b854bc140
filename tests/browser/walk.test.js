// A seeded random walk: it types, clicks, changes part, plays back, wins, goes back and forth and reloads, with or without waiting.
// A model says what must be shown after each run of actions, and the command says what that looks like.
// SEEDS=1,2,3 picks other walks.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, settled } from "./app.js";
import { becomes, hanoi, says, showsBoard, stacksOnScreen, state } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** An entry of the history. @typedef {{ part: string, disks: number, pegs: number }} Place */

const ACTIONS = 40;
const PARTS = ["play", "learn", "calculate"];

class Walk {
  /** @type {Place[]} */
  entries = [{ part: "play", disks: 3, pegs: 3 }];
  index = 0;
  isChinese = false;
  /** For each place the moves of its game, Learn's step, or Calculate's K. @type {Map<string, number>} */
  done = new Map();

  /**
   * @param {Page} page
   * @param {number} seed
   */
  constructor(page, seed) {
    this.page = page;
    this.seed = seed;
  }

  get now() {
    return this.entries[this.index];
  }

  get puzzle() {
    return `${this.now.disks} --pegs ${this.now.pegs}`;
  }

  /** @param {number} count */
  below(count) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % count;
  }

  get drawer() {
    return this.now.part === "calculate" ? this.now.part : `${this.now.part} ${this.puzzle}`;
  }

  get work() {
    return this.done.get(this.drawer) ?? 0;
  }

  set work(work) {
    this.done.set(this.drawer, work);
  }

  get moves() {
    return Number(hanoi(`count ${this.puzzle}`));
  }

  otherDisks() {
    return [2, 3, 4, 5].filter((other) => other !== this.now.disks)[this.below(3)];
  }

  /** @param {Partial<Place>} changes */
  push(changes) {
    this.entries.splice(this.index + 1, Infinity, { ...this.now, ...changes });
    this.index++;
  }

  /** @param {-1 | 1} direction */
  async travel(direction) {
    if (!this.entries[this.index + direction]) return;
    await this.check();
    this.index += direction;
    await (direction < 0 ? this.page.goBack() : this.page.goForward());
    await this.check();
  }

  /** Makes progress in the open part. */
  async advance() {
    const { page, now } = this;
    await page.locator(`main[data-part=${now.part}] :is(.stage, .seek)`).waitFor();
    if (now.part === "calculate") {
      this.work = 1 + this.below(3);
      await page.locator("[name=step]").fill(`${this.work}`);
    } else if (this.work < this.moves) {
      const [box, move] = [page.locator("main [type=text]"), hanoi(`move ${this.puzzle} ${++this.work}`)];
      await box.fill(now.part === "play" ? move.trim() : `${this.work}`);
      await box.press("Enter");
    }
  }

  /** @param {string} box one that takes a number of disks */
  async typeDisks(box) {
    const disks = this.otherDisks();
    await this.page.fill(box, `${disks}`);
    this.push({ disks });
    // Without Enter, the next action must commit it.
    if (this.below(2)) await this.page.press(box, "Enter");
    else await this.actions[this.below(2) ? "work" : "part"]();
  }

  actions = {
    part: async () => {
      const part = PARTS.filter((other) => other !== this.now.part)[this.below(2)];
      this.push({ part });
      await this.page.click(`#to-${part}`);
    },
    disks: () => this.check().then(() => this.typeDisks("#disks")),
    options: async () => {
      await this.check();
      await this.page.click("#options");
      await this.typeDisks("[name=start]");
      await this.page.click("#options");
    },
    playback: async () => {
      if (this.now.part === "calculate" || this.work === this.moves) return;
      const [start, rewind] =
        this.now.part === "play" ? ["#solve", "#restart"] : [".transport .primary", ".transport button"];
      await this.check();
      await this.page.click(start);
      await this.actions.more();
      await this.check();
      // How far it played depends on the clock.
      this.index--;
      await this.page.goBack();
      await becomes(() => this.page.inputValue("#disks"), `${this.now.disks}`);
      await settled(this.page);
      await this.page.locator(rewind).first().click({ force: true });
      this.work = 0;
    },
    win: async () => {
      if (this.now.part !== "play" || this.now.disks > 3) return;
      while (this.work < this.moves) await this.advance();
      this.push({ disks: this.now.disks + 1 });
      if (this.work === this.moves) this.work = 0;
      await this.page.click(".offer .primary");
    },
    more: async () => {
      this.push({ disks: this.now.disks + 1 });
      await this.page.click(".counter button:last-child");
    },
    pegs: async () => {
      this.push({ pegs: 7 - this.now.pegs });
      await this.page.selectOption("#pegs", `${this.now.pegs}`);
    },
    language: async () => {
      this.isChinese = !this.isChinese;
      await this.page.click("#language");
      await this.check();
    },
    work: () => this.advance(),
    again: () => this.advance().then(() => this.advance()),
    back: () => this.travel(-1),
    farBack: () => this.travel(-1).then(() => this.travel(-1)),
    forward: () => this.travel(1),
    reload: async () => {
      await this.check();
      await this.page.reload();
      await settled(this.page);
    },
  };

  async check() {
    const { page, now, puzzle, work } = this;
    await page.locator("[name=step]:focus").evaluateAll((boxes) => boxes.forEach((box) => box.blur()));
    await page.locator(`main[data-part=${now.part}]`).waitFor();
    await says(page, "h1", this.isChinese ? "汉诺塔" : "Tower of Hanoi");
    await becomes(
      () => Promise.all([page.inputValue("#disks"), page.inputValue("#pegs")]),
      [`${now.disks}`, `${now.pegs}`],
    );
    if (now.part === "calculate") {
      await says(page, ".numeral", hanoi(`count ${puzzle}`).trim());
      await becomes(() => stacksOnScreen(page, ".disk", ".rod"), state(puzzle, work || 1));
    } else {
      await showsBoard(page, state(puzzle, work));
    }
    await settled(page);
    assert.equal(await page.getByRole("button", { name: /^(Pause|暂停)$/ }).count(), 0);
    assert.equal(await page.locator(".warning, .failure, .problem:not(:empty)").count(), 0);
  }
}

for (const seed of (process.env.SEEDS ?? "1,2").split(",")) {
  test(`walk ${seed}`, async (context) => {
    const walk = new Walk(await openApp(), Number(seed) * 7919);
    const [actions, done] = [Object.entries(walk.actions), /** @type {string[]} */ ([])];
    try {
      while (done.length < ACTIONS) {
        const [name, act] = actions[walk.below(actions.length)];
        done.push(name);
        await act();
      }
      await walk.check();
    } catch (error) {
      context.diagnostic(`after ${done.join(", ")}: ${JSON.stringify(walk.now)} at ${walk.page.url()}`);
      throw error;
    }
  });
}
