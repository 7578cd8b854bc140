// The one store: the link, and what Rust says of it. The address and the history follow from it.

import { batch, computed, signal } from "@preact/signals";

import { Interruption, engine } from "../engine/engine.ts";
import type { Change, Keys, Page, Part, Words } from "../views.ts";
import { pushAddress, readAddress, replaceAddress } from "./address.ts";
import { kept } from "./kept.ts";
import { SHARED_KEYS, changed, only, progressKeys, without } from "./keys.ts";
import { shelve, shelved } from "./shelf.ts";
import { dropTurns, inTurn } from "./turns.ts";

/** Its puzzle can always be read. */
export const link = signal<Keys>({});

/** Both are set before any component reads them. */
export const page = signal(undefined as unknown as Page);
export const words = signal(undefined as unknown as Words);

/** A class has an assignment of its own, in the place of the puzzle. */
export const isMarkingClass = computed(
  () => page.value?.part === "check" && link.value.mode?.toLowerCase() === "class",
);

export const warning = signal<string | null>(null);

/** Steps a second, in every part. */
export const speed = kept("speed", 2);

/** The size that a part took from a text or a program, in the place of the puzzle's. */
export const takenDisks = signal<number | null>(null);

export function messageOf(error: unknown): string {
  return error instanceof Interruption ? words.peek()[error.message] : (error as Error).message;
}

function speak({ languageTag, words: spoken }: Page) {
  if (words.peek() && document.documentElement.lang === languageTag) return;
  document.documentElement.lang = languageTag;
  words.value = spoken;
}

/** So that a first link that takes long to open can be stopped. */
export async function learnWords() {
  const lang = new URLSearchParams(location.hash.slice(1)).get("lang") ?? "";
  speak(await engine.ask({ lang }, { for: "page", isForeign: true }, { isPressing: true }));
}

function show(opened: Page, keys: Keys, write: (link: Keys) => void) {
  batch(() => {
    speak(opened);
    page.value = opened;
    link.value = keys;
  });
  document.title = `${opened.words[`part_${opened.part}`]} · ${opened.title}`;
  write(keys);
}

function putAway() {
  if (page.peek()) shelve(page.peek(), link.peek());
}

/** Resolves to whether it was done. If not, the page stays as it was, and says why. */
async function navigate(task: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
  warning.value = null;
  try {
    return (await inTurn((signal) => task(signal).then(() => true), { needsDraft: false })) ?? false;
  } catch (error) {
    warning.value = messageOf(error);
    return false;
  }
}

/** Opens as much of the address as can be read. */
export function followAddress() {
  const { link: wanted, isProgramBroken } = readAddress();
  dropTurns();
  void navigate(async (signal) => {
    const open = (keys: Keys) => engine.ask(keys, { for: "page", isForeign: true }, { signal, isPressing: true });
    // If finding the link's step was stopped, the rest of it still opens.
    const opened = await open(wanted).catch(() => open(only(wanted, SHARED_KEYS)));
    putAway();
    show(opened, opened.link, replaceAddress);
    warning.value = isProgramBroken ? opened.words.brokenProgram : opened.warning;
  });
}

/** Goes to a part as it was left, and then changes these keys. Back undoes it. */
export function goTo(part: Part, changes: Keys = {}) {
  return navigate(async (signal) => {
    const shared = changed(only(link.peek(), SHARED_KEYS), { ...only(changes, SHARED_KEYS), part });
    const opened = await engine.ask(shared, { for: "page", isForeign: false }, { signal, isPressing: true });
    if (part === page.peek().part && !Object.keys(changes).length) return;
    putAway();
    show(opened, changed({ ...shared, ...shelved(part, opened.identity) }, changes), pushAddress);
  });
}

export function switchLanguage() {
  return navigate(async (signal) => {
    const lang = page.peek().languageTag === "en" ? "zh" : "en";
    const shared = { ...only(link.peek(), SHARED_KEYS), lang };
    const opened = await engine.ask(shared, { for: "page", isForeign: false }, { signal, isPressing: true });
    show(opened, { ...link.peek(), lang }, replaceAddress);
  });
}

/** Changes the puzzle, or the quiz's number. Back undoes it, and so does changing it back. */
export function change(wanted: Change) {
  return navigate(async (signal) => {
    const taken = wanted.of === "oneDisk" && takenDisks.peek();
    const before = { ...only(link.peek(), [...SHARED_KEYS, "seed"]), ...(taken && { start: `${taken}` }) };
    const opened = await engine.ask(before, { for: "change", change: wanted }, { signal, isPressing: true });
    putAway();
    // A program's own size gives way to one that is set.
    const isResized = wanted.of !== "keys" || "start" in wanted.keys;
    const own = without(shelved(opened.part, opened.identity), isResized ? ["seed", "size"] : ["seed"]);
    show(opened, { ...own, ...opened.link }, pushAddress);
  });
}

/** Notes a part's own keys, at once and in the same entry of the history. */
export function remember(changes: Keys) {
  link.value = changed(link.peek(), changes);
  replaceAddress(link.peek());
}

/** The same for a change after which the place in a run means nothing. */
export function rememberAfresh(changes: Keys) {
  remember({ ...Object.fromEntries(progressKeys(page.peek().part).map((key) => [key, ""])), ...changes });
}
