// Generated from the Rust types by `INSTA_UPDATE=always cargo test --lib declarations`.

export type Key =
  | "lang"
  | "part"
  | "start"
  | "pegs"
  | "names"
  | "from"
  | "to"
  | "rules"
  | "costs"
  | "code"
  | "mode"
  | "program"
  | "language"
  | "mark-task"
  | "mark-pegs"
  | "mark-names"
  | "mark-rules"
  | "mark-to"
  | "mark-disks"
  | "mark-input"
  | "mark-require"
  | "mark-format"
  | "size"
  | "calls"
  | "by"
  | "stop"
  | "base"
  | "first"
  | "second"
  | "mod"
  | "format"
  | "range"
  | "seed"
  | "moves"
  | "step"
  | "event";

export type Word =
  | "again"
  | "algorithm"
  | "anyGoal"
  | "apply"
  | "applyFix"
  | "assignment"
  | "back"
  | "backToClass"
  | "badScore"
  | "board"
  | "brokenProgram"
  | "by_call"
  | "by_line"
  | "by_move"
  | "by_return"
  | "calculate"
  | "calls"
  | "checkIdle"
  | "checkIt"
  | "checkModes"
  | "checkedSoFar"
  | "chooseFiles"
  | "chooseFolder"
  | "chooseRoster"
  | "classHint"
  | "clearClass"
  | "codeLanguage"
  | "copied"
  | "copy"
  | "copyAssignment"
  | "copyByHand"
  | "copyLink"
  | "count"
  | "crashed"
  | "diskCount"
  | "disks"
  | "dismiss"
  | "do_algorithm"
  | "do_blanks"
  | "do_calculate"
  | "do_check"
  | "do_lesson"
  | "do_own"
  | "do_plan"
  | "do_play"
  | "do_quiz"
  | "do_steps"
  | "dropRoster"
  | "exactFormat"
  | "example"
  | "fewerDisks"
  | "findStudent"
  | "first"
  | "format"
  | "forward"
  | "go"
  | "goToStep"
  | "goal"
  | "goalPeg"
  | "guide"
  | "handedIn"
  | "helpHow"
  | "helpWhere"
  | "helpWhy"
  | "hint"
  | "isAnswerOnly"
  | "isLargestFirst"
  | "isProse"
  | "jumpTo"
  | "keptBoth"
  | "keptByLater"
  | "key"
  | "last"
  | "linesToEnd"
  | "linesToMove"
  | "list"
  | "listsAreFor"
  | "listsNeedSize"
  | "makeMove"
  | "manySteps"
  | "marks"
  | "mode_blanks"
  | "mode_class"
  | "mode_lesson"
  | "mode_one"
  | "mode_own"
  | "mode_plan"
  | "mode_steps"
  | "modes"
  | "modulus"
  | "moreDisks"
  | "moreOptions"
  | "move"
  | "name"
  | "newQuiz"
  | "next"
  | "nextStudent"
  | "noCall"
  | "noStep"
  | "noneShown"
  | "notCopied"
  | "notKept"
  | "nothingPrinted"
  | "oneMore"
  | "oneProgram"
  | "oneStep"
  | "onlyHints"
  | "openFile"
  | "option_costs"
  | "option_names"
  | "option_rules"
  | "option_start"
  | "option_to"
  | "otherLanguage"
  | "output"
  | "outputHint"
  | "ownComment"
  | "ownScore"
  | "part_calculate"
  | "part_check"
  | "part_learn"
  | "part_play"
  | "part_quiz"
  | "part_write"
  | "parts"
  | "pasted"
  | "pause"
  | "pegCount"
  | "pegHolds"
  | "pegIsEmpty"
  | "perSecond"
  | "play"
  | "playKeys"
  | "previousStudent"
  | "print"
  | "printed"
  | "program"
  | "programHint"
  | "progress"
  | "progressAtStart"
  | "pupil"
  | "puzzle"
  | "question"
  | "quizAnswer"
  | "quizRight"
  | "quizRightLate"
  | "quizScore"
  | "quizWhyLater"
  | "quizWrong"
  | "range"
  | "readSoFar"
  | "reallyClear"
  | "redo"
  | "require_input"
  | "require_recursion"
  | "require_total"
  | "reset"
  | "restart"
  | "restoreTyped"
  | "retake"
  | "retry"
  | "returns"
  | "rosterIsNoText"
  | "rule_adjacent"
  | "rule_classic"
  | "rule_cyclic"
  | "rule_other"
  | "rule_star"
  | "rules"
  | "run"
  | "save"
  | "saveFeedback"
  | "savePicture"
  | "saveSheet"
  | "scrubber"
  | "seed"
  | "seek"
  | "show"
  | "show_all"
  | "show_bad"
  | "show_eyes"
  | "show_good"
  | "shuffle"
  | "sizeWasTaken"
  | "solve"
  | "source"
  | "spare"
  | "speed"
  | "stack"
  | "start"
  | "statedFormat"
  | "stepBy"
  | "stepExample"
  | "stepK"
  | "stepOrPower"
  | "stepThrough"
  | "stepsHeld"
  | "stop"
  | "stopped"
  | "submit"
  | "table"
  | "takeSize"
  | "target"
  | "task"
  | "task_count"
  | "task_either"
  | "task_moves"
  | "toTextbook"
  | "to_blanks"
  | "to_own"
  | "to_plan"
  | "to_quiz"
  | "to_steps"
  | "tooLarge"
  | "tooManyFiles"
  | "tree"
  | "treeHint"
  | "treeNode"
  | "trustCalls"
  | "typeMove"
  | "typedInput"
  | "undo"
  | "unreadable"
  | "useTextbook"
  | "usualTower"
  | "verdict"
  | "waysToLearn"
  | "whichProgram"
  | "withoutDemands"
  | "working"
  | "writtenSoFar"
  | "yourAnswer"
  | "yourProgram";

/** The labels in one language. Braces mark what a script fills in. */
export type Words = Record<Word, string>;

export type Action = { "do": "lift", from: number, } | { "do": "move", from: number, to: number, } | { "do": "typed", text: string, } | { "do": "undo" } | { "do": "redo" } | { "do": "restart" } | { "do": "hint" } | { "do": "assist" } | { "do": "shuffle", seed: number, };

/**
 * Each has the name of what asks for it.
 */
export type Answer = { "for": "page", "answer": Page } | { "for": "change", "answer": Page } | { "for": "game", "answer": Table } | { "for": "learning", "answer": Learning } | { "for": "lesson", "answer": Array<Block> } | { "for": "blanks", "answer": Blanks } | { "for": "ownProgram", "answer": OwnProgram } | { "for": "language", "answer": string } | { "for": "help", "answer": Help } | { "for": "program", "answer": Keys } | { "for": "members", "answer": Array<Member> } | { "for": "demands", "answer": string } | { "for": "students", "answer": Array<Enrolled> } | { "for": "graded", "answer": Graded } | { "for": "feedback", "answer": string } | { "for": "checked", "answer": Checked } | { "for": "class", "answer": Class } | { "for": "replay", "answer": Frame } | { "for": "count", "answer": Numeral } | { "for": "formats", "answer": Array<[string, string]> } | { "for": "remainder", "answer": Numeral | null } | { "for": "seek", "answer": Sought } | { "for": "list", "answer": List } | { "for": "quiz", "answer": Sheet } | { "for": "mark", "answer": boolean } | { "for": "picture", "answer": string } | { "for": "refusal", "answer": string };

/**
 * The two pegs of a move.
 */
export type Arrow = { from: number, to: number, };

export type Ask = { "for": "page", isForeign: boolean, } | { "for": "change", change: Change, } | { "for": "game", action: Action | null, } | { "for": "learning", motion: Motion | null, } | { "for": "lesson" } | { "for": "blanks", motion: Motion | null, } | { "for": "ownProgram", motion: Motion | null, } | { "for": "language" } | { "for": "help" } | { "for": "program", file: string, } | { "for": "members", file: string, } | { "for": "demands" } | { "for": "students", members: Array<Member>, } | { "for": "graded", student: Student, } | { "for": "feedback", student: Student, best: number, list: Row | null, byHand: ByHand, givesFix: boolean, } | { "for": "checked", file: string, unread: string | null, reading: Reading, } | { "for": "class", rows: Array<[Row, ByHand]>, roster: string | null, } | { "for": "replay", tape: Tape, motion: Motion, } | { "for": "count" } | { "for": "formats" } | { "for": "remainder" } | { "for": "seek" } | { "for": "list", isWhole: boolean, } | { "for": "quiz" } | { "for": "mark", question: number, answer: string, } | { "for": "picture", names: Array<string>, stacks: Array<Array<number>>, caption: string, };

export type Blanks = { layout: BoardLayout, frame: Frame, grain: Grain, note: string | null, lines: Array<Array<Piece>>, codes: Array<[string, string]>, isComplete: boolean,
/**
 * To be shown with the ending.
 */
offers: Array<Offer>, };

export type Block = { "kind": "title", text: Stressed, } | { "kind": "heading", text: Stressed, } | { "kind": "paragraph", text: Stressed, } | { "kind": "quote", source: string, text: Stressed, } | { "kind": "bullets", items: Array<Stressed>, } | { "kind": "numbered", items: Array<Stressed>, } | { "kind": "table", table: Grid, } | { "kind": "code", lines: Array<string>, } | { "kind": "figures", figures: Array<Figure>, } | { "kind": "stack", figure: Figure, caption: string, table: Grid, note: string, } | { "kind": "tree", rows: Array<Branch>, } | { "kind": "folded", folds: Array<Fold>, };

export type BoardLayout = { names: Array<string>,
/**
 * The smallest size first.
 */
colours: Array<DiskColour>,
/**
 * The size of each disk. Stacks call a disk by its place here, from 1, which tells equal disks apart.
 */
sizes: Array<number>, goalPeg: number | null,
/**
 * Set if the goal is not a tower.
 */
goal: Array<Array<number>> | null, };

export type Branch = { depth: number, text: Stressed, aside: string | null, };

/**
 * What a teacher has set in the place of ours. Either may be empty.
 */
export type ByHand = { score: string, comment: string, };

export type CallTree = { root: TreeNode, isWhole: boolean, };

export type CallView = {
/**
 * As the books write it: `hanoi(3, A, B, C)`.
 */
label: string,
/**
 * The same in two short lines.
 */
brief: [string, string],
/**
 * Disks, source, spare and target; or one cell, if it is not known which parameter is which.
 */
cells: Array<string>,
/**
 * Its smallest and its largest disk.
 */
disks: [number, number],
/**
 * The role of each peg, if that is known.
 */
roles: (Word | null)[], };

export type Change = { "of": "disks", text: string, } | { "of": "oneDisk", more: boolean, } | { "of": "pegs", pegs: number, } | { "of": "keys", keys: Keys, };

export type Checked = { file: string,
/**
 * Its verdict in a word or two.
 */
result: string,
/**
 * Only of a list of moves.
 */
row: Row | null, document: Array<Block>, offers: Array<Offer>,
/**
 * The size of the puzzle, if it was taken from the text.
 */
takenDisks: number | null, replay: Replayed | null,
/**
 * For a program, what opens it in Write at its first wrong move.
 */
opening: Keys | null, };

export type Class = { columns: Array<[Column, string]>,
/**
 * Each with its cells.
 */
rows: Array<[Row, Array<string>]>, tally: Array<string>,
/**
 * CSV for a spreadsheet.
 */
sheet: string, };

export type Column = "file" | "score" | "result" | "legalMoves" | "comment" | "student" | "id" | "nextStep";

export type DiskColour = { fill: string, ink: string, };

export type Effect = { "is": "change", keys: Keys, } | { "is": "typeNames" } | { "is": "leadToCheck" } | { "is": "typeFormat" } | { "is": "largestFirst" } | { "is": "prose" } | { "is": "answerOnly" };

export type Enrolled = { student: Student,
/**
 * The name of the file for the feedback.
 */
page: string, };

/**
 * A board, or its stacks in words if it is too large to draw.
 */
export type Figure = { caption: string, layout: BoardLayout, stacks: Array<Array<number>>, } | { caption: string, lines: Array<string>, };

/**
 * A section behind a heading that opens.
 */
export type Fold = { heading: string, blocks: Array<Block>, };

/**
 * All that is shown of one place.
 */
export type Frame = {
/**
 * The moves made, and the events since the last of them.
 */
step: string, event: number, progress: string,
/**
 * The scrubber's value and its greatest.
 */
ticks: [number, number], isFirst: boolean, isLast: boolean,
/**
 * The disks of each peg, bottom to top.
 */
stacks: Array<Array<number>>, what: string,
/**
 * A move that breaks a rule, and so is not made.
 */
refused: Arrow | null,
/**
 * How the run ends, once it has.
 */
ending: Remark | null,
/**
 * The line that runs, from 0, and that on which its caller waits.
 */
line: number | null, callerLine: number | null,
/**
 * The outermost first.
 */
calls: Array<StackRow>, tree: CallTree | null,
/**
 * What a student's own program has printed so far.
 */
printed: string | null, };

export type Graded = { row: Row,
/**
 * In the order of the student's programs, and the place of the one that counts.
 */
programs: Array<Checked>, best: number, };

/**
 * The size of a step.
 */
export type Grain = "line" | "move" | "call" | "return";

export type Grid = { aligns: Array<string>,
/**
 * The first holds the headings.
 */
rows: Array<Array<Stressed>>, };

export type Help = {
/**
 * From 0.
 */
lines: Array<number>, place: string, reasons: Array<string>,
/**
 * The size of which they speak, for the board to show.
 */
disks: number | null,
/**
 * The sign of each line, its number in the old text, and its text.
 */
diff: Array<[string, number | null, string]>,
/**
 * The whole program, if a fix was found.
 */
mended: string | null,
/**
 * How far that can be trusted.
 */
assurance: string, };

/**
 * Keys of a link with their values. An empty value is none.
 */
export type Keys = Partial<Record<Key, string>>;

export type Learning = { layout: BoardLayout, frame: Frame, grains: Array<Grain>, grain: Grain, lines: Array<string>,
/**
 * None if the lines are pseudocode.
 */
codes: Array<[string, string]>,
/**
 * Whether its body is stepped with the inner calls taken on trust.
 */
isTrusting: boolean, };

export type List = { text: string, note: string | null, };

/**
 * A file as text, or why it has none. The path of a folder ends with `/`.
 */
export type Member = { file: string, text: string, } | { file: string, why: string, };

export type Mood = "plain" | "good" | "bad";

/**
 * Where to go from a frame.
 */
export type Motion = { "go": "first" } | { "go": "last" } | { "go": "forward", by: Grain, } | { "go": "back", by: Grain, } | { "go": "to", at: Target, } | { "go": "tick", tick: number, } | { "go": "typed", text: string, };

export type NodeState = "done" | "waiting" | "running" | "ahead";

export type Numeral = { digits: string, shown: string, notes: Array<string>, };

export type Oddity = { sentences: Array<string>,
/**
 * Set if programs are marked for another puzzle.
 */
forPrograms: string | null,
/**
 * The change back to the usual tower.
 */
undoing: Keys, };

export type Offer = { label: string, effect: Effect, };

export type OwnProgram = { layout: BoardLayout, frame: Frame, grain: Grain,
/**
 * The first leaves it to be recognised.
 */
languages: Array<[string, string]>,
/**
 * A right program to start from.
 */
textbook: string, notes: Array<string>,
/**
 * The size of the puzzle, if it is not the link's.
 */
takenDisks: number | null,
/**
 * The line, from 0, at which it cannot be built or fails.
 */
failingLine: number | null, hasTree: boolean,
/**
 * Whether its body can be stepped with the inner calls taken on trust, and whether it is.
 */
canTrust: boolean, isTrusting: boolean,
/**
 * The assignment in words, if the link states one.
 */
demands: string | null, needsHelp: boolean,
/**
 * To be shown with the ending.
 */
offers: Array<Offer>, };

export type Page = { link: Keys,
/**
 * Why that is not the link that was asked for.
 */
warning: string | null, languageTag: string, words: Words, mostFileBytes: number, part: Part,
/**
 * The same for any two links to one puzzle, whatever its pegs are called.
 */
identity: string, oddity: Oddity | null,
/**
 * The change to the textbook's puzzle, if this is another.
 */
toTextbook: Keys | null,
/**
 * The rest is of the puzzle on the board, which in Write is always a classic tower.
 */
title: string, terms: Array<string>, disks: string, pegs: number,
/**
 * Their name, if they have one.
 */
rules: string | null, };

export type Part = "play" | "learn" | "write" | "check" | "calculate" | "quiz";

export type Piece = string | { key: Key, index: number, label: string, options: Array<[string, string]>, };

export type Question = { text: string,
/**
 * Empty if the answer is a number.
 */
options: Array<string>, answer: string, why: Array<string>, };

/**
 * How a text is to be read.
 */
export type Reading = { isProse: boolean, isAnswerOnly: boolean, isLargestFirst: boolean,
/**
 * As `--format` takes it; empty if the layout is to be inferred.
 */
format: string, };

export type Remark = { tone: Mood, words: string, };

export type Replayed = { layout: BoardLayout,
/**
 * The last.
 */
frame: Frame, tape: Tape, };

export type Request = { link: Keys,
/**
 * The browser's language, for a link that names none.
 */
locale: string, ask: Ask, };

export type Row = { file: string, student: string, id: string | null, standing: Standing,
/**
 * The same in a word or two.
 */
result: string,
/**
 * Out of 100.
 */
score: string,
/**
 * Only of a list of moves that was handed in.
 */
legalMoves: string | null, comment: string,
/**
 * Their kinds.
 */
mistakes: Array<string>,
/**
 * Where its tower ends, if not where most do.
 */
otherGoal: string | null,
/**
 * Set if it needs the teacher's own eyes.
 */
nextStep: string | null, };

export type Sheet = {
/**
 * The same for any two links that give these questions, in either language.
 */
identity: string, seed: string, title: string,
/**
 * With the terms, all that the questions depend on.
 */
settings: string, terms: Array<string>, questions: Array<Question>,
/**
 * The explanations within so many questions give each other away.
 */
roundLength: number, };

/**
 * Move K, and the position after it.
 */
export type Sought = { what: string, figure: Figure, position: string, };

/**
 * One program, of one file or of several.
 */
export type SourceText = {
/**
 * The one with `main`.
 */
file: string, files: Array<string>,
/**
 * Or why it cannot be read.
 */
text: unknown, };

export type StackRow = { call: CallView, at: Target, };

export type Standing = "good" | "bad" | "open";

/**
 * The words before a stress, in it and after it, and its tone.
 */
export type Stressed = [string, string, string, string | null];

export type Student = { name: string, id: string | null,
/**
 * One who has none gets one without files, which says why.
 */
programs: Array<SourceText>,
/**
 * What such a student handed in.
 */
others: Array<string>, };

export type Table = { layout: BoardLayout, stacks: Array<Array<number>>,
/**
 * Labels and their figures.
 */
score: Array<[string, string]>, remark: Remark | null, hinted: Arrow | null, refused: Arrow | null, canUndo: boolean, canRedo: boolean, canGrow: boolean, isSolved: boolean, isWon: boolean,
/**
 * What the link must hold of this game.
 */
progress: Keys,
/**
 * The change that begins another.
 */
nextGame: Keys | null, };

/**
 * All that a replay needs. The page keeps it, and sends it back for each frame.
 */
export type Tape = { names: Array<string>,
/**
 * The number of moves that are left out before these.
 */
before: number,
/**
 * Two letters a move, as in a link.
 */
moves: string,
/**
 * The position after them.
 */
end: Array<Array<number>>,
/**
 * The text of the move that follows them, if it is wrong, and its pegs if it has any.
 */
fault: string | null, refused: Arrow | null, ending: Remark, };

/**
 * The move `step`; or after it, the last call that begins at this depth, or this event.
 */
export type Target = { step: string, depth: number | null, event: number | null, };

export type TreeNode = { label: string,
/**
 * The same in two short lines.
 */
brief: [string, string],
/**
 * Set for a move.
 */
disk: number | null,
/**
 * Its first and last move, if it makes any.
 */
steps: [string, string] | null, state: NodeState, at: Target, children: Array<TreeNode>, };
