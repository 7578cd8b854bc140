import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { disksBox, enter, file, openApp, press, settled } from "./app.js";
import { assertSound, becomes, hanoi, says, showsBoard, state } from "./harness.js";
import { C, PYTHON, SWAPPED } from "./programs.js";

const BOX = "#output";

test("a list gets the command's diagnosis, and is replayed up to the bad move", async () => {
  const printed = "A->C\nA->B\nC->A\nA->C\nB->C\nB->A\nC->B\n";
  const report = JSON.parse(hanoi("check 3 --json", printed));
  const page = await openApp("part=check");
  await page.fill(BOX, printed);
  await press(page, "Check it");
  await says(page, ".title", `Illegal at move ${report.error.move}.`);
  assert.deepEqual(report.causes, ["second-call"]);
  await says(page, ".document", /second call/);
  const diagnosis = hanoi("check 3", printed).replace(/\s+/g, " ");
  for (const finding of await page.locator(".document p").allInnerTexts())
    assert.ok(diagnosis.includes(finding), finding);
  await assertSound(page);
  await press(page, "One step back");
  await showsBoard(page, report.position);
  await press(page, "To the start");
  await press(page, "One step forward");
  await showsBoard(page, state("3", 1));
  await press(page, "中文");
  await says(page, ".title", `第 ${report.error.move} 步不合法。`);
});

test("a file in GBK is read, and its name stays text", async () => {
  const page = await openApp("part=check&start=1");
  const markup = "张三<img src=x onerror=alert(1)>";
  await page
    .locator("input[name=files]")
    .setInputFiles(file(markup, Buffer.from("b5da31b4ced2c6b6afa3ba412d3e430a", "hex")));
  await says(page, ".title", /^Optimal/);
  await says(page, ".diagnosis h2", markup);
  assert.equal(await page.locator("img").count(), 0);
});

test("a stated size wins, a lost or doubled line does not change the size, and a doubt is asked about", async () => {
  const page = await openApp("part=check");
  const lines = hanoi("solve 4").split("\n");
  for (const text of [
    `Steps to move 4 disks:\n${hanoi("solve 3")}`,
    `请输入盘数：4\n${hanoi("solve 3")}`,
    ...[0, 1, 2, 3].flatMap((at) =>
      [lines.slice(at + 1), [lines[at], ...lines.slice(at)]].map((rest) => [...lines.slice(0, at), ...rest].join("\n")),
    ),
  ]) {
    await page.fill(BOX, text);
    await settled(page);
    await says(page, ".taken", /^Disks: 4,/);
  }
  await page.fill(BOX, lines.slice(0, 11).join("\n"));
  await says(page, ".title", /^For how many disks/);
  await press(page, "Try 4 disks");
  await says(page, ".title", /^Unfinished/);
});

test("a file can be dropped anywhere", async () => {
  const page = await openApp("part=check");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "out.txt"));
    return transfer;
  }, hanoi("solve 4 --format sentence"));
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await says(page, ".title", /^Optimal: solved in 15 moves/);
});

test("a long paste is checked without being shown, and a huge one is refused", async () => {
  const page = await openApp("part=check&start=17");
  const box = page.locator(BOX);
  await box.focus();
  await page.keyboard.insertText(`${hanoi("solve 17 --range ..100000")}A->A\n`);
  await says(page, ".title", "Illegal at move 100001.");
  await press(page, "To the start");
  await showsBoard(page, state("17", 100_000 - 65_536));
  await box.evaluate((target) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "A->C\n".repeat(7_000_000));
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await says(page, ".title", /over the limit of 32 MiB/);
  await becomes(() => box.inputValue(), "");
});

test("the size is taken from the text until it is set, and the verdict follows both", async () => {
  const page = await openApp("part=check");
  for (const [disks, format] of [
    [4, "arrow"],
    [1, "arrow"],
    [6, "sentence"],
    [5, "pairs"],
  ]) {
    await page.fill(BOX, hanoi(`solve ${disks} --format ${format}`));
    await says(page, ".taken", new RegExp(`^Disks: ${disks}, taken from the text`));
    await says(page, ".title", /^Optimal/);
    assert.equal(await disksBox(page).inputValue(), `${disks}`);
  }
  await page.fill(BOX, hanoi("solve 4"));
  await enter(page, "Disks", "3");
  await says(page, ".title", "Illegal at move 8.");
  await press(page, "Try 4 disks");
  await says(page, ".title", /^Optimal: solved in 15 moves/);
  await page.reload();
  await says(page, ".title", /^Optimal: solved in 15 moves/);
});

test("a wrong output gets the size of its program, and so its true mistake", async () => {
  const page = await openApp("part=check");
  const withoutSecondCall = PYTHON.replace("move(n - 1, b, a, c)", "");
  for (const [program, disks] of /** @type {const} */ ([
    [SWAPPED, 4],
    [SWAPPED, 5],
    [withoutSecondCall, 6],
  ])) {
    const printed = spawnSync("python3", ["-c", program], { input: `${disks}`, encoding: "utf8" }).stdout;
    await page.fill(BOX, printed);
    await says(page, ".taken", new RegExp(`^Disks: ${disks},`));
    await says(page, ".document", /Likely cause: your second call/);
  }
});

for (const [text, button] of [
  ["A->C A->B C->B", "The goal is B"],
  ["C->B C->A B->A", "The tower goes from C to A"],
  ["Move disk 2 from A to B\nMove disk 1 from A to C\nMove disk 2 from B to C", "Disk 1 is the largest"],
  ["red -> green\nred -> blue\ngreen -> blue", "From left to right, the pegs are red,green,blue"],
]) {
  test(`where the command advises a flag, there is a button: ${button}`, async () => {
    const page = await openApp("part=check&start=2");
    await page.fill(BOX, text);
    await page.locator(".offers").getByRole("button", { name: button }).click();
    await says(page, ".title", /^Optimal: solved in 3 moves/);
  });
}

test("pasted source code is marked, and not read as moves", async () => {
  const page = await openApp("part=check");
  await page.fill(BOX, C);
  await says(page, ".title", "Pasted text: right, 100 out of 100");
});

test("a puzzle other than the usual tower is stated, and can be undone", async () => {
  for (const [link, stated] of /** @type {const} */ ([
    ["to=B", /must go from A to B/],
    ["start=3/2,1/", /begin at this position/],
    ["pegs=4&names=W,X,Y,Z", /on 4 pegs/],
  ])) {
    const page = await openApp(`part=check&${link}`);
    await page.fill(BOX, hanoi("solve 4"));
    await says(page, ".row.taken", stated);
    await press(page, "Back to the usual tower");
    await says(page, ".title", /^Optimal: solved in 15 moves/);
  }
});
