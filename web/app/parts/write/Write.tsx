// Write: a program with blanks, or a student's own, and what it does.

import { useDrops } from "../../components/drops.ts";
import { Modes } from "../../components/Modes.tsx";
import { isOwnProgram } from "../../store/keys.ts";
import { goTo, link, words } from "../../store/store.ts";
import { Blanks } from "./Blanks.tsx";
import { openFile } from "./opening.ts";
import { OwnProgram } from "./OwnProgram.tsx";

export function Write() {
  const shown = isOwnProgram(link.value) ? "own" : "blanks";
  const isAwaiting = useDrops(openFile);
  const modes = (
    <Modes
      label={words.value.modes}
      modes={(["blanks", "own"] as const).map((each) => [each, words.value[`mode_${each}`]])}
      shown={shown}
      onChoose={(chosen) => goTo("write", { mode: chosen, calls: "" })}
    />
  );
  return (
    <div class={isAwaiting ? "is-awaiting" : undefined}>
      {shown === "own" ? <OwnProgram modes={modes} /> : <Blanks modes={modes} />}
    </div>
  );
}
