// Which rows are shown, in what order, and which student is open.

import { kept } from "../../store/kept.ts";
import type { Class, Column, Row } from "../../views.ts";
import type { Mark } from "./marks.ts";

export const FILTERS = {
  all: () => true,
  eyes: (row: Row) => row.nextStep !== null,
  bad: (row: Row) => row.standing === "bad",
  good: (row: Row) => row.standing === "good",
};

/** A mark, with its row as the teacher has left it. */
export interface Line {
  mark: Mark;
  row: Row;
  cells: string[];
}

interface View {
  filter: keyof typeof FILTERS;
  sought: string;
  /** Without one, those that need the teacher come first. */
  order: { by: Column; isDown: boolean } | null;
}

export const view = kept<View>("classView", { filter: "all", sought: "", order: null });

/** `among` are the rows that were shown then. A score that takes one out of the filter does not lose the place. */
export const opened = kept<{ key: string; among: string[]; isOpen: boolean } | null>("student", null);

export function shownLines(lines: Line[], columns: Class["columns"]): Line[] {
  const { filter, sought, order } = view.value;
  const isSought = ({ cells }: Line) => cells.some((cell) => cell.toLowerCase().includes(sought.trim().toLowerCase()));
  const place = columns.findIndex(([column]) => column === order?.by);
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const byCells = (a: Line, b: Line) => (order?.isDown ? -1 : 1) * compare(a.cells[place], b.cells[place]);
  const byNeed = (a: Line, b: Line) => Number(FILTERS.eyes(b.row)) - Number(FILTERS.eyes(a.row));
  return lines.filter((line) => FILTERS[filter](line.row) && isSought(line)).sort(place < 0 ? byNeed : byCells);
}
