// Every part, on screens of each shape, light and dark, in both languages.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";

import { openApp } from "./app.js";
import { SCREENS, assertSound, isInView } from "./harness.js";
import { APP } from "./places.js";

const PARTS = [
  "part=play&start=8&moves=AB",
  "part=learn&start=4&step=5",
  "part=write",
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

test("every word that a script asks for is in Rust's catalogue", () => {
  /** @param {string} folder */
  const textsIn = (folder, ending = ".js") => {
    const root = new URL(`../../${folder}/`, import.meta.url);
    const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(ending));
    return names.map((name) => readFileSync(new URL(name, root), "utf8")).join("");
  };
  const catalogue = textsIn("src/present/messages", ".rs");
  const asked = [...(textsIn("web/app") + textsIn("src/present/picture/page")).matchAll(/words\.(\w+)/g)].map(
    ([, key]) => key,
  );
  assert.ok(asked.length > 50);
  assert.deepEqual(
    asked.filter((key) => !catalogue.includes(`"${key}",`)),
    [],
  );
});

test("the app is one file under 2 MB", () => {
  assert.ok(statSync(APP).size < 2_000_000);
});
