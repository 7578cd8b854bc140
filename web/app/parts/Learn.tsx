// Learn: the program beside the board, the stack and the tree, and the lesson below them.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { Faint, Icon, Mounted, Panel } from "../components/controls.tsx";
import { Document } from "../components/Document.tsx";
import { Absence, Problem } from "../components/Followed.tsx";
import { CodeChoice, TrustToggle, placeOf, useStepper } from "../components/running.tsx";
import { type Live, useAnswer, useLive } from "../store/answers.ts";
import { page, words } from "../store/store.ts";
import { Code, type Learning, type Motion } from "../views.ts";

export function Learn() {
  const live = useLive((motion: Motion | null) => ({ for: "learning", motion }) as const, placeOf);
  return live.answer ? <Classroom live={live} answer={live.answer} /> : <Absence of={live} />;
}

function Classroom({ live, answer }: { live: Live<Motion, Learning>; answer: Learning }) {
  const [{ lines, codes, grains, frame }, say] = [answer, words.value];
  const stepper = useStepper({ ...live, answer }, grains);
  const heading = codes.length ? say.program : say.algorithm;
  const code = useMemo(() => new Code(lines, heading), [lines.join("\n"), heading]);
  useLayoutEffect(() => code.light(frame), [code, frame]);
  const [lesson, lessonPanel] = [useAnswer({ for: "lesson" }), useRef<HTMLElement>(null)];
  const toLesson = () => {
    lessonPanel.current?.scrollIntoView();
    lessonPanel.current?.focus({ preventScroll: true });
  };
  return (
    <div aria-busy={live.isStale || lesson.isStale}>
      <div class={answer.isTrusting ? "run is-trusting" : "run"}>
        <Mounted node={stepper.stage} />
        <Panel kind="code-panel" heading={heading}>
          <div class="corner">
            <button type="button" onClick={toLesson}>
              {say.lesson}
              <Icon name="down" />
            </button>
            <CodeChoice codes={codes} />
          </div>
          <Faint lines={page.value.terms} />
          <Mounted node={code.root} />
          <TrustToggle {...answer} />
        </Panel>
        <Mounted node={stepper.settings} />
        <Mounted node={stepper.stack} />
        {!answer.isTrusting && <Mounted node={stepper.tree} />}
      </div>
      <section ref={lessonPanel} class="panel lesson" aria-label={say.lesson} tabIndex={-1}>
        <h2>{say.lesson}</h2>
        {lesson.answer ? <Document blocks={lesson.answer} /> : <Problem of={lesson} />}
      </section>
    </div>
  );
}
