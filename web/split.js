// Splits the engine in two, since unpacking all of it would keep the first board waiting. The core has the functions
// that the requests below run. Any other is a stub that traps, and the page then starts the whole engine and asks again.

import assert from "node:assert/strict";

import { Cursor, STUB, joined, leb128, listed, whole, withBodies } from "./app/engine/bodies.js";
import { Engine, initSync } from "./generated/engine.js";

/** @import { Action, Ask, Keys, Motion } from "./app/views.ts" */

/** @type {Action[]} */
const ACTIONS = [
  { do: "lift", from: 0 },
  { do: "move", from: 0, to: 2 },
  { do: "undo" },
  { do: "restart" },
  { do: "hint" },
  { do: "assist" },
];

/** @type {Motion[]} */
const MOTIONS = [
  { go: "forward", by: "line" },
  { go: "forward", by: "move" },
  { go: "back", by: "line" },
  { go: "first" },
  { go: "last" },
];

/** A game and the steps of a lesson, each from its start to its end. @type {[Keys[], Ask[]][]} */
const FIRST_VISIT = [
  [
    [{}, { moves: "AC" }, { start: "2", moves: "ABACBC" }],
    [null, ...ACTIONS].map((action) => ({ for: "game", action })),
  ],
  [
    [{ part: "learn" }, { part: "learn", step: "3", event: "2" }, { part: "learn", calls: "trusted" }],
    [null, ...MOTIONS].map((motion) => ({ for: "learning", motion })),
  ],
];

/** @type {Ask[]} */
const OPENING = [
  { for: "page", isForeign: true },
  { for: "change", change: { of: "oneDisk", more: true } },
];

/**
 * The same body, which first sets the byte at this address. The lowest addresses are the far end of Rust's stack.
 * @param {Uint8Array} body
 * @param {number} address
 */
function marking(body, address) {
  const cursor = new Cursor(body);
  // Each group of locals is their number and their type.
  for (let numbers = 2 * cursor.number(); numbers > 0; numbers--) cursor.number();
  const [constant, storeByte] = [0x41, 0x3a];
  const mark = [constant, 0, constant, 1, storeByte, 0, ...leb128(address)];
  return joined([body.subarray(0, cursor.at), mark, body.subarray(cursor.at)]);
}

/** @param {Uint8Array} module */
export function split(module) {
  const { memory } = initSync({ module: withBodies(module, marking) });
  const engine = new Engine();
  for (const [links, asks] of FIRST_VISIT)
    for (const link of links)
      for (const ask of [...OPENING, ...asks])
        for (const locale of ["en", "zh"]) engine.answer(JSON.stringify({ link, locale, ask }), new Uint8Array());

  const wasRun = new Uint8Array(memory.buffer);
  /** @type {Uint8Array[]} */
  const bodies = [];
  const core = withBodies(module, (body, index) => {
    bodies.push(wasRun[index] ? new Uint8Array() : body);
    return wasRun[index] ? body : STUB;
  });
  const rest = listed(bodies);
  assert.ok(Buffer.from(whole(core, rest)).equals(module), "the two halves do not make the engine");
  return { core, rest };
}
