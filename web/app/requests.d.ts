// What the app asks of Rust, and what it gets. src/present/app/ is the other side.

import type {
  Arrow,
  BoardLayout,
  Frame,
  Grain,
  Motion,
  Place,
  Stacks,
  Words,
} from "../../src/present/picture/page/views/types.d.ts";

export type * from "../../src/present/picture/page/views/types.d.ts";

export type Link = Record<string, string>;

/** New values for keys of a link. An empty one removes its key. */
export type Changes = Record<string, string | null>;

export interface Remark {
  words: string;
  tone: "good" | "bad" | "plain";
}

export interface Summary {
  part: string;
  title: string;
  terms: string[];
  disks: string;
  pegs: number;
  hasGoalPosition: boolean;
}

export type Action =
  | { do: "lift"; from: number }
  | { do: "move"; from: number; to: number }
  | { do: "typed"; text: string }
  | { do: "undo" | "redo" | "restart" | "hint" | "assist" }
  | { do: "shuffle"; seed: number };

export interface Game {
  layout: BoardLayout;
  stacks: Stacks;
  score: [label: string, figure: string][];
  remark: Remark | null;
  hinted: Arrow | null;
  refused: Arrow | null;
  canUndo: boolean;
  canRedo: boolean;
  isSolved: boolean;
  isWon: boolean;
  oneMore: string | null;
  start: string | null;
  moves: string;
  step: string | null;
}

export type Options = [value: string, label: string][];

export interface Blank {
  key: string;
  index: number;
  label: string;
  options: Options;
}

/** The words before a stress, in it and after it, and its tone. */
export type Text = [string, string, string, string | null];

export type Figure = { caption: string } & ({ layout: BoardLayout; stacks: Stacks } | { lines: string[] });

export interface Table {
  aligns: string[];
  rows: Text[][];
}

export type Block =
  | { kind: "title" | "heading" | "paragraph"; text: Text }
  | { kind: "quote"; source: string; text: Text }
  | { kind: "bullets" | "numbered"; items: Text[] }
  | { kind: "table"; table: Table }
  | { kind: "code"; lines: string[] }
  | { kind: "figures"; figures: Figure[] }
  | { kind: "stack"; figure: Figure; caption: string; table: Table; note: string }
  | { kind: "tree"; rows: { depth: number; text: Text; aside: string | null }[] };

export interface Checked {
  verdict: string;
  headline: Remark;
  document: Block[];
  replay: { layout: BoardLayout; frame: Frame; tape: unknown } | null;
}

export interface Numeral {
  digits: string;
  shown: string;
  notes: string[];
}

export interface Question {
  text: string;
  options: string[];
  answer: string;
  why: string[];
}

export interface Sheet {
  seed: string;
  title: string;
  terms: string[];
  questions: Question[];
}

interface Journey {
  from: Place;
  motion: Motion;
}

/** For each request, what goes with it and what comes back. */
export interface Requests {
  words: [object, { tag: string; words: Words; mostBytes: number }];
  puzzle: [object, Summary];
  play: [{ action?: Action }, Game];
  learn: [
    object,
    { layout: BoardLayout; lines: string[]; codes: Options; grains: Grain[]; grain: Grain; frame: Frame },
  ];
  lesson: [object, Block[]];
  learnFrame: [Journey, Frame];
  write: [
    object,
    {
      layout: BoardLayout;
      note: string | null;
      lines: (string | Blank)[][];
      codes: Options;
      grain: Grain;
      isComplete: boolean;
      frame: Frame;
    },
  ];
  writeFrame: [Journey, Frame];
  check: [{ isProse: boolean; isLargestFirst: boolean }, Checked];
  tally: [{ verdicts: string[] }, string];
  replayFrame: [{ tape: unknown; journey: Journey }, Frame];
  count: [object, Numeral];
  remainder: [object, Numeral | null];
  seek: [object, { move: string; figure: Figure; position: string }];
  formats: [object, Options];
  list: [{ whole: boolean }, { text: string; note: string | null }];
  quiz: [object, Sheet];
  mark: [{ question: number; answer: string }, Remark];
}

export type Ask = <Name extends keyof Requests>(
  name: Name,
  details?: Requests[Name][0],
  attachment?: Blob,
) => Promise<Requests[Name][1]>;

/** What the shell gives to a part. */
export interface Context {
  words: Words;
  summary: Summary;
  mostBytes: number;
  /** The link, as the part has last changed it. */
  link: Link;
  ask: Ask;
  /** Stops work that is taking long, to make way for more. */
  interrupt(): void;
  /** Notes the part's state in the link. */
  remember(changes: Changes): void;
  /** Changes the link, and opens the part afresh. */
  reopen(changes: Changes): void;
  setDisks(disks: string): void;
  /** Aborted when the part is closed. */
  signal: AbortSignal;
}
