// Putting another program into Write. Back brings the one before it again.

import { type NamedFile, bytesOf } from "../../components/drops.ts";
import { engine } from "../../engine/engine.ts";
import { kept } from "../../store/kept.ts";
import { only } from "../../store/keys.ts";
import { goTo, link, messageOf, page, words } from "../../store/store.ts";
import { warning } from "../../store/warning.ts";

/** Back shows an earlier program, and the next change of place then ends the way forward to this one. */
export const lastTyped = kept("typed", "");

/** With `isAlike`, it is in the language of the one that is shown, and is run at its size. */
export function openProgram(program: string, { isAlike = true } = {}) {
  return goTo("write", { ...only(link.peek(), isAlike ? ["language", "size"] : []), mode: "own", program, calls: "" });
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
