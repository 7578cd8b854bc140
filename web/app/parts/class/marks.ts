// Keeps each student's mark in line with the files and the assignment.

import { engine } from "../../engine/engine.ts";
import { useWork } from "../../store/answers.ts";
import { link, words } from "../../store/store.ts";
import { type Checked, type Enrolled, type Graded, type Keys, type Member, phrase } from "../../views.ts";
import { PLAIN_READING } from "../check/work.ts";
import { progress } from "./adding.ts";
import { members, settings } from "./record.ts";

/** One more than a program may have, which is enough to tell whose a file is and that it is too long. */
const MOST_SOURCE_LENGTH = 2 ** 16 + 1;

export interface Mark extends Enrolled, Graded {
  /** It stays the same while other students come. */
  key: string;
}

export interface Marks {
  marks: Mark[];
  /** About the size for which lists of moves are judged. */
  note: string | null;
}

/** A class is not marked again for one more file, or for a visit to Write. */
let known = { question: "", graded: new Map<string, Graded>() };
let latest: { question: string; files: Member[]; marks: Marks } | undefined;

export function keysOfClass(): Keys {
  return { lang: link.value.lang, ...settings.value.assignment };
}

export function useMarks() {
  const [keys, files] = [keysOfClass(), members.value];
  const question = JSON.stringify(keys);
  const work = async (signal: AbortSignal) => {
    if (latest?.question !== question || latest.files !== files) {
      const marks = await markAll(keys, files, signal).finally(() => (progress.value = null));
      latest = { question, files, marks };
    }
    return latest.marks;
  };
  return useWork(work, [question, files]);
}

async function markAll(keys: Keys, files: Member[], signal: AbortSignal): Promise<Marks> {
  if (known.question !== JSON.stringify(keys)) known = { question: JSON.stringify(keys), graded: new Map() };
  const shortened = files.map((own) =>
    "text" in own ? { file: own.file, text: own.text.slice(0, MOST_SOURCE_LENGTH) } : own,
  );
  const [enrolled, { graded }] = [await engine.ask(keys, { for: "students", members: shortened }, { signal }), known];
  let done = 0;
  const mark = async ({ student, page }: Enrolled): Promise<Mark> => {
    const identity = JSON.stringify(student);
    graded.set(identity, graded.get(identity) ?? (await engine.ask(keys, { for: "graded", student }, { signal })));
    if (!signal.aborted) progress.value = phrase(words.peek().checkedSoFar, { done: ++done, all: enrolled.length });
    return { student, page, key: student.programs[0].file, ...graded.get(identity)! };
  };
  return withLists(await Promise.all(enrolled.map(mark)), keys, files, signal);
}

/** A student without a program may have handed in what it printed. All such lists are judged for one size. */
async function withLists(marks: Mark[], keys: Keys, files: Member[], signal: AbortSignal): Promise<Marks> {
  const texts = new Map(files.flatMap((own) => ("text" in own ? [[own.file, own.text] as const] : [])));
  const [pegs, names, rules, to] = [keys["mark-pegs"], keys["mark-names"], keys["mark-rules"], keys["mark-to"]];
  const reading = { ...PLAIN_READING, format: keys["mark-format"] ?? "" };
  const check = (file: string, start?: string) => {
    const manner = { signal, bytes: new TextEncoder().encode(texts.get(file)) };
    return engine.ask(
      { lang: keys.lang, start, pegs, names, rules, to },
      { for: "checked", file, unread: null, reading },
      manner,
    );
  };
  const listsOf = async ({ student }: Mark, start?: string) =>
    (await Promise.all(student.others.filter((file) => texts.has(file)).map((file) => check(file, start)))).filter(
      ({ row }) => row,
    );
  const stated = keys["mark-disks"]?.match(/^\d+$/)?.[0];
  let lists = await Promise.all(marks.map((mark) => listsOf(mark, stated)));
  if (stated || !lists.flat().some(({ row }) => row!.legalMoves || row!.standing === "open"))
    return { marks: withRows(marks, lists), note: null };
  const disks = commonest(lists.flat().flatMap(({ takenDisks }) => takenDisks ?? []));
  if (!disks) {
    const comment = words.peek().listsNeedSize;
    return {
      marks: marks.map((mark, index) => (lists[index].length ? { ...mark, row: { ...mark.row, comment } } : mark)),
      note: comment,
    };
  }
  lists = await Promise.all(marks.map((mark) => listsOf(mark, `${disks}`)));
  return { marks: withRows(marks, lists), note: phrase(words.peek().listsAreFor, { disks }) };
}

function withRows(marks: Mark[], lists: Checked[][]): Mark[] {
  return marks.map((mark, index) => {
    const programs = lists[index];
    if (!programs.length) return mark;
    const best = Math.max(
      0,
      programs.findIndex(({ row }) => row!.standing === "good"),
    );
    const { student, id, nextStep } = mark.row;
    const row = programs[best].row!;
    return {
      ...mark,
      programs,
      best,
      row: { ...row, student, id, nextStep: row.standing === "open" ? nextStep : null },
    };
  });
}

/** Nothing, if no number is commoner than all the others. */
function commonest(numbers: number[]): number | undefined {
  const counted = [...new Set(numbers)].map((number) => [number, numbers.filter((other) => other === number).length]);
  const [first, second] = counted.sort((a, b) => b[1] - a[1]);
  return first?.[1] === second?.[1] ? undefined : first[0];
}
