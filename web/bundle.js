// Puts the app's script, style and WebAssembly into one file. web/build runs it last.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const MOST_BYTES = 2_000_000;

/** @param {string} name */
const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @param {string} entry */
function bundled(entry) {
  const target = ["chrome111", "firefox113", "safari16.4"];
  const options = { entryPoints: [path(entry)], bundle: true, minify: true, target };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

/** @type {Record<string, string>} */
const fields = {
  style: bundled("app/style/all.css"),
  worker: bundled("app/worker.js"),
  wasm: gzipSync(readFileSync(path("generated/engine_bg.wasm")), { level: 9 }).toString("base64"),
  script: bundled("app/main.js"),
};
const page = readFileSync(path("app/hanoi.html"), "utf8").replace(/@@(\w+)@@/g, (_, name) => fields[name]);
const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) throw new Error(`The page has ${bytes} bytes, and must stay under ${MOST_BYTES}.`);
mkdirSync(path("dist"), { recursive: true });
writeFileSync(path("dist/hanoi.html"), page);
console.log(`web/dist/hanoi.html: ${bytes} bytes`);
