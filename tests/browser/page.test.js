// Drives the pictures in a real browser, and compares what they show with what the command prints.
// HANOI is the binary (default: the debug build) and CHROMIUM the browser (default: `chromium` on the PATH).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const binary = process.env.HANOI ?? fileURLToPath(new URL("../../target/debug/hanoi", import.meta.url));
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
const errors = [];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(errors, []);
});

const hanoi = (line) => execFileSync(binary, ["--lang", "en", ...line.split(" ")], { cwd: folder, encoding: "utf8" });
const state = (puzzle, step) => JSON.parse(hanoi(`state ${puzzle} ${step} --json`));

async function open(options, file = "page.html", context = { reducedMotion: "reduce" }) {
  hanoi(`draw ${options} -o ${file}`);
  const page = await browser.newPage(context);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || errors.push(request.url()));
  await page.goto(pathToFileURL(join(folder, file)).href);
  return page;
}

/** The stacks, read from where the disks are on the screen. */
function board(page) {
  return page.evaluate(() => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, number: Number(element.parentElement.textContent) };
    };
    const disks = [...document.querySelectorAll(".disk rect")].map(middle).sort((a, b) => b.y - a.y);
    const pegs = [...document.querySelectorAll(".names text")].map(middle);
    return pegs.map((peg) => disks.filter((disk) => Math.abs(disk.x - peg.x) < 3).map((disk) => disk.number));
  });
}

for (const puzzle of ["3", "6 --pegs 5", "3//2,1 --to 2,1//3", "3 --rules cyclic", "BBAA --pegs 4 --to ACAB"]) {
  test(`stepping both ways through ${puzzle}`, async () => {
    const page = await open(puzzle);
    const moves = Number(hanoi(`count ${puzzle}`));
    for (let step = 1; step <= moves; step++) {
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await board(page), state(puzzle, step));
      assert.match(await page.textContent("#code .lit"), /move|the rest/);
      assert.equal(await page.textContent(".move.lit small"), String(step));
    }
    await page.click("#back");
    assert.deepEqual(await board(page), state(puzzle, moves - 1));
    await page.keyboard.press("Home");
    assert.deepEqual(await board(page), state(puzzle, 0));
  });
}

test("the scrubber reaches any step of 16 disks, and the stack is that of explain", async () => {
  const page = await open("16");
  for (const step of [40_001, 7, 32_768, 65_535]) {
    await page.locator("#scrubber").fill(String(step));
    assert.deepEqual(await board(page), state("16", step));
    const frames = [...hanoi(`explain 16 --at ${step}`).matchAll(/(\d+) +([ABC]) +([ABC]) +([ABC]) +[a-z]/g)];
    assert.deepEqual(await page.locator("#frames tr").allTextContents(), frames.map((frame) => frame.slice(1).join("")));
  }
});

test("a click on a call jumps to its beginning", async () => {
  const page = await open("10");
  await page.getByRole("button", { name: "hanoi(9, B → C)" }).click();
  assert.deepEqual(await board(page), state("10", 512));
  assert.deepEqual(await page.locator("#frames tr").allTextContents(), ["10ACB", "9BCA"]);
  assert.match(await page.textContent("#code .lit"), /^hanoi/);
  assert.ok(statSync(join(folder, "page.html")).size < 500_000);
});

test("a range deep inside 64 disks", async () => {
  const page = await open("64 --range 2^63-5..2^63+5 --at 2^63");
  assert.deepEqual(await board(page), state("64", "2^63"));
  assert.match(await page.textContent("#status"), /disk 64 from A to C.*9223372036854775808/);
  await page.keyboard.press("End");
  assert.deepEqual(await board(page), state("64", "2^63+5"));
  assert.equal(await page.locator("#frames tr").count(), 64);
});

test("it plays to the end and stops", async () => {
  const page = await open("3", "page.html", {});
  await page.selectOption("#speed", "8");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#scrubber").value === "7" && !document.getAnimations().length);
  assert.deepEqual(await board(page), state("3", 7));
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("it fits a phone", async () => {
  const page = await open("10 --pegs 5 --at 9", "page.html", { viewport: { width: 340, height: 700 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
});

test("the animation shows each position in turn, and a still shows one", async () => {
  const page = await open("4 --pegs 4", "film.svg", {});
  for (let step = 0; step <= 9; step++) {
    // A move takes a second, after one at rest, and has landed just before its second ends.
    const seek = (time) => document.getAnimations().forEach((animation) => (animation.pause(), (animation.currentTime = time)));
    await page.evaluate(seek, step * 1000 + 950);
    assert.deepEqual(await board(page), state("4 --pegs 4", step));
  }
  assert.deepEqual(await board(await open("9 --at 60", "still.svg")), state("9", 60));
});
