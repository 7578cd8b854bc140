import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { disksBox, enter, linkOf, openApp, press } from "./app.js";
import { becomes, folder, hanoi, says, showsBoard, stackRows, state, visit } from "./harness.js";

test("the real program is stepped line by line, forwards and back", async () => {
  const page = await openApp("part=learn&start=2&code=python");
  const lines = [
    'hanoi(2, "A", "B", "C")',
    "def hanoi(n, source, spare, target):",
    "if n == 1:",
    "hanoi(n - 1, source, target, spare)",
    "def hanoi(n, source, spare, target):",
    "if n == 1:",
    'print(source + "->" + target)',
    "return",
    "hanoi(n - 1, source, target, spare)",
  ];
  const lit = async () => (await page.textContent(".run .code .lit"))?.trim();
  for (const line of lines.slice(1)) {
    await page.keyboard.press("ArrowRight");
    await becomes(lit, line);
  }
  await showsBoard(page, state("2", 1));
  for (const line of lines.slice(0, -1).reverse()) {
    await page.keyboard.press("ArrowLeft");
    await becomes(lit, line);
  }
  await showsBoard(page, state("2", 0));
  await page.getByLabel("Programming language").selectOption("Java");
  await says(page, ".run .code", /static void hanoi/);
});

test("the lines between two moves are counted down", async () => {
  const page = await openApp("part=learn&start=1");
  for (const progress of [/^Step 0 of 1 .* move: 2$/, /move: 1$/, /^Step 1 of 1$/, /^Step 1 of 1 .* end: 1$/]) {
    await press(page, "One step forward");
    await says(page, ".progress", progress);
  }
});

test("call by call, and return by return", async () => {
  const page = await openApp("part=learn&by=call");
  for (const call of ["3, A, B, C", "2, A, C, B", "1, A, B, C", "1, C, A, B", "2, B, A, C"]) {
    await press(page, "One step forward");
    await says(page, ".what", `Call hanoi(${call})`);
  }
  assert.deepEqual(await stackRows(page), ["3ABC", "2BAC"]);
  assert.deepEqual(await page.locator(".stage .role").allTextContents(), ["spare", "source", "target"]);
  await page.getByLabel("Step by").selectOption("return");
  for (const call of ["2, A, C, B", "1, C, A, B"]) {
    await press(page, "One step back");
    await says(page, ".what", `hanoi(${call}) returns`);
  }
  await page.reload();
  await says(page, ".what", "hanoi(1, C, A, B) returns");
});

test("any step of 64 disks can be typed, and a wrong one is refused", async () => {
  const page = await openApp("part=learn&start=64");
  await enter(page, "Go to step", "2^63");
  await showsBoard(page, state("64", "2^63"));
  await says(page, ".status", /Move disk 64 from A to C.*9223372036854775808/);
  await becomes(() => linkOf(page), "part=learn&start=64&step=9223372036854775808");
  await enter(page, "Go to step", "2^63+1");
  await becomes(async () => (await stackRows(page)).length, 64);
  await enter(page, "Go to step", "2^64");
  await says(page, ".settings .problem", /no step 18446744073709551616/);
  await page.getByRole("button", { name: "hanoi(63, A, C, B), steps 1–9223372036854775807" }).click();
  await becomes(() => stackRows(page), ["64ABC", "63ACB"]);
});

for (const [link, puzzle] of [
  ["start=5&pegs=4", "5 --pegs 4"],
  ["start=2&rules=adjacent", "2 --rules adjacent"],
  ["start=3//2,1&to=2,1//3", "3//2,1 --to 2,1//3"],
  ["start=BBAA&pegs=4&to=ACAB", "BBAA --pegs 4 --to ACAB"],
]) {
  test(`${puzzle} follows the command's solution`, async () => {
    const page = await openApp(`part=learn&by=move&${link}`);
    for (let step = 1; step <= Number(hanoi(`count ${puzzle}`)); step++) {
      await page.keyboard.press("ArrowRight");
      await showsBoard(page, state(puzzle, step));
    }
    await says(page, ".ending", "Solved!");
  });
}

test("the lesson is that of explain, with the table of splits", async () => {
  const page = await openApp("part=learn&start=8&pegs=4");
  await press(page, "Lesson");
  await page.locator(".lesson tr").first().waitFor();
  const lesson = hanoi("explain 8 --pegs 4").replace(/\s+/g, " ");
  const rows = await page.locator(".lesson tr").allInnerTexts();
  assert.ok(rows.some((row) => row.includes("best split")));
  for (const text of [...rows, ...(await page.locator(".lesson h3").allInnerTexts())]) {
    assert.ok(lesson.includes(text.replace(/\s+/g, " ").trim()), text);
  }
});

test("further topics open behind their headings, and say what explain says", async () => {
  const page = await openApp("part=learn&start=3&code=python&mode=lesson");
  await says(page, ".lesson", /Going further/);
  const options = ["--topic counter", "--topic overflow", "--topic rounds", "--method loop"];
  assert.equal(await page.locator(".lesson details").count(), options.length);
  for (const [index, option] of options.entries()) {
    const fold = page.locator(".lesson details").nth(index);
    assert.equal(await fold.locator("p").first().isVisible(), false);
    await fold.locator("summary").click();
    assert.equal(await fold.locator("p").first().isVisible(), true);
    const lesson = hanoi(`explain 3 --code python ${option}`).replace(/\s+/g, "");
    for (const text of await fold.locator("summary, p, tr").allInnerTexts()) {
      assert.ok(lesson.includes(text.replace(/\s+/g, "")), text);
    }
  }
});

test("a step is typed straight after Disks", async () => {
  const page = await openApp("part=learn");
  await disksBox(page).fill("9");
  await page.getByLabel("Go to step").click();
  await page.keyboard.type("60\n", { delay: 40 });
  await showsBoard(page, state("9", 60));
});

// The page of `draw` has no Rust, so its script unfolds the calls itself.
for (const [link, puzzle] of [
  ["start=5&pegs=4", "5 --pegs 4"],
  ["start=3&rules=adjacent", "3 --rules adjacent"],
  ["start=3//2,1&to=2,1//3", "3//2,1 --to 2,1//3"],
]) {
  test(`draw's page and the app agree on every line of ${puzzle}`, async () => {
    hanoi(`draw ${puzzle} -o twin.html`);
    const pages = [await openApp(`part=learn&${link}`), await visit(pathToFileURL(join(folder, "twin.html")).href)];
    await pages[1].getByLabel("Step by").selectOption("line");
    const seen = () =>
      [...document.querySelectorAll(".status, .run .code li, .frames tr, .node")].map(
        (view) => `${view.textContent} ${view.className} ${view.getAttribute("style")}`,
      );
    while ((await pages[1].getByLabel("One step forward").getAttribute("aria-disabled")) === "false") {
      for (const page of pages) await page.keyboard.press("ArrowRight");
      await becomes(() => pages[0].evaluate(seen), await pages[1].evaluate(seen));
    }
    await says(pages[0], ".ending", "Solved!");
  });
}
