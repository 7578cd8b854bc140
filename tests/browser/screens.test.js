// Every part, on screens of each shape, light and dark, in both languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openApp } from "./app.js";
import { SCREENS, assertSound, becomes, isInView } from "./harness.js";
import { APP } from "./places.js";
import { SWAPPED, programKey } from "./programs.js";

const PARTS = [
  "part=play&start=8&moves=AB",
  "part=learn&start=4&step=5",
  "part=write",
  `part=write&${programKey(SWAPPED)}&step=last&event=99`,
  "part=check",
  "part=calculate&start=64",
  "part=quiz",
];

const SETTINGS = /** @type {const} */ ([
  ["narrow", "light", "en"],
  ["landscape", "dark", "zh"],
  ["projector", "dark", "en"],
]);

for (const [screen, colorScheme, lang] of SETTINGS) {
  test(`${screen}, ${colorScheme}, ${lang}`, async () => {
    for (const part of PARTS) {
      const page = await openApp(`${part}&lang=${lang}`, { viewport: SCREENS[screen], colorScheme });
      await page.locator(".notice").waitFor({ state: "detached" });
      if (await page.locator(".transport").count()) assert.ok(await isInView(page, ".transport"), part);
      if (await page.locator("#solve").count()) assert.ok(await isInView(page, "#undo"), part);
      await assertSound(page);
      await page.close();
    }
  });
}

test("on a phone the board stays in view while the tree is used", async () => {
  const page = await openApp("part=learn&start=64&step=2^63%2B5", { viewport: SCREENS.phone });
  await page.locator(".node.running").click();
  assert.ok(await isInView(page, ".stage"));
  await assertSound(page);
});

test("a Chinese browser is greeted in Chinese", async () => {
  assert.equal(await (await openApp("", { locale: "zh-CN" })).textContent("h1"), "汉诺塔");
});

test("on a phone the running line is on the first screen, targets take a finger, and numbers a keypad", async () => {
  const phone = { viewport: SCREENS.phone, hasTouch: true, isMobile: true };
  for (const part of PARTS) {
    const page = await openApp(part, phone);
    if (/step=/.test(part)) await becomes(() => isInView(page, ".code-panel .lit"), true);
    const small = await page
      .locator("button:not(.node, .frames *), select, [type=text], .option")
      .evaluateAll((targets) =>
        targets
          .filter((target) => target.checkVisibility() && target.getBoundingClientRect().height < 43.5)
          .map((target) => target.outerHTML),
      );
    assert.deepEqual(small, []);
    assert.equal(await page.getAttribute("#disks", "inputmode"), "numeric");
    await assertSound(page);
  }
});

test("at 1024 px the stack is whole, and on a projector the code and the tree are larger", async () => {
  const page = await openApp("part=learn&step=1", { viewport: { width: 1024, height: 768 } });
  assert.equal(await page.locator(".stack-panel .scroller").evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  await page.setViewportSize(SCREENS.projector);
  for (const selector of [".code", ".node small"]) {
    const size = await page
      .locator(selector)
      .first()
      .evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
    assert.ok(size >= 17, `${selector} has ${size} px`);
  }
});

test("the app has no style that Chrome 109 drops", () => {
  assert.doesNotMatch(readFileSync(APP, "utf8"), /color-mix\(|oklch\(|light-dark\(|subgrid/);
});
