// What the tests share: the command, a browser, and ways to read a page as a person sees it.
// HANOI is the binary (default: the debug build) and CHROMIUM the browser (default: from the PATH, and first
// Chromium's headless shell, which takes half the time).

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { findBrowser } from "./places.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const SCREENS = {
  narrow: { width: 320, height: 568 },
  phone: { width: 390, height: 750 },
  landscape: { width: 740, height: 340 },
  laptop: { width: 1366, height: 680 },
  projector: { width: 1920, height: 1080 },
};

export const folder = mkdtempSync(join(tmpdir(), "hanoi-"));

const binary = process.env.HANOI ?? fileURLToPath(new URL("../../target/debug/hanoi", import.meta.url));
const browser = await chromium.launch({
  executablePath: findBrowser("CHROMIUM", ["chromium-headless-shell", "chromium"]),
});

/** Uncaught errors, and requests to any network. @type {string[]} */
const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * What the command prints, in English unless the line says otherwise.
 * @param {string} line
 */
export function hanoi(line, input = "", statuses = [0, 1]) {
  const words = [...(line.includes("--lang") ? [] : ["--lang", "en"]), ...line.split(" ")];
  const { status, stdout, stderr } = spawnSync(binary, words, {
    cwd: folder,
    encoding: "utf8",
    input,
    maxBuffer: 1 << 26,
  });
  assert.ok(status !== null && statuses.includes(status), `hanoi ${line}: ${stderr}`);
  return stdout;
}

/**
 * @param {string} puzzle
 * @param {string | number} step
 * @returns {number[][]}
 */
export function state(puzzle, step) {
  return JSON.parse(hanoi(`state ${puzzle} ${step} --json`));
}

/**
 * @param {string} url
 * @param {BrowserContextOptions} options
 */
export async function visit(url, options = {}) {
  const page = await browser.newPage({
    reducedMotion: "reduce",
    locale: "en-GB",
    viewport: SCREENS.laptop,
    ...options,
  });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  await page.goto(url);
  return page;
}

/**
 * Waits until something reads as expected, since a page answers in its own time.
 * @template Value
 * @param {() => Promise<Value>} read
 * @param {Value | RegExp} expected
 */
export async function becomes(read, expected) {
  for (let triesLeft = 1000; ; triesLeft--) {
    try {
      const value = await read();
      return expected instanceof RegExp ? assert.match(String(value), expected) : assert.deepEqual(value, expected);
    } catch (error) {
      if (triesLeft === 0 || !(error instanceof assert.AssertionError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} expected
 */
export function says(page, selector, expected) {
  return becomes(() => page.locator(selector).first().textContent(), expected);
}

/**
 * The stacks, read from where the disks are on the screen.
 * @param {Page} page
 */
export function stacksOnScreen(page, disks = ".stage .disk", pegs = ".stage .rod") {
  return page.evaluate(
    (selectors) => {
      const [disks, pegs] = selectors.map((selector) =>
        [...document.querySelectorAll(selector)].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2, number: Number(element.textContent) };
        }),
      );
      disks.sort((a, b) => b.y - a.y);
      return pegs.map((peg) => disks.filter((disk) => Math.abs(disk.x - peg.x) < 3).map((disk) => disk.number));
    },
    [disks, pegs],
  );
}

/**
 * @param {Page} page
 * @param {number[][]} stacks
 */
export function showsBoard(page, stacks) {
  return becomes(() => stacksOnScreen(page), stacks);
}

/**
 * Each row of the stack: its disks, source, spare and target.
 * @param {Page} page
 */
export function stackRows(page) {
  return page.locator(".frames tbody tr").allTextContents();
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function isInView(page, selector) {
  const [box, screen] = [await page.locator(selector).first().boundingBox(), page.viewportSize()];
  return Boolean(box && screen && box.y >= -1 && box.y + box.height <= screen.height + 1);
}

/**
 * No sideways scrolling, no label missing, and nothing that axe objects to.
 * @param {Page} page
 */
export async function assertSound(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${page.url()} scrolls ${overflow} px sideways`);
  assert.doesNotMatch(await page.innerText("body"), /undefined|\bnull\b|\{\w+\}|--[a-z]/);
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    page.url(),
  );
}
