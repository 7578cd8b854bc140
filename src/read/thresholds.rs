//! Every number on which a verdict can turn, with what a change would cost. Sizes of caches stand by their code.

// What a token is.

/// The bytes of a word that are compared with the pegs' names. A longer limit costs time in a very long word.
pub(super) const LONGEST_NAME_BYTES: usize = 256;

/// The bytes in the longest entity that is decoded, `&LongRightArrow;`. A longer limit costs time at every `&`.
pub(super) const LONGEST_ENTITY: usize = 16;

/// The bytes in the longest `/* */` comment. A longer limit costs time at every `/*` that is never closed.
pub(super) const LONGEST_COMMENT: usize = 160;

/// The characters in the longest known word of a script without spaces.
pub(super) const LONGEST_UNSPACED: usize = 4;

/// The characters in the longest Chinese numeral that is read, `九千九百九十九`.
pub(super) const LONGEST_NUMERAL: usize = 7;

/// The most characters that a stated format tries as a peg's name. More would cost time in a very long word.
pub(super) const LONGEST_NAME_IN_FORMAT: usize = 1 << 10;

/// A larger number may be the code of a crash.
pub(super) const LARGEST_USUAL_NUMBER: u64 = u32::MAX as u64 / 2;

// What a line is.

/// A line with more unknown words than this around each move only mentions it. More would take talk for moves, and
/// fewer miss moves in other languages.
pub(super) const MOST_UNKNOWN_WORDS: usize = 3;

/// The unknown words beside a board that only label it, as in `next state:`.
pub(super) const MOST_WORDS_BY_BOARD: usize = 3;

/// A broken move has at most so many unknown words beyond those of its list. With more it is talk.
pub(super) const MOST_WORDS_IN_BROKEN_MOVE: usize = 2;

/// The tokens in the label of a part. More would cost time on every line.
pub(super) const LONGEST_LABEL: usize = 12;

/// The tokens before a board that may call it the goal or the start: as many as in `the goal state of the puzzle is:`.
pub(super) const LONGEST_BOARD_CAPTION: usize = 8;

// Which lines are one list.

/// So many sentences or titles in a row that each make a move are a list. Fewer may be talk about one, or an outline.
pub(super) const FEWEST_LINES_IN_LIST: usize = 3;

/// After more lines of talk than this, only numbers can say that a list goes on. More would let a stray "then" in a
/// long discussion join a draft to the answer.
pub(super) const MOST_LINES_WITHIN_LIST: usize = 4;

/// A move in other words may belong to a list that is so many lines of talk away. More would make more reports unsure.
pub(super) const MOST_LINES_TO_KIN: usize = 2;

/// How many runs back numbering may go on. Those between quote single moves.
pub(super) const MOST_RUNS_PASSED: usize = 4;

/// Two runs that begin with so many equal moves are two tries at the same. One equal move is often chance.
pub(super) const OPENING_MOVES: usize = 2;

/// A list that goes over an earlier one has at most this share of its moves. A longer one is that list, mended.
pub(super) const LONGEST_EXCERPT_PERCENT: usize = 75;

/// The bytes of a value that spreads over lines. More would cost time at every bracket that is never closed.
pub(super) const LONGEST_VALUE: usize = 1024;

/// So many legal moves show that a text is a program's output. Source code may hold one or two by chance.
pub(crate) const FEWEST_MOVES_OF_OUTPUT: u64 = 3;

// The layout of a list.

/// The words in a name of a peg that is not known.
pub(super) const LONGEST_NAME_IN_WORDS: usize = 2;

/// So many lines of prose, of at most so many tokens, are searched for pegs with unknown names.
pub(super) const MOST_LINES_SAMPLED: usize = 1024;
pub(super) const MOST_TOKENS_IN_MOVE: usize = 40;

/// After so many lines the layout is inferred, and kept if it is certain or these were the last. An earlier first
/// try would answer an endless list sooner, and judge by less.
pub(super) const SAMPLE_LINES: [usize; 5] = [16, 64, 256, 1024, 4096];

/// The most bytes that are held in memory to infer a layout.
pub(super) const SAMPLE_BYTES: usize = 1 << 18;

/// So many lines of two digits, if they are most of a text that has no other moves, are pairs of pegs.
pub(super) const FEWEST_LINES_OF_TWO_DIGITS: usize = 3;

/// The numbers in the widest move of bare numbers: two labels, the disk and the pegs.
pub(super) const WIDEST_MOVE: usize = 5;

/// The layout is certain after so many more moves than there are pegs. Fewer may not have used every peg.
pub(super) const SPARE_MOVES: usize = 4;

/// A wording is one of the list's if one move in so many has it. Rarer ones are titles and remarks.
pub(super) const RAREST_WORDING: usize = 8;

/// With so many moves, if most share their wordings, a line in other words stands out.
pub(super) const FEWEST_FOR_REGULARITY: usize = 4;

/// Up to so many JSON triples may well begin with disks 1, 2, 3 and 4, which are then no steps.
pub(super) const MOST_TRIPLES_WITH_RISING_DISKS: usize = 4;

/// So many moves show a pattern in their numbers. Fewer have one by chance.
pub(super) const FEWEST_FOR_PATTERN: usize = 3;

/// So many moves in letters that are no pegs' names, and as many as the pegs, are other names and no slip.
pub(super) const FEWEST_MOVES_IN_OTHER_LETTERS: usize = 3;

/// Boards are the list only if there are so many for each line of moves, which is then a date or a title. A lower
/// number would take the boards beside a list's moves for the list.
pub(super) const BOARDS_PER_STRAY_MOVE: usize = 3;

/// The most moves that wait, so that memory stays constant.
pub(super) const MOST_WAITING: usize = 1 << 16;

/// With more disks, "the smallest" beside a source may mean the smallest of that peg.
pub(super) const MOST_DISKS_CALLED_BY_SIZE: u64 = 3;

/// So many lines of stacks may follow each move.
pub(super) const MOST_STACKS_PER_MOVE: usize = 4;

/// The distinct wordings or styles that are counted. More would cost time in a text whose lines all differ, and a
/// common one is rarely pushed out by so many others.
pub(super) const MOST_VALUES_COUNTED: usize = 64;

/// So many moves that alternate between two spellings of the pegs are each written twice. Fewer do so by chance.
pub(super) const FEWEST_MOVES_WITH_ECHO: usize = 4;

/// The share of a list that must have the same few wordings for those to be its rule.
pub(super) const REGULAR_PERCENT: usize = 75;

/// What one move counts for when the styles in a text compete: the less it could be chance, the more.
pub(super) const EVIDENCE_OF_BARE_NUMBERS: usize = 1;
pub(super) const EVIDENCE_OF_TARGET: usize = 3;
pub(super) const EVIDENCE_OF_BARE_NAMES: usize = 4;
pub(super) const EVIDENCE_OF_DIRECTION: usize = 8;
pub(super) const EVIDENCE_OF_KEYS: usize = 16;

/// A number or a letter so far past the last peg is a slip in a move. One farther is no peg at all.
pub(super) const FARTHEST_SLIP: usize = 2;

// How far the words of one move reach.

/// So much of the end of a long line's part is read again with the next part. Less could cut a move in two.
pub(super) const LONGEST_MOVE_BYTES: usize = 256;

/// The most tokens between a source and its target. More would join pegs of different clauses.
pub(super) const LONGEST_LINK: usize = 10;

/// The most numbers after a move that are its own. More are a board or a remark.
pub(super) const MOST_TRAILING_NUMBERS: usize = 2;

/// The most marks and signs between a word and its number, as in `disk no. #1`.
pub(super) const LONGEST_GLUE: usize = 4;

/// The tokens in the longest key, such as `from_peg_no.`. More would take sentences for keys.
pub(super) const LONGEST_KEY: usize = 5;

/// The most tokens in a heading. More would cost time in every long line that holds no move.
pub(super) const LONGEST_HEADING: usize = 120;

/// How deep in brackets moves are looked for. Each level costs one more pass over a line.
pub(super) const DEEPEST: usize = 12;

/// The values in the longest tuple that is a move: step, disk, source and target.
pub(super) const LONGEST_TUPLE: usize = 4;

/// The most tokens in one move, or in what is said of it. More would cost time at every denial.
pub(super) const LONGEST_PHRASE: usize = 24;

/// The most moves on a line that may still be a title which quotes them.
pub(super) const MOST_QUOTED_MOVES: usize = 2;

/// The most lines of an array that are joined, unless it is a stack of disks: a step, a disk, two pegs, and the
/// brackets. More would take a whole list of lines for one move.
pub(super) const MOST_ARRAY_LINES: usize = 6;

/// The most words between "from" and "to" that may be a peg's name with its article. More would be a clause.
pub(super) const LONGEST_NAME: usize = 6;

/// The bytes on either side of a bracketed list whose words may reject it. More would cost time at every list.
pub(super) const REJECTION_BYTES: usize = 96;

/// The bytes after a bracket that show what its first item is.
pub(super) const FIRST_ITEM_BYTES: usize = 24;

/// The tokens before a peg whose words may say which way a move goes. More would reach into another clause.
pub(super) const LONGEST_LEAD: usize = 3;

/// The tokens in each value of a broken tuple or row, on average. With more it is talk.
pub(super) const MOST_TOKENS_IN_VALUE: usize = 4;

// How much of a long text is looked at.

/// The most bytes of a line that are looked at together. More would hold more tokens in memory at once.
pub(super) const LONGEST_PART: usize = 1 << 13;

/// The end of a long line's part may cut a move in two, or the numbers after the one before. So many wait for the
/// next part.
pub(super) const MOVES_HELD_BACK: usize = 2;

/// The most wordings of a program's trace that are kept, so that memory stays constant.
pub(super) const MOST_TRACES: usize = 32;

/// The most bytes without a move that are read after an illegal one. More would keep an endless text waiting.
pub(super) const MOST_BYTES_PAST_STOP: usize = 1 << 20;

/// The step numbers of so many moves are looked at. To read them all would slow a long list by a third.
pub(super) const MOST_WATCHED_STEPS: u64 = 1 << 17;

/// The most bytes of blank lines that are skipped after an illegal move. More would keep an endless text waiting.
pub(super) const MOST_BLANKS_PAST_STOP: usize = 1 << 18;

/// The slack of a stated format that is read by its tokens.
pub(super) const FORMAT_SLACK_OF_TOKENS: usize = 1 << 16;

/// How much more than its fixed text and its fields one move or line of a stated format may take, in space that is
/// forgiven.
pub(super) const FORMAT_SLACK: usize = 1 << 12;
