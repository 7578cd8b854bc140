import { test } from "node:test";

import { beforeAnyAnswer, linkOf, openApp, press } from "./app.js";
import { becomes, hanoi, says, showsBoard, state } from "./harness.js";

const RIGHT = { stop: "1", base: "source-target", first: "n-1,source,target,spare", second: "n-1,spare,source,target" };

/** @param {Partial<typeof RIGHT>} changes */
async function runToEnd(changes) {
  const page = await openApp(`part=write&${new URLSearchParams({ ...RIGHT, ...changes })}`);
  await press(page, "To the end");
  return page;
}

test("the blanks are filled, and the program runs", async () => {
  const page = await openApp("part=write");
  await press(page, "Run");
  await says(page, ".launch", /Fill in every blank/);
  const values = Object.values(RIGHT).flatMap((blanks) => blanks.split(","));
  for (const [index, value] of values.entries()) {
    await page.locator(".blank").nth(index).selectOption(value);
    await becomes(() => page.locator(".blank.is-empty").count(), values.length - 1 - index);
  }
  await becomes(
    () => linkOf(page),
    /stop=1&base=source-target&first=n-1,source,target,spare&second=n-1,spare,source,target/,
  );
  await page.getByLabel("Speed").selectOption("60");
  await press(page, "Run");
  await says(page, ".ending", /^Optimal: solved in 7 moves/);
  await showsBoard(page, state("3", 7));
});

test("a base case at no disks is right too", async () => {
  await says(await runToEnd({ stop: "0", base: "none" }), ".ending", /^Optimal/);
});

test("it stops where the command finds the first illegal move", async () => {
  const printed = "A->C A->B C->A A->C B->C";
  const { error } = JSON.parse(hanoi("check 3 --json", printed));
  const page = await runToEnd({ second: "n-1,spare,target,source" });
  await says(page, ".ending", new RegExp(`^Move ${error.move} breaks a rule.*the second call\\.$`));
  await page.locator(".code .lit").getByLabel("What the base case does").waitFor();
});

test("a recursion without end is stopped", async () => {
  await says(await runToEnd({ first: "n,source,target,spare" }), ".ending", /never meet the base case.*the first call/);
});

test("blanks keep quick keys, and Run straight after them, and a change of part", async () => {
  const page = await openApp(`part=write&${new URLSearchParams({ ...RIGHT, second: "" })}`);
  await page.getByLabel("Speed").selectOption("60");
  await beforeAnyAnswer(page, async () => {
    await page.locator(".blank.is-empty").first().focus();
    for (const [index, keys] of ["nn", "sp", "so", "t"].entries()) {
      await page.keyboard.type(keys);
      if (index < 3) await page.keyboard.press("Tab");
    }
    await press(page, "Run");
  });
  await says(page, ".ending", /^Optimal/);
  await press(page, "Learn");
  await page.locator("main[data-part=learn]").waitFor();
  await page.reload();
  await press(page, "Write");
  await says(page, ".ending", /^Optimal/);
});

test("blanks that are right only at this size are not praised", async () => {
  const page = await openApp(
    `part=write&start=2&step=last&event=99&${new URLSearchParams({ ...RIGHT, second: "1,spare,source,target" })}`,
  );
  await says(
    page,
    ".launch .remark",
    /^It is right for 2 disks, but that is not all\. With 3 disks: .*the second call\.$/,
  );
  await press(page, "Try 3 disks");
  await showsBoard(page, state("3", 0));
});
