// Learn: the program beside the board, the stack and the tree, and the lesson below them.

import { documentView } from "../document.js";
import { Code, element, icon, panel } from "../views.js";
import { codeChoice, rememberPlace, stepperUntil } from "./running.js";

/** @param {import("../requests.d.ts").Context} context */
export async function learn(context) {
  const { words, summary, ask } = context;
  const { layout, lines, codes, grains, grain, frame } = await ask("learn");
  const lesson = await ask("lesson");
  const heading = codes.length ? words.program : words.algorithm;
  const code = new Code(lines, heading);
  const stepper = stepperUntil(context.signal, {
    layout,
    words: { ...words, stepExample: words.stepOrPower },
    frame,
    grains,
    grain,
    source: (from, motion) => ask("learnFrame", { from: from.at, motion }),
    onGrain: (by) => context.remember({ by }),
    onFrame: (shown) => {
      code.light(shown);
      rememberPlace(context, shown);
    },
  });
  const terms = summary.terms.map((term) => element("p", { class: "faint" }, term));
  const lessonPanel = panel("lesson", words.lesson, documentView(lesson, words));
  lessonPanel.tabIndex = -1;
  const click = () => {
    lessonPanel.scrollIntoView();
    lessonPanel.focus({ preventScroll: true });
  };
  const toLesson = element("button", { type: "button", click }, words.lesson, icon("down"));
  const corner = element("div", { class: "corner" }, toLesson, codeChoice(context, codes));
  const codePanel = panel("code-panel", heading, corner, ...terms, code.root);
  const run = element("div", { class: "run" }, stepper.stage, stepper.settings, codePanel, stepper.stack, stepper.tree);
  return element("div", {}, run, lessonPanel);
}
