import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { enter, file, linkOf, openApp, press, saved, settled } from "./app.js";
import { assertSound, becomes, folder, hanoi, says } from "./harness.js";
import { C, JAVA, PYTHON, SWAPPED, programKey } from "./programs.js";

/** @import { Page } from "playwright-core" */

const TALLY = ".files > p";
const ENDS_ON_B = PYTHON.replace('"B", "C"', '"C", "B"');

/**
 * @param {Page} page
 * @param {ReturnType<typeof file>[]} files
 */
const choose = (page, ...files) => page.locator("input[name=files]").setInputFiles(files);

/** @param {Page} page */
const names = (page) => page.locator(".files tbody th").allTextContents();

/** @param {Page} page */
const sheet = async (page) => String(await saved(page, () => press(page, "Save for a spreadsheet")));

/** Thirty students, as Moodle exports them. */
function exported() {
  const kinds = [
    { "a.c": C, "report.pdf": "%PDF-1.4\0" },
    { "src/Hanoi.java": JAVA },
    { "new.py": PYTHON, "old.py": SWAPPED },
    { "a.py": SWAPPED },
    { "a.py": ENDS_ON_B },
    { "photo.png": "\0" },
  ];
  for (let number = 0; number < 30; number++) {
    for (const [name, text] of Object.entries(kinds[number % kinds.length])) {
      const path = join(folder, "class", `Pupil ${number + 10}_${number + 100}_assignsubmission_file`, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
  spawnSync("python3", ["-m", "zipfile", "-c", "class.zip", "class"], { cwd: folder });
  return join(folder, "class.zip");
}

test("a class of 30 goes from the zip to the sheet, and outlasts a reload with the teacher's edits", async () => {
  const page = await openApp("part=check");
  await page.locator("input[name=files]").setInputFiles(exported());
  await says(page, TALLY, "Students: 30. right 20, wrong 5, not run 5.");
  assert.deepEqual((await names(page)).slice(0, 2), ["Pupil 15", "Pupil 21"]);
  await page.getByRole("textbox", { name: "Goal" }).fill("C");
  assert.equal(await sheet(page), hanoi("mark class.zip --to C --csv", "", [2]));
  await says(page, TALLY, "Students: 30. right 15, wrong 10, not run 5.");
  await assertSound(page);

  await page.getByLabel("Show").selectOption("bad");
  await press(page, "score");
  await press(page, "Pupil 13");
  await says(page, ".student h2", "103 Pupil 13");
  await says(page, ".diagnosis .document", /this call moves 2 disks from B to A/);
  await assertSound(page);
  await enter(page, "Your score", "100");
  await page.getByRole("textbox", { name: "Your comment" }).fill("=Seen <b>in class</b>");
  await press(page, "Next");
  await says(page, ".student h2", "109 Pupil 19");
  await press(page, "Step through it");
  await becomes(() => linkOf(page), /^part=write&.*mark-to=C.*&program=/);
  await page.goBack();
  await press(page, "Back to the class");
  await says(page, ".files :focus", "Pupil 19");

  await page.reload();
  await page.locator("input[name=file]").setInputFiles(file("list.csv", "ID,Name\n103,Pupil 13\n999,Pupil 99\n"));
  await says(page, ".files", /with nothing handed in: 999 Pupil 99/);
  const rows = (await sheet(page)).split("\r\n");
  assert.match(rows[1], /^103,Pupil 13,.*,100,by hand,'=Seen <b>in class<\/b>,/);
  assert.equal(rows.length, 33);

  await page.getByLabel("Leave the fix out").check();
  writeFileSync(join(folder, "pages.zip"), await saved(page, () => press(page, "Save the feedback")));
  const read =
    "import zipfile; z = zipfile.ZipFile('pages.zip'); print(len(z.namelist()), z.read('103_Pupil 13.html'))";
  const feedback = spawnSync("python3", ["-c", read], { cwd: folder, encoding: "utf8" }).stdout;
  assert.match(feedback, /^30 .*100 out of 100.*&lt;b&gt;in class.*this call moves/);
  assert.doesNotMatch(feedback, /b, a, c|20 out of/);

  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear the class");
  await says(page, ".idle", /^Drop the zip/);
  await page.reload();
  await says(page, ".idle", /^Drop the zip/);
});

test("a class that version 1 kept opens whole", async () => {
  const page = await openApp("part=check&mode=class");
  const settings = {
    assignment: { "mark-to": "C" },
    byHand: { "2302_乙.py": { score: "80", comment: "Good" } },
    roster: { file: "list.csv", text: "number\n2301\n2302\n" },
    isHintsOnly: true,
  };
  const members = [
    { file: "2301_甲.py", text: ENDS_ON_B },
    { file: "2302_乙.py", why: "Too large." },
  ];
  await page.evaluate(
    (entries) =>
      new Promise((resolve) =>
        indexedDB.open("keyval-store").addEventListener("success", ({ target }) => {
          const transaction = /** @type {IDBOpenDBRequest} */ (target).result.transaction("keyval", "readwrite");
          for (const [key, value] of Object.entries(entries)) transaction.objectStore("keyval").put(value, key);
          transaction.addEventListener("complete", () => resolve(null));
        }),
      ),
    { "hanoi.class": { version: 1, settings }, "hanoi.class.members": members },
  );
  await page.reload();
  assert.match(
    await sheet(page),
    /^\ufeffnumber,.*\r\n2301,2301_甲.py,50,wrong,.*\r\n2302,2302_乙.py,80,by hand,Good,/,
  );
  assert.ok(await page.getByLabel("Leave the fix out").isChecked());
});

test("a second file of one name is kept too, and a wrong demand is refused", async () => {
  const page = await openApp("part=check&mode=class");
  for (const text of [PYTHON, PYTHON, SWAPPED]) await choose(page, file("hanoi.py", text)).then(() => settled(page));
  await says(page, ".warning p", "hanoi.py was here already, so this one is hanoi (2).py.");
  await becomes(() => names(page), ["hanoi (2)", "hanoi"]);
  await enter(page, "Disks", "99");
  await says(page, ".warning p", /^The disks are a number from 1 to 16/);
  await says(page, ".assignment p", /for 1 to 5 disks/);
});

test("a link holds a student's program to the assignment", async () => {
  const page = await openApp(`part=write&${programKey(ENDS_ON_B)}&step=last&event=9999&mark-require=total`);
  await says(page, ".code-panel .taken p", /^Demanded: .*with the total/);
  await says(page, ".launch .remark", /does not print their total/);
  await press(page, "Without these demands");
  await says(page, ".launch .remark", "Right for 1 to 5 disks. Its tower ends on B.");
});

test("outputs have one size, keep their mistakes beside a program, and stay text", async () => {
  const page = await openApp("part=check");
  const markup = "<img src=x onerror=alert(1)>";
  await choose(
    page,
    file("a.txt", hanoi("solve 4")),
    file("b.txt", Buffer.from(`\ufeff${hanoi("solve 3")}`, "utf16le")),
  );
  await says(page, ".files > .faint", /^For how many disks/);
  await choose(
    page,
    file(`c${markup}.txt`, hanoi("solve 4 --format sentence")),
    file("d.txt", "B->C"),
    file("e.py", PYTHON),
  );
  await says(page, ".files > .faint", /judged for 4 disks/);
  assert.deepEqual(
    (await sheet(page))
      .split("\r\n")
      .slice(0, 5)
      .map((row) => row.split(",").slice(0, 5).join()),
    [
      "\ufefffile,score,status,legal moves,comment",
      "a.txt,,optimal,15,",
      "b.txt,,unfinished,7,the 3-disk solution",
      `c${markup}.txt,,optimal,15,`,
      "d.txt,,illegal,,",
    ],
  );
  assert.equal(await page.locator("img").count(), 0);
});
