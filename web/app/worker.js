// Runs Rust away from the page. The first message is the compiled module; each later one is answered in turn.

import { Engine, initSync } from "../generated/engine.js";

/** @type {Engine} */
let engine;
let queue = Promise.resolve();

/** @param {{ request: string, attachment?: Blob }} message */
async function reply({ request, attachment = new Blob() }) {
  const bytes = attachment.size ? await attachment.arrayBuffer().catch(() => null) : new ArrayBuffer(0);
  if (!bytes) return postMessage('{"failure":"unreadable"}');
  try {
    postMessage(engine.answer(request, new Uint8Array(bytes)));
  } catch (error) {
    reportError(error);
  }
}

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    engine = new Engine();
  } else {
    queue = queue.then(() => reply(data));
  }
});
