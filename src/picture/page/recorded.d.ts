// The data in the page that `draw` writes. page.rs and calls.rs are the other side.

import type { BoardLayout, CallView, Words } from "./views/types.d.ts";

/** A disk, and the pegs that it leaves and reaches. */
export type Move = [number, number, number];

/** One part of a call, and the line of the code that makes it. */
export type Edge = { line: number; node: number } | { line: number; move: Move };

export interface CallNode {
  call: CallView;
  moves: string;
  /** Empty if the call never runs in the steps that the page holds. */
  parts: Edge[];
}

export interface Recorded {
  layout: BoardLayout;
  words: Words;
  code: string[];
  /** What is said at the last step of the page. */
  ending: string;
  total: string;
  /** The number of moves before the first that the page holds, and the position after them. */
  before: string;
  stacks: number[][];
  /** Each move is an index into `kinds`. */
  kinds: Move[];
  moves: number[];
  /** The outermost is the first. */
  nodes: CallNode[];
  isTreeWhole: boolean;
  mostParts: number;
  opensAt: number;
}
