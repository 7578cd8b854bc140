// Puts the app's script, style and WebAssembly into one file. web/build runs it last.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import { gzip } from "libdeflate";

const MOST_BYTES = 2_600_000;

/** @param {string} name */
const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * @param {string} entry
 * @param {string} [globalName] that by which the page reaches its exports
 */
function bundled(entry, globalName) {
  // Chrome 109 is the last for Windows 7.
  const target = ["chrome109", "firefox113", "safari16.4"];
  const options = { entryPoints: [path(entry)], bundle: true, minify: true, target, globalName };
  return buildSync({ ...options, jsx: "automatic", jsxImportSource: "preact", write: false }).outputFiles[0].text;
}

/**
 * Its gzip is 7% smaller than zlib's.
 * @param {string | Buffer} content
 */
const packed = (content) => Buffer.from(gzip(Buffer.from(content), 12)).toString("base64");

/** @type {Record<string, string>} */
const fields = {
  style: bundled("app/style/all.css"),
  worker: bundled("app/engine/worker.ts"),
  spawn: bundled("app/engine/spawn.ts", "spawnScript"),
  wasm: packed(readFileSync(path("generated/engine_bg.wasm"))),
  tables: packed(readFileSync(path("generated/tables.bin"))),
  editor: packed(bundled("app/editor/editor.ts", "editorScript")),
  script: bundled("app/main.tsx"),
};
const page = readFileSync(path("app/hanoi.html"), "utf8").replace(/@@(\w+)@@/g, (_, name) => fields[name]);
const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) throw new Error(`The page has ${bytes} bytes, and must stay under ${MOST_BYTES}.`);
mkdirSync(path("dist"), { recursive: true });
writeFileSync(path("dist/hanoi.html"), page);
console.log(`web/dist/hanoi.html: ${bytes} bytes`);
