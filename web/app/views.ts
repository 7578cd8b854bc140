// The views that the app shares with the page that `draw` writes, and the types that Rust declares.

export * from "../../src/picture/page/views/board.js";
export * from "../../src/picture/page/views/code.js";
export * from "../../src/picture/page/views/dom.js";
export * from "../../src/picture/page/views/keys.js";
export * from "../../src/picture/page/views/player.js";
export * from "../../src/picture/page/views/stepper.js";
export type * from "../../src/picture/page/views/types.d.ts";
