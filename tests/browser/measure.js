// Prints the figures of docs/browser.md. They depend on the machine, so no test holds the app to them.
// `node measure.js OTHER.html` also opens another build in turn with this one, and prints the ratio.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { APP, findBrowser } from "./places.js";
import { PYTHON, programKey } from "./programs.js";

const OPENINGS = 21;
const WATCHED_MILLISECONDS = 5000;

const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", ["chromium"]) });

/** @param {string} link */
async function open(link, app = APP) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  await page.addInitScript(() => {
    const look = () => (document.querySelector(".disk") ? performance.mark("board") : requestAnimationFrame(look));
    look();
  });
  await page.goto(`${app}#${link}`);
  await page.waitForFunction(() => performance.getEntriesByName("board").length);
  return page;
}

console.log(`Chromium ${browser.version()}, ${statSync(APP).size} bytes`);

const apps = [APP, ...process.argv.slice(2).map((path) => pathToFileURL(path))];
const waits = apps.map(() => /** @type {number[]} */ ([]));
for (let opening = 0; opening < OPENINGS; opening++) {
  for (const [index, app] of apps.entries()) {
    const page = await open("", app);
    waits[index].push(Math.round(await page.evaluate(() => performance.getEntriesByName("board")[0].startTime)));
    await page.close();
  }
}
const [own, ...others] = waits.map((each) => each.sort((a, b) => a - b)[OPENINGS >> 1]);
console.log(`until the board can be played: median ${own} ms, slowest ${waits[0].at(-1)} ms`);
for (const other of others) console.log(`${(own / other).toFixed(2)} times the other's ${other} ms`);

for (const [link, button] of [
  ["part=play&start=16", "#solve"],
  ["part=learn&start=16&by=move", ".transport .primary"],
  [`part=write&start=10&${programKey(PYTHON)}`, "#run"],
]) {
  for (const speed of ["2", "16", "60"]) {
    const page = await open(link);
    await page.getByLabel("Speed").selectOption(speed);
    await page.click(button);
    const frames = await page.evaluate(async (duration) => {
      let count = 0;
      for (const end = performance.now() + duration; performance.now() < end; count++)
        await new Promise(requestAnimationFrame);
      return count;
    }, WATCHED_MILLISECONDS);
    const progress = await page.locator(".progress, .score div").first().textContent();
    console.log(
      `${link.slice(0, 28)} at ${speed} a second: ${((frames * 1000) / WATCHED_MILLISECONDS).toFixed(1)} frames a second (${progress})`,
    );
    await page.close();
  }
}
await browser.close();
