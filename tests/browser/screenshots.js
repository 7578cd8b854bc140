// Makes the READMEs' pictures of the app again.

import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { APP, findBrowser } from "./places.js";

const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", ["chromium"]) });
for (const [lang, name] of Object.entries({ en: "app.png", zh: "app.zh-CN.png" })) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  await page.goto(`${APP}#lang=${lang}&part=learn&start=4&step=6&by=move`);
  await page.locator(".node.running").waitFor();
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/${name}`, import.meta.url)) });
}
await browser.close();
