// A program's lines, of which one may be running.

import { element, reveal, scroller } from "./dom.js";

/** @import { Frame } from "./types.d.ts" */

const TOKEN = /(\/\/.*|#\s.*|"[^"]*"|\b(?:if|else|return|def|void|int|char|static|public|class|for|in)\b|\bhanoi\b)/;

/** @param {string} token */
function tokenKind(token) {
  if (token === "hanoi") return "callee";
  return token.startsWith('"') ? "string" : /^[/#]/.test(token) ? "comment" : "keyword";
}

/**
 * The pieces of a text, each with the class that colours it.
 * @param {string} text
 * @returns {[text: string, kind: string | null][]}
 */
export function tokensOf(text) {
  return text.split(TOKEN).map((piece, index) => [piece, index % 2 ? tokenKind(piece) : null]);
}

/** @param {string} line */
export function indentOf(line) {
  return line.search(/[^ ]|$/);
}

/** @param {string} line */
function codeLine(line) {
  const content = tokensOf(line).map(([text, kind]) => (kind ? element("span", { class: kind }, text) : text));
  return element("li", { style: `--indent: ${indentOf(line)}` }, element("code", {}, ...content));
}

export class Code {
  #lines;

  /**
   * @param {string[]} lines
   * @param {string} label
   */
  constructor(lines, label) {
    this.#lines = lines.map(codeLine);
    this.root = scroller(label, element("ol", { class: "code" }, ...this.#lines));
  }

  /** @param {Frame} frame */
  light(frame) {
    lightLines(this.#lines, frame);
  }
}

/**
 * @param {HTMLElement[]} lines
 * @param {Frame} frame
 */
export function lightLines(lines, { line: running, callerLine }) {
  lines.forEach((line, index) => {
    line.classList.toggle("lit", index === running);
    line.classList.toggle("waiting", index !== running && index === callerLine);
    line.setAttribute("aria-current", index === running ? "step" : "false");
  });
  requestAnimationFrame(() => {
    const lit = lines.find((line) => line.classList.contains("lit"));
    const box = lit?.closest(".scroller");
    if (lit && box) reveal(box, lit);
  });
}
