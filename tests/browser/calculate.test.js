import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { enter, openApp, press } from "./app.js";
import { becomes, hanoi, says, stacksOnScreen, state } from "./harness.js";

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
  const [download] = await Promise.all([page.waitForEvent("download"), save()]);
  assert.equal(readFileSync(await download.path(), "utf8"), expected);
  await enter(page, "Disks", "64");
  await says(page, ".list .faint", /first 255 of 18446744073709551615/);
  await save();
  await says(page, ".list .problem", /over the limit of 32 MiB/);
});

test("a long search can be stopped, and the page goes on", async () => {
  const page = await openApp("part=calculate&start=15&pegs=4&rules=cyclic");
  await press(page, "Stop");
  await says(page, ".count .problem", "Stopped.");
  await enter(page, "Disks", "5");
  await says(page, ".numeral", hanoi("count 5 --pegs 4 --rules cyclic").trim());
});
