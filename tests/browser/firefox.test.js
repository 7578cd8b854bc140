// A smoke test in Firefox, which Playwright drives only in a build of its own. FIREFOX may name the browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launch } from "puppeteer-core";

import { APP, findBrowser } from "./places.js";

test("in Firefox, a game is won and 64 disks are stepped", async (context) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: 120_000,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${APP}#lang=en&start=2`);
  await page.waitForSelector(".peg");
  for (const peg of [1, 2, 1, 3, 2, 3]) await page.click(`.peg:nth-child(${peg})`);
  await page.waitForSelector(".remark[data-tone=good]");
  assert.match(await page.$eval(".remark", (remark) => remark.textContent), /Perfect! You won in 3 moves/);
  await page.evaluate(() => (location.hash = "lang=en&part=learn&start=64&step=2^63"));
  await page.waitForSelector(".what");
  assert.equal(await page.$eval(".what", (what) => what.textContent), "Move disk 64 from A to C");
});
