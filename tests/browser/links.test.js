// Links are promised for good: a link that is here must keep its meaning.

import assert from "node:assert/strict";
import { test } from "node:test";

import { beforeAnyAnswer, enter, linkOf, openApp, press } from "./app.js";
import { becomes, says, showsBoard } from "./harness.js";

/** @import { Page } from "playwright-core" */

const PROMISED = [
  ["start=4&moves=ABACbc&step=2", ".score", /^Moves2Least15To go13$/],
  ["lang=zh&part=play&start=2&names=X,Y,Z&from=Z&to=Y", "h2", /从 Z 柱移到 Y 柱/],
  ["start=3/2,1//&to=any&rules=star", ".heading", /gather 3 disks on any peg/],
  ["start=2&costs=0,1,5/1,0,1/5,1,0", ".score", /Least cost7/],
  ["part=learn&start=64&step=2^63&event=2&code=java&by=call", ".what", /^Call hanoi\(63, B, A, C\)$/],
  ["part=learn&start=5&pegs=4&step=1&event=1", ".what", /^hanoi\(1, A, .*\) returns$/],
  [
    "part=write&stop=1&base=source-target&first=n-1,source,spare,target&second=n-1,spare,source,target&step=1&event=99",
    ".ending",
    /^Move 2 breaks a rule/,
  ],
  ["part=check&start=5", "h2", /5 disks from A to C/],
  [
    "part=calculate&start=9&mod=100&step=60&format=sentence&range=2..2",
    "main",
    /511.*11.*Move 60: disk 3 from C to B.*Move disk 2 from A to B\n/s,
  ],
  [
    "part=quiz&start=5&seed=42",
    ".questions",
    /6 disks.*move 9\?.*move 3 is.*8 disks.*move 30\?.*move 13 is.*12 disks.*move 66\?.*move 15 is/s,
  ],
];

for (const [link, selector, expected] of PROMISED) {
  test(`#${link}`, async () => {
    const page = await openApp(String(link));
    await says(page, String(selector), expected);
    assert.equal(await page.locator(".warning").count(), 0);
  });
}

for (const link of [
  "nonsense",
  "%E0%A4%A",
  "part=nope",
  "lang=xx",
  "start=-1",
  "start=9^9^9^9",
  "pegs=1e99",
  "moves=ACAC",
  "moves=A",
  "moves=AZ",
  "step=1",
]) {
  test(`#${link} gets a message, and a board to play`, async () => {
    const page = await openApp(link);
    await says(page, ".warning", /^This link cannot be opened as it is\. \w*.+/);
    await showsBoard(page, [[3, 2, 1], [], []]);
  });
}

test("a broken step keeps the link's puzzle and part", async () => {
  const page = await openApp("part=learn&start=4&step=16");
  await says(page, ".warning", /no step 16/);
  assert.equal(await linkOf(page), "part=learn&start=4");
});

for (const [pace, atPace] of Object.entries({
  "as the answers come": (/** @type {Page} */ _page, /** @type {() => Promise<unknown>} */ act) => act(),
  "before any answer": beforeAnyAnswer,
})) {
  test(`the puzzle, the part and the language change ${pace}, and Back goes back`, async () => {
    const page = await openApp("moves=AC");
    await atPace(page, async () => {
      await press(page, "Learn");
      await page.getByLabel("Pegs", { exact: true }).selectOption("4");
      await press(page, "Add a disk");
      await page.getByLabel("Rules", { exact: true }).selectOption("star");
      await press(page, "中文");
    });
    await becomes(() => linkOf(page), "part=learn&pegs=4&start=4&rules=star&lang=zh");
    await showsBoard(page, [[4, 3, 2, 1], [], [], []]);
    await says(page, "h1", "汉诺塔");
    await page.goBack();
    await showsBoard(page, [[3, 2], [], [1]]);
  });
}

test("a change of pegs keeps a disk that is not shown yet", async () => {
  const page = await openApp();
  await beforeAnyAnswer(page, async () => {
    await press(page, "Add a disk");
    await page.getByLabel("Pegs", { exact: true }).selectOption("4");
  });
  await showsBoard(page, [[4, 3, 2, 1], [], [], []]);
});

test("an answer leaves alone what is being typed", async () => {
  const page = await openApp();
  const disks = page.getByRole("textbox", { name: "Disks", exact: true });
  await beforeAnyAnswer(page, async () => {
    await press(page, "Learn");
    await disks.fill("5");
  });
  await page.locator("main[data-part=learn]").waitFor();
  await disks.press("Enter");
  await showsBoard(page, [[5, 4, 3, 2, 1], [], []]);
});

test("Back overtakes a language that is still on its way", async () => {
  const page = await openApp("moves=AC");
  await press(page, "Learn");
  await page.locator("main[data-part=learn]").waitFor();
  await beforeAnyAnswer(page, async () => {
    await press(page, "中文");
    await page.goBack();
  });
  await showsBoard(page, [[3, 2], [], [1]]);
  await says(page, "h1", "Tower of Hanoi");
  assert.equal(await page.locator("#undo").textContent(), "Undo");
});

test("a huge number gets a message", async () => {
  const page = await openApp();
  await enter(page, "Disks", "9".repeat(400));
  await says(page, ".warning", /^Too many disks/);
  await enter(page, "Disks", "1000");
  await says(page, ".failure", /at most 128 disks/);
  await press(page, "Back to three disks");
  await showsBoard(page, [[3, 2, 1], [], []]);
});
