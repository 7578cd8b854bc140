import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, press } from "./app.js";
import { assertSound, becomes, hanoi, says } from "./harness.js";

/**
 * The answer to a question, worked out from the command.
 * @param {string} question
 */
function answerTo(question) {
  const [disks, step] = [
    question
      .match(/(\d+) disks|hanoi\((\d+)/)
      ?.slice(1)
      .join(""),
    question.match(/move (\d+)/)?.[1],
  ];
  if (!step) return hanoi(`count ${disks}`).trim();
  const [, disk, from, to] =
    hanoi(`solve ${disks} --range ${step} --format sentence`).match(/(\d+) from (.) to (.)/) ?? [];
  const spare = [..."ABC"].find((peg) => peg !== from && peg !== to);
  return question.includes("Which call")
    ? `hanoi(${disk}, ${from}, ${spare}, ${to})`
    : `disk ${disk} from ${from} to ${to}`;
}

test("the command's answers are right, on the screen and in the printed key", async () => {
  const page = await openApp("part=quiz&start=4&seed=7");
  const answers = (await page.locator("legend").allInnerTexts()).map(answerTo);
  for (const [index, answer] of answers.entries()) {
    const question = page.locator(".question").nth(index);
    if (/^\d+$/.test(answer)) await question.getByRole("textbox").fill(answer);
    else await question.getByLabel(answer).check();
    await question.getByRole("button").click();
  }
  await says(page, ".tally", "9 of 9 right");
  await assertSound(page);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await page.locator(".key li > b:visible").allTextContents(), answers);
  assert.equal(await page.locator("button:visible").count(), 0);
});

test("a wrong answer is told why, and another seed asks other questions", async () => {
  const page = await openApp("part=quiz");
  const questions = await page.locator("legend").allInnerTexts();
  await page.getByLabel("Your answer").first().fill("1");
  await press(page, "Submit");
  await says(page, ".why", new RegExp(`Not quite.*In all, \\d+ \\+ 1 \\+ \\d+ = ${answerTo(questions[0])}\\.`));
  await page.getByLabel("Quiz number").fill("2");
  await page.keyboard.press("Enter");
  await says(page, ".quiz-top h2", /no\. 2$/);
  await becomes(async () => String(await page.locator("legend").allInnerTexts()) === String(questions), false);
});
