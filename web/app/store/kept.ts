// What is too long or too personal for a link, but must outlast a reload. It stays within the browser's tab, since
// the next pupil may use the same computer.

import { type Signal, signal } from "@preact/signals";

/** A later version that changes a shape takes a new name, and so ignores what an open tab still holds. */
const PREFIX = "hanoi.1.";

/** Milliseconds for which a change may go unsaved: a tab that is duplicated, or crashes, is not told before. */
const SAVING_DELAY = 500;

/** A browser may forbid storage or run out of it. The value then lasts as long as the page. */
function tolerating<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function kept<Value>(name: string, initial: Value): Signal<Value> {
  const stored = tolerating(() => JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "") as Value);
  const value = signal(stored ?? initial);
  let timer = 0;
  const save = () => {
    timer = 0;
    tolerating(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(value.peek())));
  };
  value.subscribe(() => (timer ||= window.setTimeout(save, SAVING_DELAY)));
  // A phone may drop a hidden page without a word.
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  return value;
}
