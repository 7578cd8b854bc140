// The sheet and the feedback, as files.

import { save } from "../../components/keeping.tsx";
import { engine } from "../../engine/engine.ts";
import { messageOf, words } from "../../store/store.ts";
import { warning } from "../../store/warning.ts";
import { type ByHand, type Class, phrase } from "../../views.ts";
import { progress } from "./adding.ts";
import { type Mark, keysOfClass } from "./marks.ts";
import { settings } from "./record.ts";

export function byHandFor({ key }: Mark): ByHand {
  return settings.value.byHand[key] ?? { score: "", comment: "" };
}

export function saveSheet({ sheet }: Class) {
  save(new Blob([sheet], { type: "text/csv;charset=utf-8" }), "hanoi-marks.csv");
}

export async function saveFeedback(marks: Mark[]) {
  let done = 0;
  const pageOf = async (mark: Mark) => {
    const { student, best, page, row } = mark;
    const [byHand, givesFix] = [byHandFor(mark), !settings.peek().isHintsOnly];
    const list = row.legalMoves === null ? null : row;
    const html = await engine.ask(keysOfClass(), { for: "feedback", student, best, list, byHand, givesFix });
    progress.value = phrase(words.peek().writtenSoFar, { done: ++done, all: marks.length });
    return [page, new TextEncoder().encode(html)] as const;
  };
  try {
    const { zipSync } = await import("./zip.ts");
    const zip = zipSync(Object.fromEntries(await Promise.all(marks.map(pageOf))));
    save(new Blob([new Uint8Array(zip)], { type: "application/zip" }), "hanoi-feedback.zip");
  } catch (error) {
    warning.value = messageOf(error);
  }
  progress.value = null;
}
