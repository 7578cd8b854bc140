// Check: one program or list of moves, or a whole class.

import { Modes } from "../../components/Modes.tsx";
import { goTo, isMarkingClass, words } from "../../store/store.ts";
import { Class } from "../class/Class.tsx";
import { One } from "./One.tsx";

export function Check() {
  const say = words.value;
  const modes = (
    <Modes
      label={say.checkModes}
      modes={[
        ["", say.mode_one],
        ["class", say.mode_class],
      ]}
      shown={isMarkingClass.value ? "class" : ""}
      onChoose={(mode) => goTo("check", { mode })}
    />
  );
  return isMarkingClass.value ? <Class modes={modes} /> : <One modes={modes} />;
}
