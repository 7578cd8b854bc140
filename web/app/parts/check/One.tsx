// The verdict on a pasted text or a file, be it a program or its output.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Box, Faint, Tick } from "../../components/controls.tsx";
import { type NamedFile, useDrops } from "../../components/drops.ts";
import { FileButton } from "../../components/FileButton.tsx";
import { Problem } from "../../components/Followed.tsx";
import { retry, useWhenFresh } from "../../store/answers.ts";
import { change, goTo, link, page, words } from "../../store/store.ts";
import { type Effect, phrase } from "../../views.ts";
import { addFiles, isZip } from "../class/adding.ts";
import { Verdict } from "./Verdict.tsx";
import { item, openFile, paste, pasted, reading, setReading, useVerdict } from "./work.ts";

/** A text box with more characters would make the page stutter, so they are checked as a file. */
const MOST_SHOWN_CHARACTERS = 200_000;

export function One({ modes }: { modes: VNode }) {
  const [say, verdicts, results] = [words.value, useVerdict(), useRef<HTMLDivElement>(null)];
  const scroll = useWhenFresh(verdicts, () => results.current?.firstElementChild?.scrollIntoView({ block: "nearest" }));
  const take = (given: NamedFile[]) =>
    given.length === 1 && !isZip(given[0].path) && !given[0].path.includes("/")
      ? openFile(given[0]).then(scroll)
      : goTo("check", { mode: "class" }).then(() => addFiles(given));
  const isAwaiting = useDrops(take);
  const isFormatAsked = useSignal(false);
  useLayoutEffect(
    () => void (isFormatAsked.value && document.getElementById("format")?.focus()),
    [isFormatAsked.value],
  );
  const onReading = (effect: Effect["is"]) => {
    if (effect === "largestFirst") setReading({ isLargestFirst: true });
    else if (effect === "typeFormat") isFormatAsked.value = true;
    else setReading({ isProse: true, isAnswerOnly: effect === "answerOnly" });
  };
  const checkNow = () => {
    if (pasted.peek().trim()) paste(pasted.peek());
    retry();
    scroll();
  };

  const { answer: checked, isStale } = verdicts;
  const { oddity } = page.value;
  const { isProse, isAnswerOnly, isLargestFirst, format } = reading.value;
  return (
    <div class={isAwaiting ? "check is-awaiting" : "check"}>
      <section class="panel input" aria-label={say.output}>
        <div class="row">{modes}</div>
        <Faint lines={[link.value.start ? page.value.title : null]} />
        <TextBox onLong={(text) => take([{ path: say.pasted, file: new File([text], "") }])} />
        <div class="row">
          <button type="button" class="primary" onClick={checkNow}>
            {say.checkIt}
          </button>
          <FileButton label={say.chooseFiles} takes="files" onFiles={take} />
          <FileButton label={say.chooseFolder} takes="folder" onFiles={take} />
          {link.value.start && checked?.row && (
            <button type="button" onClick={() => change({ of: "keys", keys: { start: "" } })}>
              {say.takeSize}
            </button>
          )}
        </div>
        <Tick
          label={say.isProse}
          isOn={isProse}
          onToggle={(isOn) => setReading({ isProse: isOn, isAnswerOnly: false })}
        />
        {isProse && (
          <Tick label={say.isAnswerOnly} isOn={isAnswerOnly} onToggle={(isOn) => setReading({ isAnswerOnly: isOn })} />
        )}
        <Tick
          label={say.isLargestFirst}
          isOn={isLargestFirst}
          onToggle={(isOn) => setReading({ isLargestFirst: isOn })}
        />
        {!isProse && (format || isFormatAsked.value) && (
          <Box
            id="format"
            label={say.statedFormat}
            inputMode="text"
            placeholder={phrase(say.example, { example: "{disk} {from} {to}" })}
            value={format}
            onCommit={(text) => setReading({ format: text })}
          />
        )}
      </section>
      <div class="verdicts">
        {oddity && (
          <div class="row taken">
            <p>{[...oddity.sentences, checked?.opening ? oddity.forPrograms : null].join(" ")}</p>
            <button type="button" onClick={() => change({ of: "keys", keys: oddity.undoing })}>
              {say.usualTower}
            </button>
          </div>
        )}
        <div ref={results} class="verdicts" aria-busy={isStale}>
          {!item.value && <p class="panel idle faint">{say.checkIdle}</p>}
          {verdicts.problem && (
            <div class="panel failure">
              <Problem of={verdicts} />
            </div>
          )}
          {checked && <Verdict checked={checked} onReading={onReading} />}
        </div>
      </div>
      <p class="unseen" role="status">
        {!isStale && checked?.result}
      </p>
    </div>
  );
}

function TextBox({ onLong }: { onLong(text: string): unknown }) {
  const divertIfLong = (event: Event, text: string) => {
    if (text.length <= MOST_SHOWN_CHARACTERS) return;
    event.preventDefault();
    onLong(text);
  };
  return (
    <textarea
      id="output"
      aria-label={words.value.output}
      placeholder={words.value.outputHint}
      spellcheck={false}
      autocapitalize="off"
      wrap="off"
      value={pasted.value}
      onInput={(event) => paste(event.currentTarget.value)}
      onPaste={(event) => divertIfLong(event, event.clipboardData?.getData("text") ?? "")}
      onBeforeInput={(event) => divertIfLong(event, event.data ?? "")}
    />
  );
}
