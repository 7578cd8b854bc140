// The link in the address bar, and the entries of the history.

import type { Keys } from "../views.ts";
import { SHARED_KEYS, only } from "./keys.ts";

/** What the page notes on an entry of the history that it has shown. A link that is opened anew has no such note. */
export interface Visit {
  draft: number;
}

/** Browsers refuse more than about three changes of address a second, if they keep coming. */
const LEAST_INTERVAL = 350;

/** Quick steps by hand are written at once, up to so many in a row. */
const BURST = 12;

/** Far more than Write runs. A browser could not open the address of a much longer one. */
const MOST_PROGRAM_LENGTH = 300_000;

/** When the address could be written again if there were no burst. */
let freeAt = 0;
let timer = 0;

/** As it was last read or written. Back changes the address a moment before the page is told. */
let known = "";

/** The change of the entry that waits for its time. */
let unwritten: (() => void) | undefined;

export function readAddress(): { link: Keys; visit: Visit | null; isProgramBroken: boolean } {
  clearTimeout(timer);
  [known, unwritten] = [location.hash, undefined];
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  const last = pairs.at(-1);
  if (last) last[1] = withoutFullStop(last[1]);
  const { program: text = "", length, ...link } = Object.fromEntries(pairs);
  const program = text.length < Number(length) ? undefined : decoded(text);
  return { link: { ...link, program }, visit: history.state as Visit | null, isProgramBroken: program === undefined };
}

/** A link often ends a sentence. `5..` is a range, and a template may end as it likes. */
function withoutFullStop(value: string) {
  return /\{|^[^.]*\.\.$/.test(value) ? value : value.replace(/[.。]$/, "");
}

export function queryOf({ program, ...link }: Keys): string {
  const pairs: Record<string, string> = { ...only(link, SHARED_KEYS), ...link };
  if (program && program.length <= MOST_PROGRAM_LENGTH) {
    // Chat programs cut a long link, so all else comes before the program, with its length. They also leave out a
    // last `-` or `_`, so `mode`, which a program implies, comes after it.
    delete pairs.mode;
    const text = encoded(program);
    Object.assign(pairs, { length: `${text.length}`, program: text, mode: link.mode ?? "own" });
  }
  return new URLSearchParams(pairs).toString().replace(/%2C|%2F/g, decodeURIComponent);
}

/** Changes the entry of the history that is shown. */
export function replaceAddress(link: Keys, visit: Visit) {
  clearTimeout(timer);
  unwritten = () => write(link, visit, "replaceState");
  const wait = freeAt - performance.now() - BURST * LEAST_INTERVAL;
  if (wait <= 0) unwritten();
  else timer = window.setTimeout(unwritten, wait);
}

/** Adds an entry, so that Back undoes the change. */
export function pushAddress(link: Keys, visit: Visit) {
  unwritten?.();
  write(link, visit, "pushState");
}

function write(link: Keys, visit: Visit, how: "pushState" | "replaceState") {
  const query = queryOf(link);
  clearTimeout(timer);
  unwritten = undefined;
  const isWritten = query === known.slice(1) && (history.state as Visit | null)?.draft === visit.draft;
  if (location.hash !== known || isWritten) return;
  freeAt = Math.max(freeAt, performance.now()) + LEAST_INTERVAL;
  history[how](visit, "", `#${query}`);
  known = location.hash;
}

/** As UTF-8 in base64url: half as long as with percent signs, and nothing in it ends a link in a message. */
function encoded(text: string) {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing if it is damaged. */
function decoded(text: string) {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
