// Lays out a lesson or a diagnosis.

import { Board, Code, element, scroller } from "./views.js";

/** @import { Block, Figure, Table, Text, Words } from "./requests.d.ts" */

/**
 * @param {Block[]} blocks
 * @param {Words} words
 */
export function documentView(blocks, words) {
  return element("div", { class: "document" }, ...blocks.map((block) => blockView(block, words)));
}

/**
 * @param {Figure} figure
 * @param {Words} words
 */
export function figureView(figure, words) {
  const caption = figure.caption && element("figcaption", {}, figure.caption);
  if ("lines" in figure) return element("figure", {}, caption, element("pre", {}, figure.lines.join("\n")));
  const board = new Board(figure.layout, words);
  board.show(figure.stacks);
  return element("figure", { style: `--disks: ${figure.layout.colours.length}` }, caption, board.root);
}

/**
 * @param {Block} block
 * @param {Words} words
 */
function blockView(block, words) {
  switch (block.kind) {
    case "title":
      return element("h3", { class: "title" }, ...stressed(block.text));
    case "heading":
      return element("h3", {}, ...stressed(block.text));
    case "paragraph":
      return element("p", {}, ...stressed(block.text));
    case "quote":
      return element("blockquote", {}, element("code", {}, block.source), element("p", {}, ...stressed(block.text)));
    case "bullets":
    case "numbered":
      return element(
        block.kind === "bullets" ? "ul" : "ol",
        {},
        ...block.items.map((item) => element("li", {}, ...stressed(item))),
      );
    case "table":
      return tableView(block.table, words);
    case "code":
      return new Code(block.lines, words.program).root;
    case "figures":
      return element("div", { class: "figures" }, ...block.figures.map((figure) => figureView(figure, words)));
    case "stack": {
      const [caption, note] = [block.caption, block.note].map((text) => element("p", {}, text));
      return element("div", {}, figureView(block.figure, words), caption, tableView(block.table, words), note);
    }
    case "tree": {
      const rows = block.rows.map(({ depth, text, aside }) =>
        element(
          "li",
          { style: `--depth: ${depth}` },
          element("span", {}, ...stressed(text)),
          aside && element("small", {}, aside),
        ),
      );
      return scroller(words.tree, element("ul", { class: "outline" }, ...rows));
    }
  }
}

/** @param {Text} text */
function stressed([before, stress, after, tone]) {
  return [before, tone && element("span", { "data-tone": tone }, stress), after];
}

/**
 * @param {Table} table
 * @param {Words} words
 */
function tableView({ aligns, rows }, words) {
  const [head, ...body] = rows.map((cells, row) =>
    element(
      "tr",
      {},
      ...cells.map((text, column) => {
        const isHeading = row === 0 && Boolean(text[0] || text[1]);
        return element(isHeading ? "th" : "td", { style: `text-align: ${aligns[column]}` }, ...stressed(text));
      }),
    ),
  );
  return scroller(words.table, element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)));
}
