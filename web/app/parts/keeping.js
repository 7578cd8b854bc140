// Buttons that copy or save a text.

import { element, fill } from "../views.js";

/** The browser has long finished reading a saved text after so many milliseconds. */
const SAVING_TIME = 60_000;

/**
 * @param {import("../requests.d.ts").Words} words
 * @param {string} fileName
 * @param {() => string | Promise<string>} getText
 */
export function keepingButtons(words, fileName, getText) {
  const said = element("span", { class: "faint", role: "status" });
  /**
   * @param {string} label
   * @param {(text: string) => Promise<string | null>} keep resolves to what to say
   */
  const button = (label, keep) => {
    const click = async () => {
      try {
        fill(said, await keep(await getText()));
      } catch (error) {
        fill(said, element("span", { class: "problem" }, /** @type {Error} */ (error).message));
      }
    };
    return element("button", { type: "button", click }, label);
  };
  const copy = button(words.copy, async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      return words.copied;
    } catch (cause) {
      throw new Error(words.notCopied, { cause });
    }
  });
  const save = button(words.save, async (text) => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    element("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
    return null;
  });
  return element("div", { class: "row" }, copy, save, said);
}
