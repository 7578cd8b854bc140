// The link in the address bar. Rust knows what its keys mean.

/** @import { Changes, Link } from "./requests.d.ts" */

/** Browsers refuse more than about three changes of address a second, if they keep coming. */
const LEAST_INTERVAL = 350;

/** Quick steps by hand are written at once, up to so many in a row. */
const BURST = 12;

/** When the address could be written again if there were no burst. */
let freeAt = 0;
let timer = 0;

/** @returns {Link} */
export function readAddress() {
  clearTimeout(timer);
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/**
 * @param {Link} link
 * @param {boolean} isNewEntry whether the Back button should undo it
 */
export function writeAddress(link, isNewEntry = false) {
  const query = new URLSearchParams(link).toString().replace(/%2C|%2F/g, decodeURIComponent);
  const write = () => {
    freeAt = Math.max(freeAt, performance.now()) + LEAST_INTERVAL;
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${query}`);
  };
  clearTimeout(timer);
  if (query === location.hash.slice(1)) return;
  const wait = freeAt - performance.now() - BURST * LEAST_INTERVAL;
  if (isNewEntry || wait <= 0) write();
  else timer = window.setTimeout(write, wait);
}

/**
 * @param {Link} link
 * @param {Changes} changes
 * @returns {Link}
 */
export function changed(link, changes) {
  return Object.fromEntries(
    Object.entries({ ...link, ...changes }).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  );
}

/**
 * @param {Link} link
 * @param {(key: string) => boolean} isKept
 * @returns {Link}
 */
export function filtered(link, isKept) {
  return Object.fromEntries(Object.entries(link).filter(([key]) => isKept(key)));
}
