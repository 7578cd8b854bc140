// The controls that state the puzzle, in every part.

import { Box, Choice, Field, IconButton } from "../components/controls.tsx";
import { openOption } from "../store/options.ts";
import { change, page, takenDisks, words } from "../store/store.ts";

const PEG_COUNTS = [3, 4, 5, 6, 7, 8];
const RULES = ["classic", "adjacent", "cyclic", "star", "other"] as const;

export function PuzzleBar() {
  const [{ disks, pegs, rules, part }, say] = [page.value, words.value];
  const chooseRules = (name: string) => {
    if (name === "other") openOption.value = { key: "rules" };
    else return change({ of: "keys", keys: { rules: name === "classic" ? "" : name } });
  };
  return (
    <div class="puzzle-bar" role="group" aria-label={say.puzzle}>
      <div class="counter">
        <IconButton name="minus" label={say.fewerDisks} onClick={() => change({ of: "oneDisk", more: false })} />
        <Box
          id="disks"
          label={say.diskCount}
          value={`${takenDisks.value ?? disks}`}
          onCommit={(text) => !text || change({ of: "disks", text })}
          freesKeys
        />
        <IconButton name="plus" label={say.moreDisks} onClick={() => change({ of: "oneDisk", more: true })} />
      </div>
      <Field label={say.pegCount}>
        <Choice
          id="pegs"
          aria-label={say.pegCount}
          options={[...new Set([...PEG_COUNTS, pegs])].map((count) => [`${count}`, `${count}`])}
          value={`${pegs}`}
          disabled={part === "write"}
          isWeighty
          onChoose={(count) => change({ of: "pegs", pegs: Number(count) })}
        />
      </Field>
      <Field label={say.rules}>
        <Choice
          id="rules"
          aria-label={say.rules}
          options={RULES.map((name) => [name, say[`rule_${name}`]])}
          value={rules ?? "other"}
          disabled={part === "write"}
          isWeighty
          onChoose={chooseRules}
        />
      </Field>
    </div>
  );
}
