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

/**
 * A comment at its end stands apart, so that a narrow screen can put it above.
 * @param {string} line
 */
function codeLine(line) {
  const tokens = tokensOf(line);
  const [comment] = tokens.at(-2)?.[1] === "comment" && line.trim() !== tokens.at(-2)?.[0] ? tokens.splice(-2)[0] : [];
  const content = tokens.map(([text, kind]) => (kind ? element("span", { class: kind }, text) : text));
  const aside = comment && element("code", { class: "comment" }, comment);
  return element("li", { style: `--indent: ${indentOf(line)}` }, element("code", {}, ...content), aside);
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
export function lightLines(lines, { line: running, callerLine, isFirst }) {
  lines.forEach((line, index) => {
    line.classList.toggle("lit", index === running);
    line.classList.toggle("waiting", index !== running && index === callerLine);
    line.setAttribute("aria-current", index === running ? "step" : "false");
  });
  requestAnimationFrame(() => {
    const lit = lines.find((line) => line.classList.contains("lit"));
    const box = lines[0]?.closest(".scroller");
    // A program is first read from its top.
    if (isFirst) box?.scrollTo(0, 0);
    else if (lit && box) reveal(box, lit);
  });
}
