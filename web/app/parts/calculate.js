// Calculate: the count, one step, and the list of moves.

import { figureView } from "../document.js";
import { choice, element, field, fill, panel, phrase, scroller, setSpacedText } from "../views.js";
import { keepingButtons } from "./keeping.js";

/** @import { Context, Numeral } from "../requests.d.ts" */

/** @param {Context} context */
export async function calculate(context) {
  const { words, summary, ask } = context;
  const formats = await ask("formats");
  const count = new Result(async () => {
    const numeral = await ask("count");
    return [...numeralView(numeral, words.count), keepingButtons(words, "hanoi-count.txt", () => numeral.digits)];
  });
  const remainder = new Result(async () => {
    const numeral = await ask("remainder");
    return numeral ? numeralView(numeral, words.modulus) : [];
  });
  const step = new Result(async () => {
    const { move, figure, position } = await ask("seek");
    const what = element("p", { class: "what" });
    setSpacedText(what, move);
    return [what, figureView(figure, words), keepingButtons(words, "hanoi-position.txt", () => position)];
  });
  const list = new Result(async () => {
    const { text, note } = await ask("list", { whole: false });
    const buttons = keepingButtons(words, "hanoi-moves.txt", async () => (await ask("list", { whole: true })).text);
    return [scroller(words.list, element("pre", {}, text)), element("p", { class: "faint" }, note), buttons];
  });
  // A screen reader should not recite the list.
  list.root.removeAttribute("aria-live");

  const input = (/** @type {string} */ name, /** @type {string} */ example) =>
    element("input", {
      type: "text",
      name,
      value: context.link[name],
      autocomplete: "off",
      spellcheck: "false",
      placeholder: phrase(words.example, { example }),
    });
  const chosen = context.link.format ?? formats[0][0];
  const format = choice(formats.some(([name]) => name === chosen) ? formats : [...formats, [chosen, chosen]], chosen, {
    name: "format",
  });
  const terms = [summary.title, ...summary.terms].map((term) => element("p", { class: "faint" }, term));
  return element(
    "div",
    { class: "calculate" },
    panel(
      "count",
      words.count,
      ...terms,
      count.root,
      asking(context, remainder, field(words.modulus, input("mod", "1e9+7"))),
      remainder.root,
    ),
    panel("seek", words.seek, asking(context, step, field(words.stepK, input("step", "5, 2^63, last"))), step.root),
    panel(
      "list",
      words.list,
      asking(context, list, field(words.format, format), field(words.range, input("range", "1..100"))),
      list.root,
    ),
  );
}

/** An answer on the page, or why there is none. */
class Result {
  root = element("div", { class: "result", "aria-live": "polite" });
  #make;

  /** @param {() => Promise<HTMLElement[]>} make */
  constructor(make) {
    this.#make = make;
    this.refresh();
  }

  async refresh() {
    fill(this.root, ...(await this.#make().catch((error) => [element("p", { class: "problem" }, error.message)])));
  }
}

/**
 * A form whose controls are named after keys of the link.
 * @param {Context} context
 * @param {Result} result
 * @param {HTMLElement[]} fields
 */
function asking(context, result, ...fields) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    context.remember(Object.fromEntries([...new FormData(form)].map(([key, value]) => [key, String(value).trim()])));
    context.interrupt();
    result.refresh();
  };
  const form = element(
    "form",
    { class: "joined", submit, change: submit },
    ...fields,
    element("button", {}, context.words.calculate),
  );
  return form;
}

/**
 * @param {Numeral} numeral
 * @param {string} label
 */
function numeralView({ shown, notes }, label) {
  const digits = element("p", { class: shown.length > 30 ? "numeral is-long" : "numeral" });
  setSpacedText(digits, shown);
  return [scroller(label, digits), ...notes.map((note) => element("p", {}, note))];
}
