import assert from "node:assert/strict";
import { test } from "node:test";

import { beforeAnyAnswer, disksBox, enter, openApp, press, saved } from "./app.js";
import { becomes, hanoi, says, stacksOnScreen, state } from "./harness.js";

/** @import { Locator } from "playwright-core" */

test("the count, its remainder, a move and its position are the command's", async () => {
  const page = await openApp("part=calculate&start=100");
  await says(page, ".numeral", hanoi("count 100").trim());
  await enter(page, "Modulo M", "1e9+7");
  await says(page, ".count .result:last-child .numeral", hanoi("count 100 --mod 1e9+7").trim());
  await enter(page, "K", "3^50");
  const move = hanoi("solve 100 --range 3^50 --format sentence").trim().replace("Move ", "");
  await says(page, ".seek .what", `Move ${3n ** 50n}: ${move}`);
  await becomes(() => stacksOnScreen(page, ".disk", ".rod"), state("100", "3^50"));
});

test("10^18 disks have a remainder, and a message for the rest", async () => {
  const page = await openApp("part=calculate&start=10^18&mod=998244353");
  await says(page, ".numeral", hanoi("count 10^18 --mod 998244353").trim());
  await says(page, ".count .problem", /Give M/);
  await says(page, ".list .problem", /Too many disks/);
});

test("the list is copied and saved whole, or refused if huge", async () => {
  const page = await openApp("part=calculate&start=12&format=csv&range=5..3000", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const expected = hanoi("solve 12 --format csv --range 5..3000");
  await page.locator(".list").getByRole("button", { name: "Copy" }).click();
  await says(page, ".list [role=status]", "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
  const save = () => page.locator(".list").getByRole("button", { name: "Save" }).click();
  assert.equal(String(await saved(page, save)), expected);
  await enter(page, "Disks", "64");
  await enter(page, "Steps", "");
  await says(page, ".list .faint", /first 255 of 18446744073709551615/);
  await save();
  await says(page, ".list .problem", /over the limit of 32 MiB/);
});

test("a long search can be stopped, and the page goes on", async () => {
  const page = await openApp("part=calculate&pegs=4&rules=adjacent");
  await enter(page, "Disks", "18");
  await press(page, "Stop");
  await says(page, ".count .problem", "Stopped.");
  await press(page, "Try again");
  await page.getByRole("button", { name: "Stop" }).waitFor();
  await enter(page, "Disks", "5");
  await says(page, ".numeral", hanoi("count 5 --pegs 4 --rules adjacent").trim());
});

for (const [how, activate] of Object.entries({
  "a click": (/** @type {Locator} */ button) => button.click({ delay: 300 }),
  // Safari on a phone leaves the focus in the box.
  "a tap": (/** @type {Locator} */ button) => button.dispatchEvent("click"),
})) {
  test(`${how} on Save or Copy takes the disks that were just typed`, async () => {
    const page = await openApp("part=calculate", { permissions: ["clipboard-read", "clipboard-write"] });
    const button = (/** @type {string} */ name) => page.locator(".count").getByRole("button", { name });
    await disksBox(page).fill("64");
    assert.equal(String(await saved(page, () => activate(button("Save")))), hanoi("count 64").trim());
    await disksBox(page).fill("200");
    await activate(button("Copy"));
    await says(page, ".count [role=status]", "Copied.");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), hanoi("count 200").trim());
  });
}

test("K is typed straight after Disks, in any usual form", async () => {
  const page = await openApp("part=calculate");
  await disksBox(page).fill("9");
  await page.getByLabel("K", { exact: true }).click();
  await page.keyboard.type("60\n", { delay: 40 });
  await says(page, ".seek .what", "Move 60: disk 3 from C to B");
  await enter(page, "Disks", "六十四");
  for (const [typed, step] of [
    ["1,000", 1000n],
    ["2**63", 2n ** 63n],
    ["255步", 255n],
  ]) {
    await enter(page, "K", `${typed}`);
    await says(page, ".seek .what", new RegExp(`^Move ${step}: `));
  }
});

test("K does not stop a search, and a stopped one can be taken up again", async () => {
  const page = await openApp("part=calculate");
  await beforeAnyAnswer(page, async () => {
    await enter(page, "Modulo M", "5");
    await page.getByRole("button", { name: "Stop" }).waitFor();
    await enter(page, "K", "2");
  });
  await says(page, ".count .result:last-child .numeral", "2");
  await says(page, ".seek .what", /^Move 2: /);
  await beforeAnyAnswer(page, async () => {
    await enter(page, "K", "3");
    await press(page, "Stop");
  });
  await press(page, "Try again");
  await says(page, ".seek .what", /^Move 3: /);
});

test("in print, where the page is narrower and no script runs, the disks stay on their pegs", async () => {
  const page = await openApp("part=calculate&start=5&step=11");
  await page.locator(".board").evaluate((board) => {
    const copy = /** @type {HTMLElement} */ (board.cloneNode(true));
    copy.style.width = "60%";
    board.replaceWith(copy);
  });
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await stacksOnScreen(page, ".disk", ".rod"), state("5", 11));
});
