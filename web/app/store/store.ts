// The one store: the link, and what Rust says of it. The address and the history follow from it.

import { batch, computed, signal } from "@preact/signals";

import { Interruption, engine } from "../engine/engine.ts";
import type { Change, Keys, Page, Part, Words } from "../views.ts";
import { pushAddress, readAddress, replaceAddress } from "./address.ts";
import { kept } from "./kept.ts";
import { ROOM_KEYS, SHARED_KEYS, changed, isOwnProgram, only, progressKeys, without } from "./keys.ts";
import { draft, roomIn, shelve, shelveWritten, unshelve } from "./shelf.ts";
import { dropTurns, endRun, inTurn } from "./turns.ts";
import { warning } from "./warning.ts";

/** Its puzzle can always be read. */
export const link = signal<Keys>({});

/** Both are set before any component reads them. */
export const page = signal(undefined as unknown as Page);
export const words = signal(undefined as unknown as Words);

/** A class has an assignment of its own, in the place of the puzzle. */
export const isMarkingClass = computed(
  () => page.value?.part === "check" && link.value.mode?.toLowerCase() === "class",
);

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

function setLink(keys: Keys, write: typeof replaceAddress) {
  link.value = keys;
  shelve(page.peek(), keys);
  write(keys, { draft: draft.peek() });
}

function show(opened: Page, keys: Keys, write: typeof replaceAddress) {
  endRun();
  batch(() => {
    speak(opened);
    page.value = opened;
    setLink(keys, write);
  });
  document.title = `${opened.words[`part_${opened.part}`]} · ${opened.title}`;
}

/** Resolves to whether it was done. If not, the page stays as it was, and says why. */
async function navigate(task: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
  try {
    return (await inTurn((signal) => task(signal).then(() => true), { needsDraft: false })) ?? false;
  } catch (error) {
    warning.value = messageOf(error);
    return false;
  }
}

/** Goes back to a place in the history as it was left, or opens as much of a new link as can be read. */
export function followAddress() {
  const { link: written, visit, isProgramBroken } = readAddress();
  dropTurns();
  void navigate(async (signal) => {
    const open = (keys: Keys) => engine.ask(keys, { for: "page", isForeign: true }, { signal, isPressing: true });
    if (visit) {
      const { lang, code } = page.peek() ? link.peek() : written;
      const opened = await open(changed(only(written, [...SHARED_KEYS, ...ROOM_KEYS]), { lang, code }));
      if (opened.part === "write") draft.value = visit.draft;
      return show(opened, unshelve(opened, opened.link, written), replaceAddress);
    }
    const wanted = changed(written, isProgramBroken ? { mode: "own", step: "", event: "" } : {});
    // If finding the link's step was stopped, the rest of it still opens.
    const opened = await open(wanted).catch(() => open(only(wanted, SHARED_KEYS)));
    const isOwn = opened.part === "write" && isOwnProgram(opened.link);
    if (isOwn || opened.link.program) draft.value = Date.now();
    if (opened.part === "write") shelveWritten(opened.link);
    show(opened, changed(opened.link, isOwn ? { mode: "own" } : {}), replaceAddress);
    warning.value = isProgramBroken ? opened.words.brokenProgram : opened.warning;
  });
}

/** Goes to a part as it was left, and then changes these keys. Back undoes it. */
export function goTo(part: Part, changes: Keys = {}) {
  return navigate(async (signal) => {
    const shared = only(changed(link.peek(), { ...changes, part }), SHARED_KEYS);
    const opened = await engine.ask(shared, { for: "page", isForeign: false }, { signal, isPressing: true });
    if (part === page.peek().part && !Object.keys(changes).length) return;
    if ("program" in changes) draft.value = Date.now();
    const place = changed({ ...shared, ...roomIn(part) }, changes);
    show(opened, changed(unshelve(opened, place), changes), pushAddress);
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

/**
 * Changes the puzzle, or the quiz's number. Back undoes it, and so does changing it back. `amend` may change what was
 * left there.
 */
export function change(wanted: Change, amend?: (keys: Keys, signal: AbortSignal) => Promise<Keys>) {
  return navigate(async (signal) => {
    const taken = wanted.of === "oneDisk" && takenDisks.peek();
    const before = { ...only(link.peek(), [...SHARED_KEYS, "seed"]), ...(taken && { start: `${taken}` }) };
    const opened = await engine.ask(before, { for: "change", change: wanted }, { signal, isPressing: true });
    const left = unshelve(opened, { ...without(roomIn(opened.part), ["seed"]), ...opened.link });
    // A program's own size gives way to one that is set.
    const isResized = wanted.of !== "keys" || "start" in wanted.keys;
    const keys = without(left, isResized ? ["size"] : []);
    show(opened, amend ? await amend(keys, signal) : keys, pushAddress);
  });
}

/** Notes a part's own keys, at once and in the same entry of the history. */
export function remember(changes: Keys) {
  setLink(changed(link.peek(), changes), replaceAddress);
}

/** The same for a change that makes it another run. */
export function rememberAfresh(changes: Keys) {
  endRun();
  remember({ ...Object.fromEntries(progressKeys(page.peek().part).map((key) => [key, ""])), ...changes });
}
