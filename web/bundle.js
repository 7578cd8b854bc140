// Puts the app's script, style and WebAssembly into one file. web/build runs it last.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import { gzip } from "libdeflate";

import { split } from "./split.js";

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
 * Gzip, which this library makes 7% smaller than zlib does, as app/engine/packed.ts reads it.
 * @param {string | Uint8Array} content
 */
function packed(content) {
  const zipped = gzip(Buffer.from(content), 12);
  const padding = -zipped.length & 3;
  const bytes = Buffer.concat([zipped, Buffer.alloc(padding)]);
  const digits = Buffer.alloc((bytes.length / 4) * 5);
  for (let word = 0; word < bytes.length / 4; word++) {
    const number = bytes.readUInt32BE(4 * word);
    for (let place = 0; place < 5; place++)
      digits[5 * word + place] = 40 + (Math.floor(number / 85 ** (4 - place)) % 85);
  }
  return padding + digits.toString("latin1").replaceAll("<", "~");
}

const { core, rest } = split(readFileSync(path("generated/engine_bg.wasm")));

/** @type {Record<string, string>} */
const fields = {
  style: bundled("app/style/all.css"),
  worker: bundled("app/engine/worker.ts"),
  spawn: bundled("app/engine/spawn.ts", "spawnScript"),
  core: packed(core),
  rest: packed(rest),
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
