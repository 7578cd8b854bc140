// One file in full: its diagnosis, and the replay of its moves.

import { useLayoutEffect, useMemo } from "preact/hooks";

import { Mounted } from "../../components/controls.tsx";
import { Document } from "../../components/Document.tsx";
import { Offers } from "../../components/Offers.tsx";
import { placeOf, useStepper } from "../../components/running.tsx";
import { useTakenDisks } from "../../components/taken.ts";
import { engine } from "../../engine/engine.ts";
import { goTo, link, words } from "../../store/store.ts";
import { type Checked, type Effect, type Motion, type Replayed, phrase } from "../../views.ts";

export function Verdict({ checked, onReading }: { checked: Checked; onReading?(effect: Effect["is"]): void }) {
  const [{ file, document: blocks, offers, takenDisks, replay, opening }, say] = [checked, words.value];
  useTakenDisks(takenDisks);
  return (
    <div class={replay ? "verdicts has-replay" : "verdicts"}>
      <section class="panel diagnosis" aria-label={say.verdict}>
        <h2 class="faint">{file}</h2>
        {takenDisks && <p class="taken">{phrase(say.sizeWasTaken, { disks: takenDisks })}</p>}
        {opening && (
          <div class="row">
            <button type="button" class="primary" onClick={() => goTo("write", opening)}>
              {say.stepThrough}
            </button>
          </div>
        )}
        <Document blocks={blocks} />
        <Offers offers={offers} onReading={onReading} />
      </section>
      {replay && <Replay replay={replay} />}
    </div>
  );
}

/** Its place is not in the link, since the list is not. */
function Replay({ replay }: { replay: Replayed }) {
  const { answer, act } = useMemo(() => {
    const [opened, { layout, tape }] = [{ ...replay, grain: "move" as const }, replay];
    let place = placeOf(replay);
    const travel = async (motion: Motion) => {
      const frame = await engine.ask({ lang: link.peek().lang, ...place }, { for: "replay", tape, motion });
      place = placeOf({ frame });
      return { layout, frame, grain: opened.grain };
    };
    return { answer: opened, act: travel };
  }, [replay]);
  const stepper = useStepper({ answer, act }, ["move"]);
  useLayoutEffect(() => stepper.player.pause(), [replay]);
  return (
    <>
      <Mounted node={stepper.stage} />
      <Mounted node={stepper.settings} />
    </>
  );
}
