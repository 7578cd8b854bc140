// A student's own program: the editor, its run, and help with it.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Choice, Faint, Mounted, Panel, Scroller, Tick } from "../../components/controls.tsx";
import { CopyLink } from "../../components/CopyLink.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Absence } from "../../components/Followed.tsx";
import { Offers } from "../../components/Offers.tsx";
import { ALL_GRAINS, placeOf, useStepper } from "../../components/running.tsx";
import { useTakenDisks } from "../../components/taken.ts";
import { type Live, useAnswer, useLive } from "../../store/answers.ts";
import { ASSIGNMENT_KEYS } from "../../store/keys.ts";
import { goTo, link, rememberAfresh, words } from "../../store/store.ts";
import { inTurn } from "../../store/turns.ts";
import type { Motion, OwnProgram as Studied } from "../../views.ts";
import { Editor } from "./Editor.tsx";
import { Help } from "./Help.tsx";
import { Launch } from "./Launch.tsx";
import { lastTyped, openFile, openProgram } from "./opening.ts";

/** Milliseconds without a key, after which what was typed is run. */
const TYPING_PAUSE = 500;

let typedAt = -Infinity;

export function OwnProgram({ modes }: { modes: VNode }) {
  const pause = () => Math.max(0, typedAt + TYPING_PAUSE - performance.now());
  const live = useLive((motion: Motion | null) => ({ for: "ownProgram", motion }) as const, placeOf, pause);
  // Stopping a run must not take the editor away.
  const latest = useRef(live.answer);
  latest.current = live.answer ?? latest.current;
  return latest.current ? <Desk live={live} answer={latest.current} modes={modes} /> : <Absence of={live} />;
}

function Desk({ live, answer, modes }: { live: Live<Motion, Studied>; answer: Studied; modes: VNode }) {
  const [{ frame, failingLine, hasTree }, { program = "" }, say] = [answer, link.value, words.value];
  const stepper = useStepper({ ...live, answer }, answer.isTrusting ? ["move"] : ALL_GRAINS);
  const suspects = useSignal<number[]>([]);
  useTakenDisks(answer.takenDisks);
  // The editor indents by it, so it cannot wait for a pause in the typing.
  const { answer: language } = useAnswer({ for: "language" }, ["program", "language"]);
  const edit = (text: string, isAnother: boolean) => {
    typedAt = performance.now();
    lastTyped.value = text;
    rememberAfresh({ program: text, calls: "", ...(isAnother && { language: "", size: "" }) });
  };
  const trust = (isOn: boolean) => inTurn(async () => rememberAfresh({ calls: isOn ? "trusted" : "" }));
  const showWhy = async (disks: number | null) => {
    await inTurn(async () =>
      rememberAfresh({ ...(disks && { size: `${disks}` }), calls: answer.canTrust ? "trusted" : "" }),
    );
    await stepper.player.replay();
  };
  const isCurrent = !live.isStale && !live.problem;
  const outcome = live.problem ? ({ tone: "bad", words: live.problem } as const) : frame.ending;
  return (
    <div class={`run own ${answer.isTrusting ? "is-trusting" : hasTree ? "" : "is-flat"}`} aria-busy={live.isStale}>
      <Mounted node={stepper.stage} />
      <section class="panel code-panel" aria-label={say.yourProgram}>
        <div class="row bench">
          {modes}
          <Choice
            aria-label={say.codeLanguage}
            options={answer.languages}
            value={link.value.language?.toLowerCase() ?? ""}
            onChoose={(chosen) => rememberAfresh({ language: chosen })}
          />
        </div>
        {answer.demands && (
          <div class="row taken">
            <p>{answer.demands}</p>
            <button
              type="button"
              onClick={() => goTo("write", Object.fromEntries(ASSIGNMENT_KEYS.map((key) => [key, ""])))}
            >
              {say.withoutDemands}
            </button>
          </div>
        )}
        <Editor
          text={program}
          language={language}
          marks={
            isCurrent
              ? { lit: frame.line, waiting: frame.callerLine, failing: failingLine, suspects: suspects.value }
              : null
          }
          onEdit={edit}
        />
        <Launch onRun={() => stepper.player.replay()} outcome={outcome} />
        {frame.ending && <Offers offers={answer.offers} />}
        {answer.needsHelp && (
          <Help
            key={`${link.value.language} ${program}`}
            onLines={(lines) => (suspects.value = lines)}
            onWhy={showWhy}
          />
        )}
        <div class="row program-tools">
          <button type="button" onClick={() => openProgram(answer.textbook)}>
            {say.useTextbook}
          </button>
          <FileButton label={say.openFile} takes="file" onFiles={openFile} />
          <CopyLink />
          {lastTyped.value && lastTyped.value !== program && (
            <button type="button" onClick={() => openProgram(lastTyped.value, { isAlike: false })}>
              {say.restoreTyped}
            </button>
          )}
          {answer.canTrust && <Tick label={say.trustCalls} isOn={answer.isTrusting} onToggle={trust} />}
        </div>
        <Faint lines={answer.notes} />
      </section>
      <Mounted node={stepper.settings} />
      {!answer.isTrusting && <Printed text={frame.printed} />}
      <Mounted node={stepper.stack} />
      {hasTree && <Mounted node={stepper.tree} />}
    </div>
  );
}

function Printed({ text }: { text: string | null }) {
  const shown = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => shown.current?.parentElement?.scrollTo(0, shown.current.scrollHeight), [text]);
  return (
    <Panel kind="printed-panel" heading={words.value.printed}>
      <Scroller label={words.value.printed}>
        {text ? <pre ref={shown}>{text}</pre> : <p class="faint">{words.value.nothingPrinted}</p>}
      </Scroller>
    </Panel>
  );
}
