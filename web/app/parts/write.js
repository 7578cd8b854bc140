// Write: a program with blanks, and what it does once they are filled.

import { choice, codeLine, element, fill, icon, lightLines, panel, scroller } from "../views.js";
import { codeChoice, rememberPlace, stepperUntil } from "./running.js";

/** @import { Blank, Context } from "../requests.d.ts" */

/** @param {Context} context */
export async function write(context) {
  const { words, ask } = context;
  const { layout, note, lines, codes, grain, isComplete, frame } = await ask("write");
  /** @type {HTMLSelectElement[]} */
  const blanks = [];
  const blankView = (/** @type {Blank} */ { key, index, label, options }) => {
    const chosen = context.link[key]?.split(",")[index] ?? "";
    const select = choice([["", "?"], ...options], chosen, {
      id: `${key}-${index}`,
      name: key,
      "aria-label": label,
      class: chosen ? "blank" : "blank is-empty",
    });
    select.addEventListener("change", () => {
      const values = blanks.filter(({ name }) => name === key).map(({ value }) => value);
      context.reopen({ [key]: values.some(Boolean) ? values.join() : null, step: null, event: null });
    });
    blanks.push(select);
    return select;
  };
  const shownLines = lines.map((pieces) =>
    codeLine(pieces.map((piece) => (typeof piece === "string" ? piece : blankView(piece)))),
  );
  const outcome = element("p", { class: "remark" });
  const stepper = stepperUntil(context.signal, {
    layout,
    words,
    frame,
    grains: ["move", "line", "call", "return"],
    grain,
    source: (from, motion) => ask("writeFrame", { from: from.at, motion }),
    onGrain: (by) => context.remember({ by }),
    onFrame: (shown) => {
      lightLines(shownLines, shown);
      rememberPlace(context, shown);
      outcome.dataset.tone = shown.ending?.tone ?? "plain";
      fill(outcome, shown.ending?.words);
    },
  });
  const click = async () => {
    if (!isComplete) {
      outcome.dataset.tone = "bad";
      fill(outcome, frame.progress);
      return blanks.find(({ value }) => !value)?.focus();
    }
    await stepper.player.go({ go: "first" });
    stepper.player.play();
  };
  const editor = panel(
    "code-panel",
    words.yourProgram,
    element("div", { class: "corner" }, codeChoice(context, codes)),
    note && element("p", { class: "faint" }, note),
    scroller(words.yourProgram, element("ol", { class: "code" }, ...shownLines)),
    element(
      "div",
      { class: "launch" },
      element("button", { type: "button", class: "primary", id: "run", click }, icon("play"), words.run),
      outcome,
    ),
  );
  return element("div", { class: "run write" }, stepper.stage, editor, stepper.settings, stepper.stack);
}
