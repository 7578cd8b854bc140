// Where the app and the browsers are.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const APP = new URL("../../web/dist/hanoi.html", import.meta.url);

/**
 * @param {string} variable the environment variable that may name it
 * @param {string[]} names what it may be called on the PATH
 */
export function findBrowser(variable, names) {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}
