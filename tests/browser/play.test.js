import assert from "node:assert/strict";
import { test } from "node:test";

import { beforeAnyAnswer, disksBox, enter, linkOf, openApp, press, saved } from "./app.js";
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
  await becomes(() => page.getByLabel("Type a move").inputValue(), "<b>hello");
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

/**
 * @param {Page} page
 * @param {readonly [number, number]} from
 * @param {readonly [number, number]} to
 */
async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 10 });
  await page.mouse.up();
}

test("a first drag moves a disk of the size just typed, and one that ends off the board moves none", async () => {
  const page = await openApp();
  await disksBox(page).fill("5");
  await drag(page, await middleOf(page, 0), await middleOf(page, 2));
  await showsBoard(page, [[5, 4, 3, 2], [], [1]]);
  await drag(page, await middleOf(page, 0), [(await middleOf(page, 1))[0], 5]);
  await page.keyboard.type("32");
  await showsBoard(page, [[5, 4, 3, 2], [1], []]);
});

test("after a choice in the bar, the keys are the game's", async () => {
  const page = await openApp();
  for (const [label, value, keys] of [
    ["Pegs", "4", "13"],
    ["Rules", "cyclic", "ab"],
  ]) {
    await page.getByLabel(label, { exact: true }).focus();
    await page.getByLabel(label, { exact: true }).selectOption(value);
    await becomes(() => linkOf(page), new RegExp(`${value}$`));
    await page.keyboard.type(keys);
  }
  await becomes(() => linkOf(page), "pegs=4&rules=cyclic&moves=AB");
  await press(page, "Learn");
  await page.locator(".transport").waitFor();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
});

test("a hint stays while its disk is lifted, and has a key on eight pegs", async () => {
  const page = await openApp("pegs=8");
  await says(page, ".keys", /\? hints/);
  await page.keyboard.press("?");
  await says(page, ".remark", /^Hint: move disk 1 from A/);
  await page.keyboard.press("1");
  await page.locator(".peg[aria-pressed=true].is-hinted").waitFor();
  await says(page, ".remark", /^Hint/);
});

test("the speed outlasts a change of part and language, and a reload", async () => {
  const page = await openApp();
  await page.getByLabel("Speed").selectOption("8");
  await press(page, "Learn");
  await press(page, "中文");
  await says(page, "h1", "汉诺塔");
  await page.reload();
  assert.equal(await page.getByLabel("速度").inputValue(), "8");
});

test("a picture of the board is saved", async () => {
  const page = await openApp("moves=AC");
  const picture = await saved(page, () => press(page, "Save a picture of the board"));
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.ok(picture.readUInt32BE(16) > 1000 && picture.length > 10_000);
});

test("One more disk begins a game that is over again, keeps one that is not, and keeps the focus", async () => {
  const page = await openApp("moves=ACABCBACBABCAC");
  await page.goto(`${page.url().split("#")[0]}#start=4&moves=AB`);
  await enter(page, "Disks", "2");
  await showsBoard(page, state("2", 0));
  await page.keyboard.type("abacbc");
  await page.getByRole("button", { name: "One more disk" }).press("Enter");
  await says(page, ".score", "Moves0Least7To go7");
  await page.locator(".stage:focus").waitFor();
  await page.keyboard.type("acabcbacbabcac");
  await press(page, "One more disk");
  await showsBoard(page, state("4", 1));
});

test("playback takes no number that is half typed, and ends with its puzzle", async () => {
  for (const [part, start] of [
    ["play", "#solve"],
    ["learn", ".transport .primary"],
  ]) {
    const page = await openApp(`part=${part}&start=12&by=move`);
    await page.getByLabel("Speed").selectOption("16");
    await page.click(start);
    await disksBox(page).fill("1");
    const seen = await linkOf(page);
    await becomes(async () => (await linkOf(page)) !== seen, true);
    assert.match(await linkOf(page), /start=12/);
    await page.keyboard.type("0\n");
    await showsBoard(page, state("10", 0));
    assert.equal(await page.getByRole("button", { name: "Pause" }).count(), 0);
  }
});
