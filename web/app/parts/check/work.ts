// What was handed to Check, and its verdict. It stays while the puzzle, the language or the part changes.

import { computed, signal } from "@preact/signals";

import { type NamedFile, bytesOf } from "../../components/drops.ts";
import { engine } from "../../engine/engine.ts";
import { useWork } from "../../store/answers.ts";
import { kept } from "../../store/kept.ts";
import { SHARED_KEYS, only } from "../../store/keys.ts";
import { link, messageOf, page, words } from "../../store/store.ts";
import type { Reading } from "../../views.ts";

/** Milliseconds without a change, after which a text that is being typed is checked. */
const TYPING_PAUSE = 250;

/** A file's bytes, or why there are none. */
type Item = { name: string } & ({ bytes: Uint8Array } | { why: string });

export const PLAIN_READING: Reading = { isProse: false, isAnswerOnly: false, isLargestFirst: false, format: "" };

export const pasted = kept("pasted", "");
export const reading = kept("reading", PLAIN_READING);

/** It is checked in the place of the pasted text, until that changes. */
const file = signal<Item | null>(null);

export const item = computed(
  (): Item | null =>
    file.value ?? (pasted.value.trim() ? { name: "", bytes: new TextEncoder().encode(pasted.value) } : null),
);

let typedAt = -Infinity;

export function paste(text: string) {
  typedAt = performance.now();
  [pasted.value, file.value] = [text, null];
}

export function setReading(changes: Partial<Reading>) {
  reading.value = { ...reading.peek(), ...changes };
}

export async function openFile({ path: name, file: given }: NamedFile) {
  file.value = await bytesOf(given, page.peek().mostFileBytes).then(
    (bytes) => ({ name, bytes }),
    (error: unknown) => ({ name, why: messageOf(error) }),
  );
}

export function useVerdict() {
  const [keys, wanted] = [only(link.value, SHARED_KEYS), item.value];
  const judge = async (abort: AbortSignal) => {
    if (!wanted) return null;
    const [unread, bytes] = "why" in wanted ? [wanted.why, undefined] : [null, wanted.bytes];
    const ask = { for: "checked", file: wanted.name || words.peek().pasted, unread, reading: reading.peek() } as const;
    return engine.ask(keys, ask, { signal: abort, bytes });
  };
  return useWork(
    judge,
    [JSON.stringify([keys, reading.value]), wanted],
    () => typedAt + TYPING_PAUSE - performance.now(),
  );
}
