// Whose each key of a link is. Rust knows what they mean.

import type { Key, Keys, Part } from "../views.ts";

export const PUZZLE_KEYS: Key[] = ["start", "pegs", "names", "from", "to", "rules", "costs"];

export const ASSIGNMENT_KEYS = (
  ["task", "pegs", "names", "rules", "to", "disks", "input", "require", "format"] as const
).map((option): Key => `mark-${option}`);

/** These hold in every part. Any other key belongs to the part that is open. */
export const SHARED_KEYS: Key[] = ["part", ...PUZZLE_KEYS, "code", "lang"];

/** Where a person is within a part. */
export const ROOM_KEYS: Key[] = ["mode", "calls", "seed", ...ASSIGNMENT_KEYS];

/** These mean nothing in another puzzle. Calculate's `step` is a question, and may be asked of any. */
export function progressKeys(part: Part): Key[] {
  return part === "calculate" ? [] : ["moves", "step", "event"];
}

/** The change that leads to each of Learn's screens. */
export const LEARN_ROOMS = {
  plan: { mode: "", calls: "trusted" },
  steps: { mode: "", calls: "" },
  lesson: { mode: "lesson" },
};

export function isLesson({ mode }: Keys): boolean {
  return mode?.toLowerCase() === "lesson";
}

/** Whether Write shows a program of one's own, and not the blanks. */
export function isOwnProgram({ mode, program }: Keys): boolean {
  return mode ? mode.toLowerCase() === "own" : Boolean(program);
}

function filtered(link: Keys, isKept: (key: Key, value: string | undefined) => unknown): Keys {
  return Object.fromEntries(Object.entries(link).filter(([key, value]) => isKept(key as Key, value)));
}

export function only(link: Keys, keys: Key[]): Keys {
  return Object.fromEntries(keys.flatMap((key) => (link[key] ? [[key, link[key]]] : [])));
}

export function without(link: Keys, keys: Key[]): Keys {
  return filtered(link, (key) => !keys.includes(key));
}

/** An empty value removes its key. */
export function changed(link: Keys, changes: Keys): Keys {
  return filtered({ ...link, ...changes }, (_, value) => value);
}
