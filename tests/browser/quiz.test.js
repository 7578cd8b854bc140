import assert from "node:assert/strict";
import { test } from "node:test";

import { disksBox, enter, openApp, press } from "./app.js";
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
  await says(page, ".tally", "9 of 9 right at the first try");
  await assertSound(page);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await page.locator(".key li > b:visible").allTextContents(), answers);
  assert.equal(await page.locator("button:visible").count(), 0);
  await page.emulateMedia({ media: "screen" });
  await press(page, "Take it again");
  await says(page, ".tally", "");
  assert.equal(await page.locator("input:checked, .why p").count(), 0);
});

test("only the first try scores, and the explanations wait for the end of the round", async () => {
  const page = await openApp("part=quiz");
  const right = answerTo(await page.locator("legend").first().innerText());
  const [first, second, third] = await page.locator(".question").all();
  await first.getByRole("textbox").fill("1");
  await press(page, "Submit");
  await says(page, ".why", "Not quite.The explanation comes when you have tried questions 1 to 3.");
  await first.getByRole("textbox").fill(`${right}步`);
  await says(page, ".why", /^The explanation/);
  await press(page, "Submit");
  await says(page, ".why", /^Right, but only the first try scores/);
  await says(page, ".tally", /^0 of 9 right/);
  for (const question of [second, third]) {
    await question.getByRole("radio").first().check();
    await question.getByRole("button").click();
  }
  await says(page, ".why", new RegExp(`In all, \\d+ \\+ 1 \\+ \\d+ = ${right}\\.`));
  for (const name of ["中文", "学习", "测验"]) await press(page, name);
  await page.locator(".question").first().waitFor();
  await page.reload();
  await says(page, ".why", /^答对了，不过/);
  assert.equal(await page.locator("input:checked").count(), 2);
});

test("another number asks other questions, and a typo none", async () => {
  const page = await openApp("part=quiz");
  const questions = await page.locator("legend").allInnerTexts();
  await enter(page, "Quiz number", "2");
  await says(page, ".quiz-top h2", /no\. 2$/);
  await becomes(async () => String(await page.locator("legend").allInnerTexts()) === String(questions), false);
  await enter(page, "Quiz number", "2x");
  await says(page, ".warning", /"2x" is not a whole number/);
  await says(page, ".quiz-top h2", /no\. 2$/);
});

test("Print and Copy link take the size just typed, and the sheet names it", async () => {
  const page = await openApp("part=quiz&seed=7", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(
    () => (window.print = () => (document.title = document.querySelector(".paper")?.textContent ?? "")),
  );
  await disksBox(page).fill("6");
  await press(page, "Print with a key");
  await becomes(() => page.title(), /quiz number 7, Disks 6, Pegs 3, from A to C/);
  await press(page, "Copy link");
  await becomes(() => page.evaluate(() => navigator.clipboard.readText()), /hanoi\.html#part=quiz&start=6&seed=7$/);
});

test("on four pegs, only what all shortest solutions agree on is asked", async () => {
  const count = (/** @type {string | number} */ disks, pegs = 4) => Number(hanoi(`count ${disks} --pegs ${pegs}`));
  for (const seed of [1, 2, 3]) {
    const page = await openApp(`part=quiz&start=4&pegs=4&seed=${seed}`);
    const [questions, key] = await Promise.all(
      ["legend", ".key li > b"].map((each) => page.locator(each).allTextContents()),
    );
    for (const [index, question] of questions.entries()) {
      const [, disks] = question.match(/(\d+) disks/) ?? question.match(/hanoi\(1-(\d+)/) ?? [];
      const [aside, step] = [/set the top (\d+)/, /move (\d+)/].map((words) => Number(question.match(words)?.[1]));
      const middle = (count(disks) + 1) / 2;
      if (step) assert.equal(step, middle, question);
      else if (aside) assert.equal(Number(key[index]), 2 * count(aside) + count(Number(disks) - aside, 3), question);
      else assert.equal(Number(key[index]), question.includes("largest") ? middle : count(disks), question);
    }
  }
});
