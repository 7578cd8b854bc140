//! The ways to write moves. A line's syntax chooses one, which yields drafts of moves.
//!
//! A draft only points at tokens. Which peg a token names, and which bare number is the disk, is for the layout of
//! the whole list to say.

mod boards;
mod comments;
mod keys;
mod labels;
mod numbers;
mod plan;
mod sentence;
mod table;
mod tree;
mod values;

use std::ops::Range;

use smallvec::SmallVec;

pub(super) use boards::{Shown, Stack, heads_stack, is_board};
pub(super) use comments::drop_comments;
#[cfg(feature = "present")]
pub(crate) use keys::are_keys_of_move;
pub(super) use numbers::is_formula;
pub(super) use table::Heading;

use super::Terms;
use super::lex::{Around, Class, Kind, Lexer, Token};
use super::thresholds::{LARGEST_USUAL_NUMBER, LONGEST_TUPLE};

/// How the two pegs of a move are told, from the weakest evidence of a move to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Syntax {
    /// By their order alone: `A C`, `[1, 0, 2]`.
    #[default]
    Ordered,
    /// Only the disk and its target are named.
    Targeted,
    /// By an arrow or a word.
    Directed,
    /// By keys or by a table's heading.
    Keyed,
    /// By what the disk lies on, before and after.
    Plan,
}

/// The tokens of a move's pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ends {
    Both {
        from: usize,
        to: usize,
    },
    Target(usize),
    /// They are two of its bare numbers.
    #[default]
    AmongNumbers,
}

/// Of a few tokens. A list has thousands of these, which so need no allocation.
pub(super) type Indices = SmallVec<[usize; LONGEST_TUPLE]>;

/// One move, as indices of tokens.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) ends: Ends,
    pub(super) disk: Option<usize>,
    pub(super) step: Option<usize>,
    /// The numbers without a label, of which the first `leading` come before the target.
    pub(super) bare: Indices,
    pub(super) leading: usize,
    /// All its tokens.
    pub(super) extent: Range<usize>,
}

impl Draft {
    fn of_numbers(bare: Indices, extent: Range<usize>) -> Self {
        Self { leading: bare.len(), bare, extent, ..Self::default() }
    }

    /// The tokens that may be its pegs. Of bare numbers, those are the last two.
    #[inline]
    pub(super) fn likely_pegs(&self) -> impl Iterator<Item = usize> {
        let (pegs, first) = match (self.ends, &self.bare[..]) {
            (Ends::Both { from, to }, _) | (Ends::AmongNumbers, &[.., from, to]) => ([from, to], 0),
            (Ends::Target(to), _) | (Ends::AmongNumbers, &[to]) => ([to, to], 1),
            (Ends::AmongNumbers, []) => ([0, 0], 2),
        };
        (first..pegs.len()).map(move |at| pegs[at])
    }

    pub(super) fn is_enclosed(&self, tokens: &[Token]) -> bool {
        let Range { start, end } = self.extent;
        tokens.kind(start).opens() || (tokens.before(start).opens() && tokens.kind(end).closes())
    }

    pub(super) fn first_peg(&self) -> usize {
        self.likely_pegs().min().unwrap_or(self.extent.start)
    }
}

/// Why a line's moves end early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// What begins at this token is meant as a move, and is not one.
    Broken(usize),
    Ellipsis,
    /// Numbers in a row, with nothing to say where a move ends.
    Ungrouped,
}

/// The moves of one line.
#[derive(Clone, Debug, Default)]
pub(super) struct Phrase {
    pub(super) drafts: Vec<Draft>,
    pub(super) syntax: Syntax,
    pub(super) class: Class,
    pub(super) cut: Option<Cut>,
    /// Whether they are values in brackets, so that the words around them do not matter.
    pub(super) is_bracketed: bool,
}

/// What is known of a line beyond its tokens.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) terms: Terms<'a>,
    pub(super) lexer: &'a Lexer<'a>,
    pub(super) text: &'a str,
    /// That of the table which is being read, and whether the line before was one of its rows.
    pub(super) heading: Option<(&'a Heading, bool)>,
    /// How many bare numbers make a move, once that is known.
    pub(super) width: Option<usize>,
    /// Whether the line goes on past its text.
    pub(super) is_partial: bool,
    /// Whether its tokens [are bare](are_bare), so that no word or sign need be looked for.
    pub(super) is_bare: bool,
}

/// Whether there is nothing but commas, square or round brackets, and numbers too small for a crash's code.
pub(super) fn are_bare(tokens: &[Token]) -> bool {
    let is_bare =
        |kind| matches!(kind, Kind::Number(..=LARGEST_USUAL_NUMBER, _) | Kind::Mark(',' | '[' | ']' | '(' | ')'));
    tokens.iter().all(|token| is_bare(token.kind))
}

/// The moves and the boards of a line. Its tokens get their labels, and lose their comments.
pub(super) fn parse(tokens: &mut Vec<Token>, context: Context) -> (Phrase, Vec<Shown>) {
    if let Some(row) = context.heading.and_then(|(heading, follows_row)| heading.row(tokens, follows_row, context)) {
        return row;
    }
    if !context.is_bare
        && let Some(phrase) = plan::actions(tokens)
    {
        return (phrase, Vec::new());
    }
    if !context.is_partial && !context.is_bare {
        drop_comments(tokens, context.text, false);
    }
    let shown = boards::find(tokens, context);
    let whole_boards = shown.iter().filter(|board| board.hides_moves).map(|board| board.extent.clone());
    let whole_boards: Vec<_> = whole_boards.collect();
    if let Some(phrase) = values::moves(tokens, &whole_boards, context) {
        return (phrase, shown);
    }
    // A board's numbers are read again from the text, so its tokens only need to stop looking like moves.
    for board in whole_boards {
        tokens[board].iter_mut().for_each(|token| token.kind = boards::masked(token.kind));
    }
    labels::apply(tokens, context);
    (sentence::best(tokens, 0..tokens.len(), context), shown)
}

/// The moves of a line that was [parsed](parse) before, if its pegs are spelt in this way.
pub(super) fn parse_again(tokens: &[Token], class: Class, context: Context) -> Phrase {
    sentence::in_class(tokens, class, context)
}

/// The one token of a cell or a value that `pick` takes, where all else only dresses it, as in `"Peg A"`.
fn sole(tokens: &[Token], part: Range<usize>, pick: fn(&Token) -> Option<Kind>) -> Option<(usize, Kind)> {
    let is_prefix = |at: usize| {
        matches!(tokens.kind(at), Kind::Letter(_))
            && at + 1 < part.end
            && tokens.touches(at + 1)
            && tokens.kind(at + 1).is_number()
    };
    let mut picked = part.clone().filter(|&at| !is_prefix(at)).filter_map(|at| Some((at, pick(&tokens[at])?)));
    let first = picked.next()?;
    // `A (source)` names one peg twice.
    let is_remark = |(at, _): (usize, Kind)| tokens.before(at) == Kind::Mark('(');
    picked.all(is_remark).then_some(first)
}
