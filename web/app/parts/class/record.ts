// The class and all that the teacher has set. It stays in this browser, on this machine, until it is cleared.

import { batch, signal } from "@preact/signals";
import { delMany, getMany, setMany } from "idb-keyval";

import { words } from "../../store/store.ts";
import { warning } from "../../store/warning.ts";
import type { ByHand, Keys, Member } from "../../views.ts";

/** A later version must open this one whole. docs/browser.md has its shape. */
const VERSION = 1;

/** The files have a key of their own, so that a score is saved without them. */
const [SETTINGS, MEMBERS] = ["hanoi.class", "hanoi.class.members"];

export interface Settings {
  assignment: Keys;
  /** By the path of a student's first program. */
  byHand: Record<string, ByHand>;
  roster: { file: string; text: string } | null;
  isHintsOnly: boolean;
}

const BLANK: Settings = { assignment: {}, byHand: {}, roster: null, isHintsOnly: false };

export const settings = signal(BLANK);
export const members = signal<Member[]>([]);
export const isLoaded = signal(false);

/** Another tab may show the same class, and must not write an older one over it. */
const otherTabs = new BroadcastChannel(SETTINGS);
otherTabs.addEventListener("message", () => void (loading &&= read()));

let loading: Promise<void> | undefined;
let isOfLaterVersion = false;

async function read() {
  const [stored, files] = await getMany([SETTINGS, MEMBERS]).catch(() => []);
  isOfLaterVersion = stored?.version > VERSION;
  batch(() => {
    if (!isOfLaterVersion) [settings.value, members.value] = [{ ...BLANK, ...stored?.settings }, files ?? []];
    isLoaded.value = true;
  });
}

export function load() {
  return (loading ??= read());
}

async function write(change: () => Promise<void>) {
  if (isOfLaterVersion) return void (warning.value = words.peek().keptByLater);
  try {
    await change();
    // oxlint-disable-next-line require-post-message-target-origin -- a channel has no target
    otherTabs.postMessage(null);
  } catch {
    warning.value = words.peek().notKept;
  }
}

export function set(changes: Partial<Settings>, files?: Member[]) {
  batch(() => {
    settings.value = { ...settings.peek(), ...changes };
    members.value = files ?? members.peek();
  });
  const entries: [string, unknown][] = [[SETTINGS, { version: VERSION, settings: settings.peek() }]];
  return write(() => setMany(files ? [...entries, [MEMBERS, files]] : entries));
}

export function clear() {
  batch(() => ([settings.value, members.value] = [BLANK, []]));
  return write(() => delMany([SETTINGS, MEMBERS]));
}
