// Help in steps, so that the student still does the thinking: the line, then why, then the fix.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Said, Scroller } from "../../components/controls.tsx";
import { Problem } from "../../components/Followed.tsx";
import { useAnswer } from "../../store/answers.ts";
import { ASSIGNMENT_KEYS } from "../../store/keys.ts";
import { link, words } from "../../store/store.ts";
import { openProgram } from "./opening.ts";

const STEPS = ["helpWhere", "helpWhy", "helpHow"] as const;

interface HelpProps {
  onLines(lines: number[]): void;
  /** With the size of which the reasons speak. */
  onWhy(disks: number | null): unknown;
}

export function Help(props: HelpProps) {
  const taken = useSignal(0);
  return (
    <div class="help" aria-live="polite">
      {taken.value > 0 && <Findings taken={taken.value} {...props} />}
      {taken.value < STEPS.length && (
        <button type="button" id="help" onClick={() => taken.value++}>
          {words.value[STEPS[taken.value]]}
        </button>
      )}
    </div>
  );
}

function Findings({ taken, onLines, onWhy }: { taken: number } & HelpProps) {
  const followed = useAnswer({ for: "help" }, ["program", "language", ...ASSIGNMENT_KEYS]);
  const [{ answer: help }, apply] = [followed, useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => void (help && taken > 1 && onWhy(help.disks)), [!help, taken > 1]);
  useLayoutEffect(() => {
    onLines(help?.lines ?? []);
    return () => onLines([]);
  }, [help]);
  // The button that was pressed has gone.
  useLayoutEffect(() => apply.current?.focus(), [taken]);
  if (!help) return followed.problem ? <Problem of={followed} /> : <div aria-busy="true" />;
  const { place, reasons, diff, mended, assurance } = help;
  const source = (link.value.program ?? "").split("\n");
  return (
    <>
      {(taken === 1 ? [place] : reasons).map((line) => (
        <p>
          <Said text={line} />
        </p>
      ))}
      {!(taken === STEPS.length && mended) && help.lines.length > 0 && (
        <pre class="diff quoted">
          {help.lines.map((line) => (
            <span data-sign="-">{`${`${line + 1}`.padStart(3)}  ${source[line]?.trim() ?? ""}\n`}</span>
          ))}
        </pre>
      )}
      {taken === STEPS.length && mended && (
        <Scroller label={words.value.helpHow}>
          <pre class="diff">
            {diff.map(([sign, number, text]) => (
              <span data-sign={sign}>{`${sign} ${`${number ?? ""}`.padStart(3)}  ${text}\n`}</span>
            ))}
          </pre>
        </Scroller>
      )}
      {taken === STEPS.length && (
        <div class="row">
          {mended && (
            <button ref={apply} type="button" class="primary" onClick={() => openProgram(mended)}>
              {words.value.applyFix}
            </button>
          )}
          <p class="faint">{assurance}</p>
        </div>
      )}
    </>
  );
}
