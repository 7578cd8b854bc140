// Putting another program into Write. Back brings the one before it again.

import { type NamedFile, bytesOf } from "../../components/drops.ts";
import { engine } from "../../engine/engine.ts";
import { kept } from "../../store/kept.ts";
import { goTo, link, messageOf, page, warning, words } from "../../store/store.ts";

/** Back shows the program of an earlier moment, and the next change then ends the way forward to this one. */
export const lastTyped = kept("typed", "");

export function openProgram(program: string) {
  return goTo("write", { mode: "own", program, calls: "", step: "", event: "" });
}

export async function openFile(files: NamedFile[]) {
  try {
    if (files.length !== 1) throw new Error(words.peek().oneProgram);
    const bytes = await bytesOf(files[0].file, page.peek().mostFileBytes);
    await goTo("write", await engine.ask(link.peek(), { for: "program", file: files[0].path }, { bytes }));
  } catch (error) {
    warning.value = messageOf(error);
  }
}
