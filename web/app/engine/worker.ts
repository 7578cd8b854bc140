// Runs Rust away from the page. It is sent the engine, which it unpacks itself, and then requests, which it answers in
// turn.

import init, { Engine } from "../../generated/engine.js";
import { whole } from "./bodies.js";
import { unpacked } from "./packed.ts";

export type Message =
  { core: string; later?: { rest: string; tables: string } } | { request: string; bytes?: Uint8Array };

let engine: Engine;

/** Puts the parsers' tables back where web/glue took them from. */
function restore(tables: ArrayBuffer, memory: WebAssembly.Memory) {
  const numbers = new DataView(tables);
  for (let at = 0; at < tables.byteLength;) {
    const [address, length] = [numbers.getUint32(at, true), numbers.getUint32(at + 4, true)];
    new Uint8Array(memory.buffer).set(new Uint8Array(tables, at + 8, length), address);
    at += 8 + length;
  }
}

async function take(message: Message) {
  if ("request" in message) return postMessage(engine.answer(message.request, message.bytes ?? new Uint8Array()));
  const { later } = message;
  const bytesOf = async (text: string) => new Uint8Array(await unpacked(text).arrayBuffer());
  const core = await bytesOf(message.core);
  const { memory } = await init({ module_or_path: later ? whole(core, await bytesOf(later.rest)) : core });
  if (later) restore(await unpacked(later.tables).arrayBuffer(), memory);
  engine = new Engine();
}

let last = Promise.resolve();
addEventListener("message", ({ data }) => (last = last.then(() => take(data)).catch(reportError)));
