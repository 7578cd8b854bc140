// All that a person does takes its turn, so that each action builds on the one before, however slow the engine is.

import { signal as reactive } from "@preact/signals";

import { PATIENCE } from "../engine/engine.ts";
import { warning } from "./warning.ts";

export interface TurnTerms {
  /** Whether it is dropped if it keeps a later one waiting, as a search for a hint is. */
  mayYield?: boolean;
  /** Whether it is dropped if what was being typed is refused. */
  needsDraft?: boolean;
  /** The playback of which it is a step. That belongs to the run that is shown when its first step is taken. */
  playback?: AbortController;
}

interface Turn extends TurnTerms {
  controller: AbortController;
}

let last: Promise<unknown> = Promise.resolve();
const turns = new Set<Turn>();

let playing: AbortController | undefined;

export const isBusy = reactive(false);

/** Commits what is being typed in a box. It resolves to false if that is refused. */
let draft: (() => unknown) | null = null;

/** Makes the next action commit a box first: a tap on a button need not take the focus from it. */
export function holdDraft(commit: () => unknown) {
  if (draft !== commit) void commitDraft();
  draft = commit;
}

/** With `commit`, only if that is still the box that is being typed in. */
export async function commitDraft(commit = draft): Promise<boolean> {
  if (commit !== draft) return true;
  draft = null;
  return (await commit?.()) !== false;
}

/** Resolves to nothing if the task was dropped. */
export function inTurn<Value>(
  task: (signal: AbortSignal) => Promise<Value>,
  { mayYield = false, needsDraft = true, playback }: TurnTerms = {},
): Promise<Value | undefined> {
  // The clock is nobody's action, and must not take a number that is half typed.
  const isByClock = playback !== undefined && playback === playing;
  if (!isByClock) warning.value = null;
  const isCommitted = isByClock || commitDraft();
  for (const earlier of turns) if (earlier.mayYield) setTimeout(() => earlier.controller.abort(), PATIENCE);
  const turn = { controller: new AbortController(), mayYield, playback };
  const { signal } = turn.controller;
  turns.add(turn);
  isBusy.value = true;
  const result = last
    .then(async () => {
      if ((!(await isCommitted) && needsDraft) || signal.aborted) return undefined;
      playing = playback ?? playing;
      return task(signal);
    })
    .catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)))
    .finally(() => {
      turns.delete(turn);
      isBusy.value = turns.size > 0;
    });
  last = result.catch(() => {});
  return result;
}

/** Ends the playback of a run that is no longer shown. */
export function endRun() {
  for (const { controller, playback } of turns) if (playing && playback === playing) controller.abort();
  playing?.abort();
}

/** They were meant for a link that is no longer shown, and so was what is being typed. */
export function dropTurns() {
  void commitDraft();
  for (const { controller } of turns) controller.abort();
}
