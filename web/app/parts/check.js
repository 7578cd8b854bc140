// Check: verdicts on pasted text or on files.

import { element, field, fill, panel, phrase } from "../views.js";
import { Verdicts } from "./verdicts.js";

/** @import { Context } from "../requests.d.ts" */

/** A text box with more characters would make the page stutter, so they are checked without being shown. */
const MOST_SHOWN_CHARACTERS = 200_000;

const MOST_FILES = 2000;

/** Too long for a link, but kept while the puzzle, the language or the part changes. */
const work = { text: "", files: /** @type {File[]} */ ([]), isProse: false, isLargestFirst: false };

/** @param {Context} context */
export async function check(context) {
  const { words, signal } = context;
  const verdicts = new Verdicts(context);
  const judge = (/** @type {File[]} */ files) => {
    if (files.length > MOST_FILES)
      return verdicts.refuse(phrase(words.tooManyFiles, { count: files.length, most: MOST_FILES }));
    work.files = files;
    return verdicts.judge(files, { isProse: work.isProse, isLargestFirst: work.isLargestFirst });
  };
  const judgeNew = async (/** @type {File[]} */ files) => {
    await judge(files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })));
    verdicts.root.scrollIntoView({ block: "nearest" });
  };
  const judgeText = (/** @type {string} */ text) => judgeNew([new File([text], words.pasted)]);

  const box = element("textarea", {
    id: "output",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    placeholder: words.outputHint,
  });
  box.value = work.text;
  box.addEventListener("input", (event) => {
    work.text = box.value;
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") judgeText(box.value);
  });
  /**
   * @param {Event} event
   * @param {string} text
   */
  const divertIfLong = (event, text) => {
    if (text.length <= MOST_SHOWN_CHARACTERS) return;
    event.preventDefault();
    box.value = work.text = "";
    judgeText(text);
  };
  box.addEventListener("paste", (event) => divertIfLong(event, event.clipboardData?.getData("text") ?? ""));
  box.addEventListener("beforeinput", (event) => divertIfLong(event, event.data ?? ""));

  const picker = element("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) judgeNew([...picker.files]);
    picker.value = "";
  });
  const option = (/** @type {"isProse" | "isLargestFirst"} */ name) => {
    const tick = element("input", { type: "checkbox", checked: work[name] });
    tick.addEventListener("change", () => {
      work[name] = tick.checked;
      if (work.files.length) judge(work.files);
    });
    return element("label", { class: "option" }, tick, words[name]);
  };
  const click = () => (box.value || !work.files.length ? judgeText(box.value) : judgeNew(work.files));
  const buttons = element(
    "div",
    { class: "row" },
    element("button", { type: "button", class: "primary", click }, words.checkIt),
    element("button", { type: "button", click: () => picker.click() }, words.chooseFiles),
    picker,
  );
  const terms = context.summary.terms.map((term) => element("p", { class: "faint" }, term));
  const input = panel(
    "input",
    context.summary.title,
    ...terms,
    field(words.output, box),
    buttons,
    option("isProse"),
    option("isLargestFirst"),
  );
  acceptDrops(input, signal, judgeNew);
  if (work.files.length) judge(work.files);
  else fill(verdicts.root, element("p", { class: "panel idle faint" }, words.checkIdle));
  return element("div", { class: "check" }, input, verdicts.root, verdicts.announcement);
}

/**
 * Takes files that are dropped anywhere on the page.
 * @param {HTMLElement} zone what lights up meanwhile
 * @param {AbortSignal} signal
 * @param {(files: File[]) => void} take
 */
function acceptDrops(zone, signal, take) {
  const onDrag = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("is-awaiting", event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
}
