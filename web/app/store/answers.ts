// Hooks by which a part follows the link. An answer stays on the screen until the next has come.

import { batch, signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { type AnswerTo, Interruption, engine } from "../engine/engine.ts";
import type { Ask, Key, Keys } from "../views.ts";
import { SHARED_KEYS, only } from "./keys.ts";
import { link, messageOf, page, remember } from "./store.ts";
import { type TurnTerms, inTurn } from "./turns.ts";

export interface Followed<Answer> {
  answer?: Answer;
  problem?: string;
  /** Whether the problem is only that the work was stopped. */
  wasStopped?: boolean;
  /** Whether it is still that of an earlier link. */
  isStale: boolean;
}

type Held<Answer> = Omit<Followed<Answer>, "isStale"> & { question: string };

/** Counts how often work that was stopped has been asked for again. */
export const retries = signal(0);

export function retry() {
  retries.value++;
}

function failure(error: unknown) {
  return { problem: messageOf(error), wasStopped: error instanceof Interruption };
}

/** Asks at once, or after a pause in the typing, unless the answer is already held. */
function useHeld<Asked extends Ask, More>(keys: Keys, ask: Asked, pause: () => number = () => 0) {
  const held = useSignal<Held<AnswerTo<Asked>> & Partial<More>>({ question: "" } as never);
  const question = JSON.stringify([keys, ask]);
  const hold = (outcome: object, answered: string) => (held.value = { ...outcome, question: answered } as never);
  useLayoutEffect(() => {
    const isKnown = () => held.peek().question === question && !held.peek().wasStopped;
    if (isKnown()) return;
    const controller = new AbortController();
    const take = (outcome: object) => controller.signal.aborted || isKnown() || hold(outcome, question);
    const send = () =>
      engine.ask(keys, ask, { signal: controller.signal }).then(
        (answer) => take({ answer }),
        (error: unknown) => take(failure(error)),
      );
    const wait = pause();
    const timer = wait ? setTimeout(send, wait) : void send();
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question, retries.value]);
  return { ...held.value, isStale: held.value.question !== question, hold };
}

/** The answer for the link's puzzle and these of the part's own keys. */
export function useAnswer<Asked extends Ask>(ask: Asked, keys: Key[] = []): Followed<AnswerTo<Asked>> {
  return useHeld(only(link.value, [...SHARED_KEYS, ...keys]), ask);
}

/** The outcome of work that takes more than the link. It is done anew when an input changes, after any pause. */
export function useWork<Answer>(
  work: (signal: AbortSignal) => Promise<Answer>,
  inputs: unknown[],
  pause: () => number = () => 0,
): Followed<Answer> {
  const held = useSignal<Omit<Followed<Answer>, "isStale"> & { inputs?: unknown[] }>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const take = (outcome: object) => controller.signal.aborted || (held.value = { ...outcome, inputs });
    const begin = () =>
      work(controller.signal).then(
        (answer) => take({ answer }),
        (error: unknown) => take(failure(error)),
      );
    const timer = setTimeout(begin, pause());
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [...inputs, retries.value]);
  return {
    ...held.value,
    isStale: inputs.some((input, index) => input !== held.value.inputs?.[index]) || !held.value.inputs,
  };
}

/** Asks once all that was done before has taken effect. */
export function askInTurn<Asked extends Ask>(ask: Asked) {
  return inTurn((abort) => engine.ask(link.peek(), ask, { signal: abort }), { mayYield: true });
}

/** Gives an action that waits until all that was done before has taken effect, and its answer is on the screen. */
export function useWhenFresh<Answer>({ answer, isStale }: Followed<Answer>, act: (answer: Answer) => unknown) {
  const isDue = useSignal(false);
  const isReady = isDue.value && !isStale;
  useEffect(() => {
    if (!isReady) return;
    isDue.value = false;
    if (answer) act(answer);
  }, [isReady]);
  return () => void inTurn(async () => (isDue.value = true));
}

export interface Live<Input, Answer> extends Followed<Answer> {
  /** What led to the answer; nothing if the link did. */
  input?: Input;
  /** Whether some input still waits for its answer. */
  isBehind(): boolean;
  /** Resolves to nothing if the input was dropped, and rejects if it is refused. */
  act(input: Input, terms: TurnTerms): Promise<Answer | undefined>;
}

/** For a part in which an input leads from one link to the next, as a move or a step does. */
export function useLive<Input, Asked extends Ask>(
  askFor: (input: Input | null) => Asked,
  progressOf: (answer: AnswerTo<Asked>) => Keys,
  pause?: () => number,
): Live<Input, AnswerTo<Asked>> {
  const followed = useHeld<Asked, { input: Input }>(link.value, askFor(null), pause);
  const [{ part }, waiting] = [page.peek(), useRef(0)];
  const act = (input: Input, terms: TurnTerms) => {
    const task = async (abort: AbortSignal) => {
      const before = link.peek();
      if (page.peek().part !== part) return undefined;
      const answer = await engine.ask(before, askFor(input), { signal: abort });
      // What was typed or chosen meanwhile must count.
      if (link.peek() !== before) return task(abort);
      batch(() => {
        remember(progressOf(answer));
        followed.hold({ answer, input }, JSON.stringify([link.peek(), askFor(null)]));
      });
      return answer;
    };
    waiting.current++;
    return inTurn<AnswerTo<Asked> | undefined>(task, terms).finally(() => waiting.current--);
  };
  return { ...followed, isBehind: () => waiting.current > 0, act };
}
