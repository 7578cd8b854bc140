//! Every number on which a verdict can turn, with what a change would cost. Sizes of caches stand by their code.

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

/// With so many moves, of which three in four share their wordings, a line in other words stands out.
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
