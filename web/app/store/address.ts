// The link in the address bar.

import type { Keys } from "../views.ts";
import { kept } from "./kept.ts";
import { SHARED_KEYS, only } from "./keys.ts";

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

/** A link that waits to be written over an address. A reload must not lose it. */
const unwritten = kept<{ over: string; link: Keys } | null>("unwritten", null);

export function readAddress(): { link: Keys; isProgramBroken: boolean } {
  clearTimeout(timer);
  known = location.hash;
  const waiting = unwritten.peek();
  unwritten.value = null;
  if (waiting?.over === location.hash) return { link: waiting.link, isProgramBroken: false };
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  const last = pairs.at(-1);
  if (last) last[1] = withoutFullStop(last[1]);
  const link: Keys = Object.fromEntries(pairs);
  try {
    return { link: { ...link, program: link.program && decoded(link.program) }, isProgramBroken: false };
  } catch {
    return { link: { ...link, program: undefined }, isProgramBroken: true };
  }
}

/** A link often ends a sentence. `5..` is a range, and a template may end as it likes. */
function withoutFullStop(value: string) {
  return /\{|^[^.]*\.\.$/.test(value) ? value : value.replace(/[.。]$/, "");
}

export function queryOf(link: Keys): string {
  // The program comes early, so that the link does not end in a `-` or `_`, which chat programs leave out.
  const ordered = { ...only(link, [...SHARED_KEYS, "program"]), ...link };
  if (ordered.program && ordered.program.length > MOST_PROGRAM_LENGTH) delete ordered.program;
  if (ordered.program) ordered.program = encoded(ordered.program);
  return new URLSearchParams(ordered as Record<string, string>).toString().replace(/%2C|%2F/g, decodeURIComponent);
}

/** Changes the entry of the history that is shown. */
export function replaceAddress(link: Keys) {
  clearTimeout(timer);
  const wait = freeAt - performance.now() - BURST * LEAST_INTERVAL;
  if (wait <= 0) return write(link, "replaceState");
  unwritten.value = { over: known, link };
  timer = window.setTimeout(() => write(link, "replaceState"), wait);
}

/** Adds an entry, so that Back undoes the change. */
export function pushAddress(link: Keys) {
  const waiting = unwritten.peek();
  if (waiting) write(waiting.link, "replaceState");
  write(link, "pushState");
}

function write(link: Keys, how: "pushState" | "replaceState") {
  const query = queryOf(link);
  clearTimeout(timer);
  unwritten.value = null;
  if (location.hash !== known || query === known.slice(1)) return;
  freeAt = Math.max(freeAt, performance.now()) + LEAST_INTERVAL;
  history[how](null, "", `#${query}`);
  known = location.hash;
}

/** As UTF-8 in base64url: half as long as with percent signs, and nothing in it ends a link in a message. */
function encoded(text: string) {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decoded(text: string) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
}
