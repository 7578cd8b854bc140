// A newcomer's way through the app, on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { enter, linkOf, openApp, press, settled } from "./app.js";
import { becomes, isInView, says, showsBoard, state } from "./harness.js";
import { SWAPPED, programKey } from "./programs.js";

/** @import { Page } from "playwright-core" */

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Whether a finger that aims at it hits it.
 * @param {Page} page
 * @param {string} selector
 */
function isUncovered(page, selector) {
  return page
    .locator(selector)
    .first()
    .evaluate((target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
}

test("Next leads from a shuffled game through the plan, a call and the blanks to the quiz", async () => {
  const page = await openApp("start=3/2,1/", PHONE);
  const goOn = async (/** @type {RegExp} */ line) => {
    await page.click("#next");
    await says(page, ".guide p", line);
    await settled(page);
  };
  await says(page, ".guide p", /^1\/5 Win/);
  assert.equal(await page.locator("#pegs, #rules").filter({ visible: true }).count(), 0);
  await goOn(/^2\/5/);
  for (const moves of [3, 4, 7]) {
    await press(page, "One step forward");
    await showsBoard(page, state("3", moves));
  }
  await goOn(/^3\/5/);
  assert.ok(await isUncovered(page, ".code li"));
  await press(page, "One step forward");
  await says(page, ".what", "Call hanoi(3, A, B, C)");
  await goOn(/^4\/5/);
  assert.ok(await isUncovered(page, "#run"));
  await goOn(/^5\/5/);
  const last = page.locator(".question").last();
  await last.getByRole("radio").first().check();
  await last.getByRole("button").evaluate((button) => button.scrollIntoView({ block: "center" }));
  await last.getByRole("button").click();
  await says(page, ".tally", /of 9 right/);
  assert.ok(await isInView(page, ".tally"));
  for (const line of [/^4/, /^3/, /^2/]) await page.goBack().then(() => says(page, ".guide p", line));
  await showsBoard(page, state("3", 7));
});

test("after a shuffle, the way back to the textbook's program is in view", async () => {
  const page = await openApp("part=learn&start=4,3/2,1/", PHONE);
  assert.ok(await isUncovered(page, ".to-textbook"));
  await page.click(".to-textbook");
  await becomes(() => linkOf(page), "part=learn&start=4");
  await says(page, ".code", /void hanoi/);
});

test("a refusal covers no button, and goes with the next action", async () => {
  const page = await openApp("moves=AC", PHONE);
  await press(page, "More options");
  await enter(page, "Disks", "1000");
  await press(page, "More options");
  await page.locator(".warning").waitFor();
  assert.ok(await isUncovered(page, "#restart"));
  await press(page, "Restart");
  await page.locator(".warning").waitFor({ state: "detached" });
});

test("Run is on the first screen, and the help shows the line that it names", async () => {
  const page = await openApp(`part=write&${programKey(SWAPPED)}`, PHONE);
  assert.ok(await isUncovered(page, "#run"));
  await press(page, "Where is the mistake?");
  await says(page, ".quoted", /b, c, a/);
  assert.ok(await isUncovered(page, ".quoted"));
});

test("each comment of the lesson stands above its line, and a box that suggests ^ has the whole keyboard", async () => {
  const page = await openApp("part=learn&mode=lesson", PHONE);
  const gaps = await page.locator(".lesson li > .comment").evaluateAll((comments) =>
    comments.map((comment) => {
      const line = /** @type {Element} */ (comment.previousElementSibling);
      return Math.round(line.getBoundingClientRect().top - comment.getBoundingClientRect().bottom);
    }),
  );
  assert.deepEqual([...new Set(gaps)], [0]);
  for (const name of ["Steps", "Calculate"]) {
    await press(page, name);
    await becomes(() => page.locator("main [placeholder*='^']").getAttribute("inputmode"), "text");
  }
});
