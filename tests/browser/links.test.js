// Links are promised for good: a link that is here must keep its meaning.

import assert from "node:assert/strict";
import { test } from "node:test";

import { beforeAnyAnswer, disksBox, enter, linkOf, openApp, press, settled } from "./app.js";
import { becomes, says, showsBoard, state } from "./harness.js";
import { APP } from "./places.js";
import { PYTHON, programKey } from "./programs.js";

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
  ["part=write&program=cHJpbnQoIkEtPkIiKQ&language=python&mode=own&size=1&step=1", ".printed-panel pre", /^A->B\n$/],
  [`part=write&length=${programKey(PYTHON).length - 8}&${programKey(PYTHON)}&step=7`, ".progress", /^Step 7 of 7$/],
  ["part=learn&mode=lesson", ".lesson", /Going further/],
  ["part=learn&start=4&step=6.", ".progress", /^Step 6 of 15$/],
  ["start=4&lang=zh-CN&utm_source=chat&%E0%A4%A。", "h2", /把 4 个盘/],
  ["part=calculate&range=7..", ".list pre", /^A->C\n$/],
  ["part=calculate&range=7...", ".list pre", /^A->C\n$/],
  ["part=calculate&range=7..7&format={from} to {to}.", ".list pre", /^A to C\.\n$/],
  ["start=A[3] B[2 1] C[]", ".pegs", /A, from the bottom: 3\..*B, from the bottom: 2–1\./],
  ["part=check&start=5", ".input", /5 disks from A to C/],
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
  "part=nope",
  "lang=xx",
  "start=-1",
  "start=9^9^9^9",
  "pegs=1e99",
  "moves=ACAC",
  "moves=A",
  "moves=AZ",
  "step=1",
  "program=%FF",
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
    await becomes(() => linkOf(page), "part=learn&start=4&pegs=4&rules=star&lang=zh");
    await showsBoard(page, [[4, 3, 2, 1], [], [], []]);
    await says(page, "h1", "汉诺塔");
    for (const place of ["part=learn&start=4&pegs=4&", "part=learn&pegs=4&", "part=learn&", ""]) {
      await page.goBack();
      await becomes(() => linkOf(page), `${place}lang=zh${place ? "" : "&moves=AC"}`);
    }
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
  const disks = disksBox(page);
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

for (const [typed, why] of /** @type {const} */ ([
  ["9".repeat(400), /^Too many disks/],
  ["1000", /at most 128 disks/],
  ["abc", /^"abc" is not a whole number/],
  ["八八", /^"八八" is not a whole number/],
])) {
  test(`${typed.slice(0, 9)} in Disks gets a message, and the game and the bar stay`, async () => {
    const page = await openApp("moves=AC");
    await enter(page, "Disks", typed);
    await says(page, ".warning", why);
    await showsBoard(page, [[3, 2], [], [1]]);
    await becomes(() => disksBox(page).inputValue(), "3");
  });
}

test("a part that cannot show the puzzle says so, and offers one that it can", async () => {
  const page = await openApp("part=calculate&start=1000");
  await press(page, "Play");
  await says(page, ".failure", /at most 128 disks/);
  await press(page, "Back to three disks");
  await showsBoard(page, [[3, 2, 1], [], []]);
});

test("a step is never carried into another puzzle", async () => {
  const page = await openApp("moves=AC");
  for (const name of ["Learn", "Add a disk", "To the end", "Play"]) await press(page, name).then(() => settled(page));
  for (let times = 0; times < 2; times++) await page.goBack();
  await says(page, ".progress", "Step 0 of 7");
  await press(page, "Learn");
  await says(page, ".progress", "Step 0 of 7");
  await press(page, "Add a disk");
  await says(page, ".progress", "Step 15 of 15");
});

test("a game outlasts Apply, and comes back after Shuffle or one more disk", async () => {
  const [page, game] = [await openApp("moves=ACAB"), [[3], [2], [1]]];
  await press(page, "More options");
  await press(page, "Apply");
  await press(page, "Shuffle");
  await becomes(() => linkOf(page), /^start=[\d,]*\/[\d,/]*$/);
  await page.goBack();
  // The shuffle may have the very position of the game.
  await says(page, ".score", /^Moves2/);
  await showsBoard(page, game);
  await press(page, "Add a disk");
  await showsBoard(page, [[4, 3, 2, 1], [], []]);
  await page.reload();
  await press(page, "One disk fewer");
  await showsBoard(page, game);
});

test("a typed position outlasts a change of pegs", async () => {
  const page = await openApp("start=3/2,1/&to=1/3/2");
  await page.getByLabel("Pegs", { exact: true }).selectOption("4");
  await becomes(() => linkOf(page), "start=3/2,1//&pegs=4&to=1/3/2/");
  await settled(page);
  await page.keyboard.type("24");
  await showsBoard(page, [[3], [2], [], [1]]);
});

test("a reload keeps a step that the address bar has not caught up with", async () => {
  const page = await openApp("part=learn&start=8&by=move");
  for (let step = 0; step < 40; step++) await page.keyboard.press("ArrowRight");
  await says(page, ".progress", "Step 40 of 255");
  await page.reload();
  await says(page, ".progress", "Step 40 of 255");
});

test("the pegs keep their names when there are more or fewer", async () => {
  const page = await openApp("names=X,Y,Z&to=Y");
  for (const [pegs, names] of [
    ["5", "X,Y,Z,D,E"],
    ["3", "X,Y,Z"],
  ]) {
    await page.getByLabel("Pegs", { exact: true }).selectOption(pegs);
    await becomes(() => linkOf(page), `pegs=${pegs}&names=${names}&to=Y`);
  }
});

test("Back never takes a move back, and a link that is opened anew does", async () => {
  const page = await openApp("moves=ACAB");
  for (const name of ["Learn", "Play"]) await press(page, name).then(() => settled(page));
  await page.keyboard.type("cbacba");
  await showsBoard(page, state("3", 5));
  for (const part of ["learn", "play"]) {
    await page.goBack();
    await page.locator(`main[data-part=${part}]`).waitFor();
  }
  for (const name of ["Quiz", "Play"]) await press(page, name).then(() => settled(page));
  await showsBoard(page, state("3", 5));
  await page.goto(`${APP}#moves=AC`);
  await showsBoard(page, state("3", 1));
});

test("More options take effect before the next action, and a refused text waits only to be mended", async () => {
  const page = await openApp("part=calculate&start=5");
  await press(page, "More options");
  await page.fill("[name=start]", "3//2,1");
  await page.fill("[name=to]", "2,1//4");
  await press(page, "Calculate");
  await page.locator(".warning").waitFor();
  await page.fill("[name=to]", "2,1//3");
  await page.locator(".count form button").dispatchEvent("click");
  await says(page, ".numeral", "5");
  assert.equal(await page.locator(".warning").count(), 0);
  await page.fill("[name=start]", "nonsense");
  await enter(page, "Disks", "4");
  await says(page, ".numeral", "15");
  await becomes(() => page.inputValue("[name=start]"), "4");
});

test("the arrow keys pass through Rules, and only Enter or the next action chooses", async () => {
  const page = await openApp();
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await page.focus("#rules");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await becomes(() => linkOf(page), "rules=cyclic");
  await page.keyboard.press("ArrowDown");
  await press(page, "Learn");
  await becomes(() => linkOf(page), "part=learn&rules=star");
  assert.equal(await entries(), before + 3);
});

test("a program's link has no blanks, and tells wherever it is cut", async () => {
  const page = await openApp(`part=write&stop=1&mode=blanks&${programKey(PYTHON)}&language=python`);
  await press(page, "Your own program");
  await page.locator(".cm-line").nth(1).waitFor();
  const whole = await linkOf(page);
  assert.match(whole, /^part=write&language=python&length=\d+&program=[\w-]+&mode=own$/);
  for (const cut of [whole.indexOf("&program"), 100, 101, 102, 103, whole.indexOf("&mode") - 1]) {
    await page.goto(`${APP}#${whole.slice(0, cut)}`);
    await says(page, ".warning", /cut short/);
    await press(page, "Dismiss");
  }
  await press(page, "Blanks");
  await becomes(() => linkOf(page), "part=write&mode=blanks&stop=1");
});

test("a link that the browser will not copy is shown", async () => {
  const page = await openApp("part=quiz&seed=3");
  await page.evaluate(() => (navigator.clipboard.write = () => Promise.reject(new Error("denied"))));
  await press(page, "Copy link");
  await becomes(() => page.getByLabel(/Copy it from here/).inputValue(), /#part=quiz&seed=3$/);
});
