// A program's lines, of which one may be running.

import { element, reveal, scroller } from "./dom.js";

/** @import { Frame } from "./types.d.ts" */

const TOKEN = /(\/\/.*|#\s.*|"[^"]*"|\b(?:if|else|return|def|void|int|char|static|public|class|for|in)\b|\bhanoi\b)/;

/** @param {string} token */
function tokenKind(token) {
  if (token === "hanoi") return "callee";
  return token.startsWith('"') ? "string" : /^[/#]/.test(token) ? "comment" : "keyword";
}

/** @param {string} text */
function coloured(text) {
  return text
    .split(TOKEN)
    .map((piece, index) => (index % 2 ? element("span", { class: tokenKind(piece) }, piece) : piece));
}

/** @param {(string | HTMLElement)[]} pieces text, which begins with the indent, and any controls within it */
export function codeLine(pieces) {
  const indent = String(pieces[0]).search(/[^ ]|$/);
  const content = pieces.flatMap((piece) => (typeof piece === "string" ? coloured(piece) : [piece]));
  return element("li", { style: `--indent: ${indent}` }, element("code", {}, ...content));
}

export class Code {
  #lines;

  /**
   * @param {string[]} lines
   * @param {string} label
   */
  constructor(lines, label) {
    this.#lines = lines.map((line) => codeLine([line]));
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
