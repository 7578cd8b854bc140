// Quiz: questions to answer on the screen, or to print with their key.

import { element, field, fill, phrase } from "../views.js";

/** @import { Context, Question, Sheet, Words } from "../requests.d.ts" */

/** A number that is easy to say aloud in class. */
const SEEDS = 10_000;

/** What was answered, kept while the language changes: an option's index, or a typed number. */
const given = { sheet: "", answers: /** @type {Map<number, string>} */ (new Map()) };

/** @param {Context} context */
export async function quiz(context) {
  const { words, link } = context;
  const sheet = await context.ask("quiz");
  const identity = JSON.stringify([link.seed, link.start, link.pegs, link.rules, link.from, link.to, link.names]);
  if (identity !== given.sheet) Object.assign(given, { sheet: identity, answers: new Map() });

  const score = element("p", { class: "tally", role: "status" });
  const onMarked = () => {
    const right = list.querySelectorAll(".question[data-tone=good]").length;
    fill(score, right > 0 && phrase(words.quizScore, { right, all: sheet.questions.length }));
  };
  const list = element(
    "div",
    { class: "questions" },
    ...sheet.questions.map((question, index) => questionView(context, question, index, onMarked)),
  );
  const seed = element("input", {
    type: "text",
    id: "seed",
    inputmode: "numeric",
    autocomplete: "off",
    value: sheet.seed,
  });
  seed.addEventListener("change", () => context.reopen({ seed: seed.value.trim() }));
  const shuffle = () => context.reopen({ seed: `${1 + Math.floor(Math.random() * (SEEDS - 1))}` });
  const top = element(
    "div",
    { class: "panel quiz-top" },
    element(
      "div",
      {},
      element("h2", {}, sheet.title),
      ...sheet.terms.map((term) => element("p", { class: "faint" }, term)),
      score,
    ),
    element(
      "div",
      { class: "row" },
      field(words.seed, seed),
      element("button", { type: "button", id: "new-quiz", click: shuffle }, words.newQuiz),
      element("button", { type: "button", click: () => print() }, words.print),
    ),
  );
  return element("div", { class: "quiz" }, top, list, paperView(sheet, words));
}

/**
 * @param {Context} context
 * @param {Question} question
 * @param {number} index
 * @param {() => void} onMarked
 */
function questionView({ words, ask }, { text, options, why }, index, onMarked) {
  const before = given.answers.get(index);
  const verdict = element("div", { class: "why", "aria-live": "polite" });
  const controls = options.length
    ? options.map((option, value) =>
        element(
          "label",
          { class: "option" },
          element("input", { type: "radio", name: "answer", value, checked: before === `${value}` }),
          option,
        ),
      )
    : [field(words.yourAnswer, element("input", { type: "text", name: "answer", autocomplete: "off", value: before }))];
  const mark = async () => {
    const value = String(new FormData(form).get("answer") ?? "");
    try {
      const answer = options.length && value ? options[Number(value)] : value;
      const { tone, words: said } = await ask("mark", { question: index, answer });
      given.answers.set(index, value);
      form.dataset.tone = tone;
      fill(verdict, element("p", { "data-tone": tone }, said), reasons(why));
    } catch (error) {
      form.dataset.tone = "";
      fill(verdict, element("p", { class: "problem" }, /** @type {Error} */ (error).message));
    }
    onMarked();
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    mark();
  };
  const legend = element("legend", {}, element("small", {}, phrase(words.question, { number: index + 1 })), text);
  const form = element(
    "form",
    { class: "panel question", submit },
    element("fieldset", {}, legend, ...controls),
    element("button", {}, words.submit),
    verdict,
  );
  if (before !== undefined) mark();
  return form;
}

/** @param {string[]} lines */
function reasons(lines) {
  return element("ul", {}, ...lines.map((line) => element("li", {}, line)));
}

/**
 * The sheet and its key, which are seen only in print.
 * @param {Sheet} sheet
 * @param {Words} words
 */
function paperView({ title, terms, questions }, words) {
  const asked = questions.map(({ text, options }) => {
    const boxes = options.map((option) => element("span", {}, `☐ ${option}`));
    return element("li", {}, text, element("p", { class: options.length ? "boxes" : "rule" }, ...boxes));
  });
  const answered = questions.map(({ answer, why }) =>
    element("li", {}, element("b", {}, answer), element("p", {}, why.join(" "))),
  );
  return element(
    "div",
    { class: "paper" },
    element("h2", {}, title),
    element("p", { class: "rule" }, words.pupil),
    ...terms.map((term) => element("p", {}, term)),
    element("ol", {}, ...asked),
    element("section", { class: "key" }, element("h2", {}, `${title} · ${words.key}`), element("ol", {}, ...answered)),
  );
}
