import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, press } from "./app.js";
import { assertSound, becomes, hanoi, says, showsBoard, state } from "./harness.js";

/**
 * @param {string} name
 * @param {string | Buffer} text
 */
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a list gets the command's diagnosis, and is replayed up to the bad move", async () => {
  const printed = "A->C\nA->B\nC->A\nA->C\nB->C\nB->A\nC->B\n";
  const report = JSON.parse(hanoi("check 3 --json", printed));
  const page = await openApp("part=check");
  await page.getByLabel("Your program's output").fill(printed);
  await press(page, "Check the moves");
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

test("many files in any encoding get a line each, and their names stay text", async () => {
  const page = await openApp("part=check&start=1");
  const inGbk = Buffer.from("b5da31b4ced2c6b6afa3ba412d3e430a", "hex");
  const markup = "<img src=x onerror=alert(1)>";
  await page
    .locator("input[type=file]")
    .setInputFiles([
      file("a 张三.txt", inGbk),
      file("b.txt", Buffer.from("\ufeffA->B\r\n", "utf16le")),
      file(`c${markup}`, `B->C ${markup}`),
    ]);
  await says(page, ".files p", /^Files: 3\. optimal 1/);
  const rows = await page.locator(".files tr").allTextContents();
  assert.deepEqual(rows.map((row) => row.split(/[:,]/)[0]).slice(0, 2), ["a 张三.txtOptimal", "b.txtUnfinished"]);
  await press(page, `c${markup}`);
  await says(page, ".diagnosis h2", `c${markup}`);
  assert.equal(await page.locator("img").count(), 0);
  await assertSound(page);
});

test("a file can be dropped anywhere", async () => {
  const page = await openApp("part=check&start=4");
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
  const box = page.getByLabel("Your program's output");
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
