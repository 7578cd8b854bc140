// One student: whose work it is, its story, and the teacher's own score and comment.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Box, Choice, Field, Panel, Scroller } from "../../components/controls.tsx";
import { ASSIGNMENT_KEYS } from "../../store/keys.ts";
import { words } from "../../store/store.ts";
import { inTurn } from "../../store/turns.ts";
import { warning } from "../../store/warning.ts";
import type { ByHand } from "../../views.ts";
import { Verdict } from "../check/Verdict.tsx";
import { set, settings } from "./record.ts";
import { byHandFor } from "./saving.ts";
import { type Line, opened } from "./view.ts";

export function StudentView({ line: { mark, row } }: { line: Line }) {
  const [say, { key, among }, byHand] = [words.value, opened.value!, byHandFor(mark)];
  const [shown, heading] = [useSignal(mark.best), useRef<HTMLHeadingElement>(null)];
  useLayoutEffect(() => heading.current?.focus(), []);
  const amend = (changes: Partial<ByHand>) =>
    set({ byHand: { ...settings.peek().byHand, [key]: { ...byHandFor(mark), ...changes } } });
  const setScore = (typed: string) => {
    const score = typed.normalize("NFKC");
    const isScore = /^(\d+(\.\d+)?)?$/.test(score) && Number(score) <= 100;
    warning.value = isScore ? null : say.badScore;
    return isScore && amend({ score });
  };
  const leaveFor = (other: string | undefined, label: string, isOpen = true) => (
    <button
      type="button"
      disabled={!other}
      onClick={() => inTurn(async () => (opened.value = { key: other!, among, isOpen }))}
    >
      {label}
    </button>
  );
  const checked = mark.programs[shown.value] ?? mark.programs[0];
  // Write judges by the class's demands, and not by a puzzle that was left there.
  const demands = {
    ...Object.fromEntries([...ASSIGNMENT_KEYS, "from", "to", "names"].map((each) => [each, ""])),
    ...settings.value.assignment,
  };
  return (
    <>
      <section class="panel student" aria-label={row.student}>
        <div class="row">
          <h2 ref={heading} tabIndex={-1}>
            <bdi>{[row.id, row.student].filter(Boolean).join(" ")}</bdi>
          </h2>
          {leaveFor(among[among.indexOf(key) - 1], say.previousStudent)}
          {leaveFor(among[among.indexOf(key) + 1], say.nextStudent)}
          {leaveFor(key, say.backToClass, false)}
        </div>
        <div class="by-hand">
          <Box
            id="score"
            label={say.ownScore}
            inputMode="decimal"
            placeholder={mark.row.score}
            value={byHand.score}
            onCommit={setScore}
          />
          <Box
            id="comment"
            label={say.ownComment}
            inputMode="text"
            value={byHand.comment}
            onCommit={(comment) => amend({ comment })}
          />
        </div>
        {mark.programs.length > 1 && (
          <Field label={say.whichProgram}>
            <Choice
              id="which"
              options={mark.programs.map(({ file, result }, index) => [
                `${index}`,
                `${file.split("/").at(-1)}: ${result}`,
              ])}
              value={`${shown.value}`}
              onChoose={(index) => (shown.value = Number(index))}
            />
          </Field>
        )}
      </section>
      <Verdict checked={{ ...checked, offers: [], opening: checked.opening && { ...checked.opening, ...demands } }} />
      {checked.opening && (
        <Panel kind="source" heading={say.program}>
          <Scroller label={say.program}>
            <pre>
              {checked.opening.program!.split("\n").map((line, index) => `${`${index + 1}`.padStart(3)}  ${line}\n`)}
            </pre>
          </Scroller>
        </Panel>
      )}
    </>
  );
}
