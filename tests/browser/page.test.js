// Drives the pictures that `draw` writes, and compares what they show with what the command prints.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  SCREENS,
  assertSound,
  becomes,
  folder,
  hanoi,
  isInView,
  says,
  showsBoard,
  stackRows,
  stacksOnScreen,
  state,
  visit,
} from "./harness.js";

/**
 * @param {string} options
 * @param {import("playwright-core").BrowserContextOptions} context
 */
function draw(options, context = {}, file = "page.html") {
  hanoi(`draw ${options} -o ${file}`);
  return visit(pathToFileURL(join(folder, file)).href, context);
}

for (const puzzle of [
  "3",
  "6 --pegs 5",
  "3//2,1 --to 2,1//3",
  "3 --rules cyclic",
  "BBAA --pegs 4 --to ACAB",
  "2 --copies 2,3",
  "3 --copies 2,1,2 --keep-order",
]) {
  test(`stepping both ways through ${puzzle} lights a move, never a call`, async () => {
    const page = await draw(puzzle);
    const moves = Number(hanoi(`count ${puzzle}`));
    for (let step = 1; step <= moves; step++) {
      await page.keyboard.press("ArrowRight");
      await showsBoard(page, state(puzzle, step));
      await says(page, ".code .lit", /move|best route/);
      assert.match(
        (await page.getAttribute(".node.running", "title")) ?? "",
        new RegExp(`^Move disk .* step ${step}$`),
      );
    }
    await says(page, ".ending", "Solved!");
    await page.getByRole("button", { name: "One step back" }).click();
    await showsBoard(page, state(puzzle, moves - 1));
    await page.keyboard.press("Home");
    await showsBoard(page, state(puzzle, 0));
  });
}

test("by lines, both recursive calls light and return", async () => {
  const page = await draw("2");
  await page.getByLabel("Step by").selectOption("line");
  const seen = [];
  for (let count = 0; count < 8; count++) {
    await page.getByRole("button", { name: "One step forward" }).click();
    seen.push(`${await page.textContent(".what")} | ${(await page.textContent(".code .lit"))?.trim()}`);
  }
  assert.deepEqual(seen, [
    "Call hanoi(2, A, B, C) | hanoi(n, source, spare, target):",
    "Call hanoi(1, A, C, B) | hanoi(n-1, source, target, spare)",
    "Move disk 1 from A to B | if n == 1: move it to target, and return",
    "hanoi(1, A, C, B) returns | hanoi(n-1, source, target, spare)",
    "Move disk 2 from A to C | move disk n from source to target",
    "Call hanoi(1, B, A, C) | hanoi(n-1, spare, source, target)",
    "Move disk 1 from B to C | if n == 1: move it to target, and return",
    "hanoi(1, B, A, C) returns | hanoi(n-1, spare, source, target)",
  ]);
});

test("the scrubber reaches any step of 16 disks, in a small file, and no colour repeats", async () => {
  const page = await draw("16");
  for (const step of [40_001, 7, 32_768, 65_535]) {
    await page.locator(".scrubber").fill(String(step));
    await showsBoard(page, state("16", step));
    const [, disk, from, to] = hanoi(`solve 16 --range ${step} --format sentence`).match(/(\d+) from (.) to (.)/) ?? [];
    assert.match((await stackRows(page)).at(-1) ?? "", new RegExp(`^${disk}${from}.${to}$`));
  }
  const colours = await page
    .locator(".disk")
    .evaluateAll((disks) => disks.map((disk) => disk.style.getPropertyValue("--fill")));
  assert.equal(new Set(colours).size, 16);
  assert.ok(statSync(join(folder, "page.html")).size < 500_000);
});

test("a call in the tree or the stack leads to its beginning, by keyboard too", async () => {
  const page = await draw("10");
  await page.getByRole("button", { name: "hanoi(9, B, A, C), steps 513–1023" }).press("Space");
  await showsBoard(page, state("10", 512));
  assert.deepEqual(await stackRows(page), ["10ABC", "9BAC"]);
  await page.getByRole("button", { name: "Go to the start of hanoi(9, B, A, C)" }).focus();
  await page.keyboard.press("ArrowLeft");
  await page.locator(".frames button").last().focus();
  await page.keyboard.press("ArrowRight");
  await becomes(() => stackRows(page), ["10ABC"]);
  assert.equal(await page.textContent(":focus"), "10");
  await page.keyboard.press("Enter");
  await showsBoard(page, state("10", 0));
});

test("a slow click on the tree is not lost during playback", async () => {
  const page = await draw("12");
  await page.getByLabel("Speed").selectOption("60");
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("button", { name: "hanoi(11, B, A, C), steps" }).click({ delay: 200 });
  await showsBoard(page, state("12", 2048));
});

test("a range deep inside 64 disks says so, and opens on its own stack", async () => {
  const page = await draw("64 --range 2^63-5..2^63+5");
  await says(page, ".excerpt", /only steps 9223372036854775803–9223372036854775813/);
  await showsBoard(page, state("64", "2^63-6"));
  assert.deepEqual((await stackRows(page)).slice(0, 3), ["64ABC", "63ACB", "62CAB"]);
  assert.equal(await page.getByRole("button", { name: "steps 9223372036854775809–18446744073709551615" }).count(), 1);
  await page.keyboard.press("End");
  await showsBoard(page, state("64", "2^63+5"));
  await says(page, ".ending", /the solution goes on/);
  assert.equal((await stackRows(page)).length, 64);
});

test("a goal position is shown", async () => {
  const page = await draw("3//2,1 --to 2,1//3");
  await says(page, "header", /A\[2 1\] B\[\] C\[3\]/);
  assert.equal(await page.locator(".ghost").count(), 3);
});

test("it plays to the end and stops", async () => {
  const page = await draw("3", { reducedMotion: "no-preference" });
  await page.getByLabel("Speed").selectOption("8");
  await page.getByRole("button", { name: "Play" }).click();
  await showsBoard(page, state("3", 7));
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.deepEqual(await stackRows(page), []);
});

test("it is sound on small screens, with the board and its buttons in view", async () => {
  const narrow = await draw("64 --at 2^63+77 --lang zh", { viewport: SCREENS.narrow, colorScheme: "dark" });
  await assertSound(narrow);
  await narrow.locator(".tree-panel").scrollIntoViewIfNeeded();
  assert.ok(await isInView(narrow, ".board"));
  const landscape = await draw("10 --pegs 5 --at 9", { viewport: SCREENS.landscape });
  await assertSound(landscape);
  assert.ok(await isInView(landscape, ".transport"));
  await assertSound(await draw("0"));
});

test("the animation shows each position in turn, and a still shows one", async () => {
  const film = await draw("4 --pegs 4", { reducedMotion: "no-preference" }, "film.svg");
  for (let step = 0; step <= 9; step++) {
    // A move takes a second, after one at rest, and has landed just before its second ends.
    await film.evaluate(
      (time) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = time;
        }
      },
      step * 1000 + 950,
    );
    assert.deepEqual(await stacksOnScreen(film, ".disk", "g:first-of-type text"), state("4 --pegs 4", step));
  }
  assert.deepEqual(
    await stacksOnScreen(await draw("9 --at 60", {}, "still.svg"), "g[transform]", "g:first-of-type text"),
    state("9", 60),
  );
});

test("the keys work again after Go to step, and a step that is refused stays to be mended", async () => {
  const page = await draw("4");
  await page.getByLabel("Go to step").pressSequentially("55\n");
  await says(page, ".problem", /15/);
  for (const key of ["Backspace", "Enter"]) await page.keyboard.press(key);
  await showsBoard(page, state("4", 5));
  await page.keyboard.press("ArrowRight");
  await showsBoard(page, state("4", 6));
});
