// Puts together the page that `draw` writes.

import { Recording } from "./recording.js";
import { Code } from "./views/code.js";
import { panel } from "./views/dom.js";
import { Stepper } from "./views/stepper.js";

/** @type {import("./recorded.d.ts").Recorded} */
const recorded = JSON.parse(document.querySelector("#data")?.textContent ?? "");
const recording = new Recording(recorded);
const code = new Code(recorded.code, recorded.words.algorithm);
const stepper = new Stepper({
  words: recorded.words,
  frame: recording.opening(),
  source: (from, motion) => recording.follow(from, motion),
  onFrame: (frame) => code.light(frame),
});
stepper.offerGrains(["move", "line"], "move");

const codePanel = panel("code-panel", recorded.words.algorithm, code.root);
document.querySelector("main")?.append(stepper.stage, codePanel, stepper.settings, stepper.stack, stepper.tree);
addEventListener("keydown", (event) => stepper.onKey(event));
