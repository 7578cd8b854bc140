// Learn: the plan in three jumps; the program beside the board, the stack and the tree; and the lesson.

import { useLayoutEffect, useMemo } from "preact/hooks";

import { Faint, Mounted } from "../components/controls.tsx";
import { Document } from "../components/Document.tsx";
import { Absence, Problem } from "../components/Followed.tsx";
import { Modes } from "../components/Modes.tsx";
import { CodeChoice, placeOf, useStepper } from "../components/running.tsx";
import { ToTextbook } from "../components/ToTextbook.tsx";
import { type Live, useAnswer, useLive } from "../store/answers.ts";
import { LEARN_ROOMS, isLesson } from "../store/keys.ts";
import { goTo, link, page, words } from "../store/store.ts";
import { Code, type Learning, type Motion } from "../views.ts";

type Way = keyof typeof LEARN_ROOMS;

export function Learn() {
  return isLesson(link.value) ? <Lesson /> : <Stepping />;
}

function Ways({ shown }: { shown: Way }) {
  const ways = (Object.keys(LEARN_ROOMS) as Way[]).filter((way) => way !== "plan" || !page.value.toTextbook);
  return (
    <Modes
      label={words.value.waysToLearn}
      modes={ways.map((way) => [way, words.value[`mode_${way}`]])}
      shown={shown}
      onChoose={(way) => goTo("learn", LEARN_ROOMS[way])}
    />
  );
}

function Lesson() {
  const lesson = useAnswer({ for: "lesson" });
  return (
    <section class="panel lesson" aria-label={words.value.mode_lesson} aria-busy={lesson.isStale}>
      <h2 class="unseen">{words.value.mode_lesson}</h2>
      <div class="row bench">
        <Ways shown="lesson" />
        <ToTextbook />
      </div>
      {lesson.answer ? <Document blocks={lesson.answer} /> : <Problem of={lesson} />}
    </section>
  );
}

function Stepping() {
  const live = useLive((motion: Motion | null) => ({ for: "learning", motion }) as const, placeOf);
  return live.answer ? <Classroom live={live} answer={live.answer} /> : <Absence of={live} />;
}

function Classroom({ live, answer }: { live: Live<Motion, Learning>; answer: Learning }) {
  const [{ lines, codes, grains, frame, isTrusting }, say] = [answer, words.value];
  const stepper = useStepper({ ...live, answer }, grains);
  const heading = codes.length ? say.program : say.algorithm;
  const code = useMemo(() => new Code(lines, heading), [lines.join("\n"), heading]);
  useLayoutEffect(() => code.light(frame), [code, frame]);
  return (
    <div class={isTrusting ? "run is-trusting" : "run"} aria-busy={live.isStale}>
      <Mounted node={stepper.stage} />
      <section class="panel code-panel" aria-label={heading}>
        <div class="row bench">
          <Ways shown={isTrusting ? "plan" : "steps"} />
          <CodeChoice codes={codes} />
          <ToTextbook />
        </div>
        <Faint lines={page.value.terms} />
        <Mounted node={code.root} />
      </section>
      <Mounted node={stepper.settings} />
      <Mounted node={stepper.stack} />
      {!isTrusting && <Mounted node={stepper.tree} />}
    </div>
  );
}
