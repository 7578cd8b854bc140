// What Rust hands to the views. src/present/views.rs is the other side.

/** The labels in one language. Braces mark what a view fills in. */
export type Words = Record<string, string>;

/** The disks of each peg, bottom to top. */
export type Stacks = number[][];

export interface BoardLayout {
  names: string[];
  /** Smallest size first. */
  colours: { fill: string; ink: string }[];
  /** The size of each disk. Stacks call a disk by its place here, from 1, which tells equal disks apart. */
  sizes: number[];
  goalPeg: number | null;
  /** Set if the goal is not a tower. */
  goal: Stacks | null;
}

export interface Arrow {
  from: number;
  to: number;
}

/** A moment of a run: after so many moves, and so many events since the last of them. */
export interface Place {
  step: string;
  event: number;
}

/** The move `step`, or the call that begins after it at this depth of the stack. */
export interface Target {
  step: string;
  depth: number | null;
}

export interface CallView {
  label: string;
  /** The same in two short lines. */
  brief: [string, string];
  /** Disks, source, spare and target. */
  cells: string[];
  /** Its smallest and largest disk. */
  disks: [number, number];
  /** The role of each peg, as a key of the words. */
  roles: (string | null)[];
}

export interface TreeNode {
  label: string;
  /** The same in two short lines. */
  brief: [string, string];
  /** Set for a move. */
  disk: number | null;
  /** Its first and last step. */
  steps: [string, string];
  state: "done" | "waiting" | "running" | "ahead";
  at: Target;
  children: TreeNode[];
}

/** All that is shown of one moment. */
export interface Frame {
  at: Place;
  stacks: Stacks;
  /** A move that breaks a rule, and so is not made. */
  refused: Arrow | null;
  what: string;
  progress: string;
  /** How the run ends, once it has. */
  ending: { words: string; tone: "good" | "bad" | "plain" } | null;
  /** The scrubber's value and its greatest. */
  ticks: [number, number];
  isFirst: boolean;
  isLast: boolean;
  /** The line that runs, from 0, and that on which its caller waits. */
  line: number | null;
  callerLine: number | null;
  /** Outermost first. */
  calls: { call: CallView; at: Target }[];
  tree: { root: TreeNode; isWhole: boolean } | null;
}

export type Grain = "move" | "call" | "return" | "line";

/** Where to go from a frame. */
export type Motion =
  | { go: "first" | "last" }
  | { go: "forward" | "back"; by: Grain }
  | { go: "to"; at: Target }
  | { go: "tick"; tick: number }
  | { go: "typed"; text: string };
