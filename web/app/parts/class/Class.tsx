// A class: state the assignment, drop the zip, look through those that need it, and save.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { Faint, Panel, Tick } from "../../components/controls.tsx";
import { type NamedFile, useDrops } from "../../components/drops.ts";
import { FileButton } from "../../components/FileButton.tsx";
import { Problem } from "../../components/Followed.tsx";
import { engine } from "../../engine/engine.ts";
import { useWhenFresh, useWork } from "../../store/answers.ts";
import { link, words } from "../../store/store.ts";
import { warning } from "../../store/warning.ts";
import { type ByHand, type Row, phrase } from "../../views.ts";
import { addFiles, membersOf, progress } from "./adding.ts";
import { Assignment } from "./Assignment.tsx";
import { useMarks } from "./marks.ts";
import { clear, isLoaded, load, members, set, settings } from "./record.ts";
import { byHandFor, saveFeedback, saveSheet } from "./saving.ts";
import { StudentView } from "./StudentView.tsx";
import { Table } from "./Table.tsx";
import { opened, shownLines } from "./view.ts";

export function Class({ modes }: { modes: VNode }) {
  useEffect(() => void load(), []);
  const isAwaiting = useDrops(addFiles);
  if (!isLoaded.value) return <div aria-busy="true" />;
  return (
    <div class={isAwaiting ? "check class is-awaiting" : "check class"}>
      <div class="verdicts beside">
        <Files modes={modes} />
        <Assignment />
      </div>
      <Results />
    </div>
  );
}

async function takeRoster([file]: NamedFile[]) {
  const [read] = await membersOf(file);
  if ("text" in read) await set({ roster: read });
  else warning.value = words.peek().rosterIsNoText;
}

function Files({ modes }: { modes: VNode }) {
  const [say, { roster }] = [words.value, settings.value];
  return (
    <section class="panel handed-in" aria-label={say.handedIn}>
      <div class="row">{modes}</div>
      <div class="row">
        <FileButton label={say.chooseFiles} takes="files" onFiles={addFiles} />
        <FileButton label={say.chooseFolder} takes="folder" onFiles={addFiles} />
        {roster ? (
          <button type="button" onClick={() => set({ roster: null })}>
            {phrase(say.dropRoster, { file: roster.file })}
          </button>
        ) : (
          <FileButton label={say.chooseRoster} takes="file" onFiles={takeRoster} />
        )}
        {members.value.length > 0 && (
          <button type="button" onClick={() => confirm(say.reallyClear) && clear()}>
            {say.clearClass}
          </button>
        )}
      </div>
    </section>
  );
}

function Results() {
  const [say, marked, { byHand, roster, isHintsOnly }] = [words.value, useMarks(), settings.value];
  const tabulate = async (signal: AbortSignal) => {
    const { marks = [], note = null } = marked.answer ?? {};
    const rows = marks.map((mark): [Row, ByHand] => [mark.row, byHandFor(mark)]);
    const ask = { for: "class", rows, roster: roster?.text ?? null } as const;
    return { marks, note, table: await engine.ask({ lang: link.peek().lang }, ask, { signal }) };
  };
  const tabulated = useWork(tabulate, [marked.answer, byHand, roster]);
  const followed = { ...tabulated, isStale: tabulated.isStale || marked.isStale };
  const [onSheet, onFeedback] = [
    useWhenFresh(followed, ({ table }) => saveSheet(table)),
    useWhenFresh(followed, ({ marks }) => saveFeedback(marks)),
  ];
  const answer = marked.problem || !followed.answer?.marks.length ? undefined : followed.answer;
  const lines =
    answer?.marks.map((mark, index) => ({
      mark,
      row: answer.table.rows[index][0],
      cells: answer.table.rows[index][1],
    })) ?? [];
  const open = lines.find(({ mark }) => mark.key === opened.value?.key && opened.value.isOpen);
  return (
    <div class="verdicts" aria-busy={followed.isStale || Boolean(progress.value)}>
      <p class="faint progress-note" role="status">
        {progress.value}
      </p>
      {!members.value.length && <p class="panel idle faint">{say.classHint}</p>}
      {(marked.problem ?? tabulated.problem) && (
        <div class="panel failure">
          <Problem of={marked.problem ? marked : tabulated} />
        </div>
      )}
      {open && <StudentView key={open.mark.key} line={open} />}
      {answer && !open && (
        <Panel kind="files" heading={say.marks}>
          {answer.table.tally.map((line) => (
            <p>{line}</p>
          ))}
          <Faint lines={[answer.note]} />
          <div class="row">
            <button type="button" class="primary" onClick={onSheet}>
              {say.saveSheet}
            </button>
            <button type="button" onClick={onFeedback}>
              {say.saveFeedback}
            </button>
            <Tick label={say.onlyHints} isOn={isHintsOnly} onToggle={(isOn) => set({ isHintsOnly: isOn })} />
          </div>
          <Table columns={answer.table.columns} lines={shownLines(lines, answer.table.columns)} />
        </Panel>
      )}
    </div>
  );
}
