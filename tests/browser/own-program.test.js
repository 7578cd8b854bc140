import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { disksBox, enter, file, linkOf, openApp, press, settled } from "./app.js";
import { becomes, hanoi, says, showsBoard, stackRows, state } from "./harness.js";
import { C, JAVA, PYTHON, SWAPPED, programKey } from "./programs.js";

/** @import { Page } from "playwright-core" */

const VERDICT = ".launch .remark";

/** @param {string} program */
const openAtEnd = (program, keys = "") => openApp(`part=write&${programKey(program)}&step=last&event=99999${keys}`);

/** @param {Page} page */
const source = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

test("a pasted program runs the lines that Python runs, both ways", async () => {
  const tracer = `import sys
def trace(frame, event, _):
    if frame.f_code.co_filename == "own" and event == "line": print(frame.f_lineno, file=sys.stderr)
    return trace
sys.settrace(trace)
exec(compile(sys.argv[1], "own", "exec"))`;
  const real = spawnSync("python3", ["-c", tracer, PYTHON], { input: "2", encoding: "utf8" });
  const page = await openApp("part=write&start=2&by=line");
  await press(page, "Your own program");
  await page.locator(".cm-content").click();
  await page.keyboard.insertText(PYTHON);
  await page.getByRole("option", { name: "Python (recognised)" }).waitFor({ state: "attached" });
  const [said, lines] = /** @type {string[][]} */ ([[], []]);
  while (!(await page.textContent(VERDICT))) {
    await press(page, "One step forward").then(() => settled(page));
    const what = (await page.textContent(".what")) ?? "";
    const line = await page.locator(".cm-line").evaluateAll((all) => all.findIndex((each) => each.matches(".lit")) + 1);
    // Python's tracer tells no line on which a call is entered, left or come back to.
    if (!/^Call|returns$/.test(what) && !said.at(-1)?.endsWith("returns")) lines.push(`${line}`);
    said.push(what);
  }
  assert.deepEqual(lines, real.stderr.trim().split("\n"));
  await says(page, ".printed-panel pre", real.stdout);
  await says(page, VERDICT, "Right for 1 to 5 disks.");
  for (const what of said.slice(0, -1).reverse()) {
    await press(page, "One step back");
    await says(page, ".what", what);
  }
});

test("the board moves as each move is completed, in the student's own calls and at their own size", async () => {
  const page = await openApp(`part=write&${programKey(C)}`);
  await becomes(() => disksBox(page).inputValue(), "4");
  for (let step = 1; step <= 15; step++) {
    await press(page, "One step forward");
    await showsBoard(page, state("4", step));
    await says(
      page,
      ".printed-panel pre",
      hanoi(`solve 4 --range ..${step}`).replaceAll("->", "-->").replaceAll("\n", " "),
    );
    await says(page, ".cm-line.lit", /-->/);
  }
  await page.getByRole("button", { name: "tower(B, A, C, 3), steps 9–15" }).click();
  await becomes(() => stackRows(page), ["tower(from=A, via=B, to=C, n=4)", "tower(from=B, via=A, to=C, n=3)"]);
  await showsBoard(page, state("4", 8));
});

test("it stops at the first wrong move, helps in three steps, and Back undoes the fix", async () => {
  const printed = spawnSync("python3", ["-c", SWAPPED], { input: "3", encoding: "utf8" }).stdout;
  const { error, position } = JSON.parse(hanoi("check 3 --json", printed));
  const page = await openApp(`part=write&${programKey(SWAPPED)}`);
  await page.getByLabel("Speed").selectOption("60");
  await press(page, "Run");
  await says(
    page,
    VERDICT,
    new RegExp(`^Illegal at move ${error.move}\\..*Line 3 printed it, in move\\(n=1, a=B, b=A, c=C\\), which line 5`),
  );
  await press(page, "One step back");
  await showsBoard(page, position);
  await press(page, "Where is the mistake?");
  await says(page, ".help", /^Look at line 7\.\s+7  move\(n - 1, b, c, a\)\sWhy\?$/);
  await says(page, ".suspect", /b, c, a/);
  await press(page, "Why?");
  await says(page, ".help", /^Line 7: .*moves 2 disks from B to A; the target should be C\..*Show the fix$/s);
  await says(page, ".stage .what", /^Trust the call: it moves 2 disks from B to A/);
  await press(page, "Show the fix");
  await says(page, ".diff [data-sign='+']", /b, a, c/);
  await press(page, "Apply the fix");
  await becomes(() => source(page), PYTHON);
  await press(page, "Run");
  await says(page, VERDICT, "Right for 1 to 5 disks.");
  await page.goBack();
  await becomes(() => source(page), SWAPPED);
});

test("a program that is right only at this size is not praised", async () => {
  const page = await openAtEnd(PYTHON.replace('print(a, "->", c)\n    else', 'print(a, "->", c)\n    elif n < 4'));
  await says(page, VERDICT, /^It is right for 3 disks, but that is not all\. With 4 disks/);
  await press(page, "Try 4 disks");
  await becomes(() => linkOf(page), /start=4/);
});

test("a syntax error is marked where it is, and the language can be set", async () => {
  const page = await openAtEnd(C.replace("show(from, to);", "show(from, to;"));
  await says(page, VERDICT, "Line 9: ( has no partner.");
  await says(page, ".failing", /show\(from, to;/);
  await page.locator(".cm-content").fill(C);
  await page.getByLabel("Programming language").selectOption("python");
  await says(page, VERDICT, /^Line [12]: /);
});

test("what cannot be run is named, and leads to Check", async () => {
  const page = await openAtEnd(`import turtle\nturtle.forward(9)\n${PYTHON}`);
  await says(page, VERDICT, /^Line \d: the built-in evaluator cannot run .*turtle[^-]*$/);
  await page.locator(".offers button").click();
  await page.locator("main[data-part=check]").waitFor();
});

test("a loop has no tree", async () => {
  const page = await openAtEnd(JAVA);
  await says(page, VERDICT, "Right for 1 to 5 disks.");
  await press(page, "To the start");
  await press(page, "One step forward");
  await showsBoard(page, state("3", 1));
  assert.equal(await page.locator(".tree").count(), 0);
});

test("runs without end are cut short, and the page goes on", async () => {
  const page = await openAtEnd(PYTHON.replace("n - 1, a, c, b", "n, a, c, b"));
  await says(page, VERDICT, /go deeper and deeper.*Only its beginning is shown/);
  assert.equal(await page.locator(".node").count(), (await stackRows(page)).length);
  await page.locator(".cm-content").fill("n = int(input())\nwhile n > 0:\n    n += 1\n");
  await press(page, "To the end");
  await says(page, VERDICT, /had not ended when it was stopped/);
  await page.locator(".cm-content").fill('while True:\n    print("A->C C->A", end=" ")\n');
  await press(page, "To the end");
  await says(page, VERDICT, /It never ends: the loop at line 2/);
});

test("a file in GBK is opened, and a link carries it, as text, to the very step", async () => {
  const markup = "# </script><img src=x onerror=alert(1)> ";
  const page = await openApp("part=write&mode=own&start=10", { permissions: ["clipboard-read", "clipboard-write"] });
  const inGbk = Buffer.concat([
    Buffer.from(markup),
    Buffer.from("babac5b5cbfeb5c4b5ddb9e9b3ccd0f20d0a", "hex"),
    Buffer.from(PYTHON),
  ]);
  await page.locator("input[type=file]").setInputFiles(file("作业.py", inGbk));
  await becomes(() => source(page), `${markup}汉诺塔的递归程序\n${PYTHON}`);
  await enter(page, "Go to step", "700");
  await showsBoard(page, state("10", 700));
  await press(page, "Copy link");
  await says(page, ".keeping [role=status]", "Copied.");
  const sent = await openApp(`${new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1)}.`);
  await showsBoard(sent, state("10", 700));
  assert.equal(await source(sent), await source(page));
  assert.equal(await sent.locator("img").count(), 0);
  await page.locator("input[type=file]").setInputFiles(file("long.py", PYTHON.repeat(400)));
  await says(page, ".warning", /longer than 64 KiB/);
});

test("an input method's text is taken whole, and outlasts a reload", async () => {
  const page = await openApp("part=write&mode=own&code=python");
  await press(page, "Textbook's");
  await says(page, ".cm-content", /def hanoi/);
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.type("# ");
  const method = await page.context().newCDPSession(page);
  for (const text of ["d", "di", "di'gui"]) {
    await method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await settled(page);
  }
  await method.send("Input.insertText", { text: "递归" });
  await becomes(() => source(page), /\n# 递归$/);
  await page.reload();
  await becomes(() => source(page), /\n# 递归$/);
  await press(page, "To the end");
  await says(page, VERDICT, "Right for 1 to 5 disks.");
});

test("what was typed outlasts Back, and Undo outlasts another part", async () => {
  const page = await openApp("part=write");
  await press(page, "Your own program");
  await page.locator(".cm-content").pressSequentially("# mine");
  await becomes(() => linkOf(page), /program=IyBtaW5l/);
  await page.goBack();
  await page.locator(".blank").first().waitFor();
  await press(page, "Your own program");
  await becomes(() => source(page), "# mine");
  await press(page, "Textbook's");
  await press(page, "Bring back what you last typed");
  await becomes(() => source(page), "# mine");
  await press(page, "Play");
  await page.locator(".play").waitFor();
  await press(page, "Write");
  await page.locator(".cm-content").press("Control+z");
  await says(page, ".cm-content", /def hanoi/);
});

test("a body is stepped with each call as one jump, to its end or to the line that fails", async () => {
  for (const link of ["part=learn", `part=write&${programKey(PYTHON)}`]) {
    const page = await openApp(link);
    await (link === "part=learn" ? press(page, "Plan") : page.getByLabel("Each call as one jump").click());
    await says(page, ".what", /^Its task/);
    for (const moves of [3, 4, 7]) {
      await press(page, "One step forward");
      await showsBoard(page, state("3", moves));
    }
    await says(page, ".ending", /^So it works for 3 disks if it works for 2\./);
  }
  const page = await openAtEnd(SWAPPED, "&calls=trusted");
  await says(page, ".cm-line.lit", /b, c, a/);
  await says(page, VERDICT, /^Line 7: .*moves 2 disks from B to A; the target should be C\.$/);
  await showsBoard(page, [[2, 1], [], [3]]);
});

test("a file's language ends with its program", async () => {
  const page = await openApp("part=write");
  await press(page, "Your own program");
  await page.locator("input[type=file]").setInputFiles(file("hanoi.cpp", C));
  await becomes(() => page.getByLabel("Programming language").inputValue(), "cpp");
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.type("// mine");
  await becomes(() => linkOf(page), /language=cpp.*length=\d+/);
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(PYTHON);
  await press(page, "To the end");
  await says(page, VERDICT, "Right for 1 to 5 disks.");
});

test("Python is indented before any pause in the typing", async () => {
  const page = await openApp("part=write&mode=own");
  await page.locator(".cm-content").pressSequentially("def hanoi(n, a, b, c):\npass", { delay: 40 });
  await becomes(() => source(page), "def hanoi(n, a, b, c):\n    pass");
});

test("the board shows the size of which the help speaks", async () => {
  const page = await openAtEnd('n = int(input())\nfor step in range(n):\n    print("B -> C")\n');
  for (const name of ["Where is the mistake?", "Why?"]) await press(page, name);
  await says(page, ".help", /^With 1 disk/);
  await becomes(() => page.locator(".stage .disk").count(), 1);
});
