// The textbook's program with blanks.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Choice, Faint, Mounted, Scroller } from "../../components/controls.tsx";
import { Absence } from "../../components/Followed.tsx";
import { Offers } from "../../components/Offers.tsx";
import { ALL_GRAINS, CodeChoice, placeOf, useStepper } from "../../components/running.tsx";
import { type Live, useLive } from "../../store/answers.ts";
import { link, rememberAfresh, words } from "../../store/store.ts";
import { type Blanks as Exercise, type Motion, type Piece, indentOf, lightLines, tokensOf } from "../../views.ts";
import { Launch } from "./Launch.tsx";

export function Blanks({ modes }: { modes: VNode }) {
  const live = useLive((motion: Motion | null) => ({ for: "blanks", motion }) as const, placeOf);
  return live.answer ? <Desk live={live} answer={live.answer} modes={modes} /> : <Absence of={live} />;
}

function Desk({ live, answer, modes }: { live: Live<Motion, Exercise>; answer: Exercise; modes: VNode }) {
  const [{ lines, frame, note, codes, isComplete }, say] = [answer, words.value];
  const stepper = useStepper({ ...live, answer }, ALL_GRAINS);
  const [list, wasRun] = [useRef<HTMLOListElement>(null), useSignal(false)];
  useLayoutEffect(() => lightLines([...list.current!.querySelectorAll("li")], frame), [frame]);
  const run = () => {
    const empty = [...list.current!.querySelectorAll("select")].find(({ value }) => !value);
    wasRun.value = true;
    return empty ? empty.focus() : stepper.player.replay();
  };
  const pieceView = (piece: Piece) => {
    if (typeof piece === "string")
      return tokensOf(piece).map(([text, kind]) => (kind ? <span class={kind}>{text}</span> : text));
    const { key, index, label, options } = piece;
    const blanks = () => link.value[key]?.split(",") ?? [];
    const choose = (value: string) => {
      const values = Array.from(Object.assign(blanks(), { [index]: value }), (blank) => blank ?? "");
      rememberAfresh({ [key]: values.some(Boolean) ? values.join() : "" });
    };
    const value = blanks()[index] ?? "";
    const kind = value ? "blank" : "blank is-empty";
    return <Choice class={kind} aria-label={label} options={[["", "?"], ...options]} value={value} onChoose={choose} />;
  };
  return (
    <div class="run write" aria-busy={live.isStale}>
      <Mounted node={stepper.stage} />
      <section class="panel code-panel" aria-label={say.yourProgram}>
        <div class="row bench">
          {modes}
          <CodeChoice codes={codes} />
        </div>
        <Faint lines={[note]} />
        <Scroller label={say.yourProgram}>
          <ol ref={list} class="code">
            {lines.map((pieces) => (
              <li style={{ "--indent": indentOf(pieces[0] as string) }}>
                <code>{pieces.map(pieceView)}</code>
              </li>
            ))}
          </ol>
        </Scroller>
        <Launch
          onRun={run}
          outcome={wasRun.value && !isComplete ? { tone: "bad", words: frame.progress } : frame.ending}
        />
        {frame.ending && <Offers offers={answer.offers} />}
      </section>
      <Mounted node={stepper.settings} />
      <Mounted node={stepper.stack} />
    </div>
  );
}
