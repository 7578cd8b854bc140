import assert from "node:assert/strict";
import { test } from "node:test";

import { beforeAnyAnswer, enter, linkOf, openApp, press } from "./app.js";
import { SCREENS, becomes, hanoi, says, showsBoard, stacksOnScreen, state } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {number} peg
 */
async function middleOf(page, peg) {
  const box = await page.locator(".peg").nth(peg).boundingBox();
  assert.ok(box);
  return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
}

test("moves are dragged, tapped, keyed and typed, and a win offers one more disk", async () => {
  const page = await openApp("", { hasTouch: true, viewport: SCREENS.phone, reducedMotion: "no-preference" });
  await page.mouse.move(...(await middleOf(page, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, 2)), { steps: 5 });
  await page.mouse.up();
  await showsBoard(page, state("3", 1));
  for (const peg of [0, 1]) await page.touchscreen.tap(...(await middleOf(page, peg)));
  await showsBoard(page, state("3", 2));
  await page.keyboard.type("cb13");
  await showsBoard(page, state("3", 4));
  await page.getByRole("button", { name: "Peg B, from the bottom: 2–1." }).press("Enter");
  await page.getByRole("button", { name: "Peg A is empty." }).press("Space");
  await enter(page, "Type a move", "B->C");
  await enter(page, "Type a move", "a c");
  await says(page, ".remark", "Perfect! You won in 7 moves, the least possible.");
  await press(page, "One more disk");
  await showsBoard(page, state("4", 0));
  await says(page, ".score", `Moves0Least${hanoi("count 4").trim()}To go15`);
});

test("no move is lost while the engine is slow", async () => {
  const page = await openApp();
  await beforeAnyAnswer(page, async () => {
    await enter(page, "Type a move", "A C");
    await page.getByRole("button", { name: "Stop" }).waitFor();
    await enter(page, "Type a move", "A B");
  });
  await showsBoard(page, state("3", 2));
});

test("a refused move says why, and changes nothing", async () => {
  const page = await openApp("rules=cyclic&moves=AB");
  for (const [keys, why] of [
    ["12", "Disk 2 cannot go on the smaller disk 1."],
    ["3", "There is no disk on C."],
    ["21", "The rules allow no move from B to A."],
  ]) {
    await page.keyboard.type(keys);
    await says(page, ".remark", why);
    await showsBoard(page, [[3, 2], [1], []]);
  }
  await enter(page, "Type a move", "<b>hello");
  await says(page, ".remark", /such as A C/);
});

test("undo, redo and a reload keep the history", async () => {
  const page = await openApp("start=4&moves=ABACBC");
  await press(page, "Undo");
  await becomes(() => linkOf(page), "start=4&moves=ABACBC&step=2");
  await page.reload();
  await showsBoard(page, state("4", 2));
  await press(page, "Redo");
  await showsBoard(page, state("4", 3));
  await press(page, "Restart");
  await showsBoard(page, state("4", 0));
});

test("a shuffled game is hinted and solved in the least moves", async () => {
  const page = await openApp("start=5&pegs=4");
  await press(page, "Shuffle");
  await becomes(() => linkOf(page), /start=[\d,]*\//);
  const start = new URLSearchParams(await linkOf(page)).get("start");
  await showsBoard(page, state(`${start}`, 0));
  await press(page, "Hint");
  await says(page, ".remark", /^Hint: move disk \d from . to .\.$/);
  await page.getByLabel("Speed").selectOption("60");
  await press(page, "Solve from here");
  await says(page, ".remark", new RegExp(`^Solved in ${hanoi(`count ${start}`).trim()} moves?, with help`));
  assert.deepEqual(await stacksOnScreen(page), [[], [], [], [5, 4, 3, 2, 1]]);
});

test("five pegs have only a best known count", async () => {
  await says(await openApp("start=9&pegs=5"), ".score", `Moves0Best known${hanoi("count 9 --pegs 5").trim()}`);
});
