// Makes the READMEs' pictures of the app again.

import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { APP, findBrowser } from "./places.js";
import { programKey } from "./programs.js";

const PROGRAM = `#include <stdio.h>

void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("%c -> %c\\n", a, c);
    hanoi(n - 1, b, c, a);
}

int main() {
    hanoi(3, 'A', 'B', 'C');
}`;

const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", ["chromium"]) });
for (const [lang, name] of Object.entries({ en: "app.png", zh: "app.zh-CN.png" })) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 810 }, reducedMotion: "reduce" });
  await page.goto(`${APP}#lang=${lang}&part=write&${programKey(PROGRAM)}&step=last&event=99`);
  for (let step = 0; step < 3; step++) await page.click("#help");
  await page.locator(".is-trusting .stage[data-ending=bad]").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/${name}`, import.meta.url)) });
}
await browser.close();
