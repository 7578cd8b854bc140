// What Learn, Write and Check share: a stepper, which is a plain module, kept in line with the store.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Live } from "../store/answers.ts";
import { link, messageOf, remember, speed, words } from "../store/store.ts";
import { type BoardLayout, type Frame, type Grain, type Keys, type Motion, Stepper, iconButton } from "../views.ts";
import { Choice } from "./controls.tsx";
import { savePicture } from "./keeping.tsx";

export const ALL_GRAINS: Grain[] = ["move", "line", "call", "return"];

export interface Run {
  layout: BoardLayout;
  frame: Frame;
  grain: Grain;
}

export function placeOf({ frame: { step, event } }: { frame: Frame }): Keys {
  return { step: step === "0" ? "" : step, event: event ? `${event}` : "" };
}

/** It lives as long as its component, so that its boxes keep what is typed in them. */
export function useStepper(
  { answer, input, act }: Pick<Live<Motion, Run>, "input" | "act"> & { answer: Run },
  grains: Grain[],
) {
  const shownOf = ({ frame, layout }: Run) => ({ ...frame, layout });
  const latestAct = useRef(act);
  latestAct.current = act;
  const stepper = useMemo(() => {
    const made: Stepper = new Stepper({
      words: { ...words.value, stepExample: words.value.stepOrPower },
      frame: shownOf(answer),
      source: (_from, motion, playback) =>
        latestAct.current(motion, { mayYield: true, playback }).then(
          (run) => run && shownOf(run),
          (error: unknown) => Promise.reject(new Error(messageOf(error))),
        ),
      speed: speed.peek(),
      onSpeed: (chosen) => (speed.value = chosen),
      onGrain: (by) => remember({ by }),
    });
    const savingButton = iconButton("picture", words.value.savePicture, () => {
      const { layout, stacks, what } = made.player.frame;
      void savePicture(layout, stacks, what);
    });
    savingButton.classList.add("snapshot");
    made.stage.append(savingButton);
    return made;
  }, [words.value]);
  useLayoutEffect(() => {
    const alive = new AbortController();
    addEventListener("keydown", (event) => stepper.onKey(event), alive);
    return () => {
      alive.abort();
      stepper.player.pause();
    };
  }, [stepper]);
  useLayoutEffect(() => stepper.offerGrains(grains, answer.grain), [stepper, grains.join(), answer.grain]);
  // The player shows the frames that it asked for itself, with the disk's journey.
  useLayoutEffect(() => void (input || stepper.open(shownOf(answer))), [stepper, answer]);
  return stepper;
}

export function CodeChoice({ codes }: { codes: [string, string][] }) {
  if (!codes.length) return null;
  return (
    <Choice
      id="code"
      aria-label={words.value.codeLanguage}
      options={codes}
      value={link.value.code?.toLowerCase() ?? codes[0][0]}
      onChoose={(code) => remember({ code })}
    />
  );
}
