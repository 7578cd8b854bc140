//! What the words between two stretches of moves say: that the list goes on, or that another begins.

use crate::read::lex::{Around, Cue, Kind, Label, Sense, Token};
use crate::read::line::Line;
use crate::read::remarks;

/// After more lines of talk than this, only numbers can say that a list goes on. A higher number would let a stray
/// "then" in a long discussion join a draft to the answer.
const MOST_LINES_WITHIN_LIST: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    lines: usize,
    headings: usize,
    /// The lines that tell how the disks lie, and introduce nothing.
    remarks: usize,
    /// Whether a code fence or a horizontal rule lies in it.
    pub(super) has_barrier: bool,
    /// The number that its last numbered heading begins with.
    pub(super) heading_number: Option<u64>,
    /// Whether that heading says what is moved.
    heads_stage: bool,
    /// Whether it numbers a later part, or a later range of moves.
    numbers_part: bool,
    retracts: bool,
    begins_anew: bool,
    says_onward: bool,
    names_stage: bool,
    /// Whether it moves several disks at once.
    pub(super) outlines: bool,
    /// Whether its last line is a heading that calls the moves neither a solution nor a try.
    ends_in_plain_heading: bool,
    /// What its last line calls the moves that follow.
    calls_them_answer: bool,
    calls_them_review: bool,
    calls_them_explanation: bool,
    /// The number in its last line's `the 2-disk solution`.
    size: Option<u64>,
}

/// How far a gap says that the moves after it go on with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bond {
    Apart,
    /// Unless they begin as those before did.
    Likely,
    Certain,
}

impl Gap {
    pub(super) fn is_empty(&self) -> bool {
        self.lines == 0 && !self.has_barrier
    }

    /// Adds the first tokens of a line: all if it is talk, or those that introduce its moves.
    pub(super) fn add(&mut self, line: &Line, count: usize) {
        let tokens = &line.form.tokens[..count];
        let has = |cue| tokens.has_cue(cue) || (cue == Cue::Answer && says_only_final(tokens, line.text));
        let is_heading = line.form.is_set_off || tokens.before(tokens.len()) == Kind::Mark(':');
        let outlines = remarks::moves_several(tokens);
        let first = tokens.skip(0, Kind::is_mark);
        let is_about_disks = tokens.has(|kind| {
            kind.is_disk() || kind.is_name() || matches!(kind.sense(), Some(Sense::Disk | Sense::Many | Sense::Peg))
        });
        let number = heading_number(tokens, first).and_then(|at| line.kind(at).number());
        // `For 3 disks:` begins the list of another puzzle.
        let states_size = is_heading && states_size(tokens, line.text);
        let counts_some_moves = is_heading && counts_some_moves(tokens, line.text);
        let names_moves = is_heading
            && tokens.has_sense(Sense::Moves)
            && !tokens.has(Kind::is_number)
            && !counts_some_moves
            && tokens[first].gloss.cue != Some(Cue::Then);
        let appends =
            (0..tokens.len()).any(|at| tokens.kind(at) == Kind::Mark('+') && tokens.kind(at + 1) == Kind::Mark('='));

        self.lines += 1;
        self.headings += usize::from(is_heading || number.is_some());
        self.remarks += usize::from(!is_heading && is_about_disks);
        self.heading_number = number.or(self.heading_number);
        if number.is_some() {
            self.heads_stage = tokens.has_sense(Sense::Move) && is_about_disks;
        }
        self.numbers_part |= (0..tokens.len()).any(|at| numbers_part(tokens, at));
        self.retracts |= has(Cue::Retraction) && !outlines
            || (tokens.kind(first).means(Sense::Sign) && tokens.kind(first + 1).is_mark());
        let begins_anew = [Cue::Anew, Cue::Review, Cue::Answer].into_iter().any(has)
            || ((states_size || names_moves) && number.is_none());
        self.begins_anew |= begins_anew;
        self.ends_in_plain_heading = is_heading && !begins_anew && !has(Cue::Retraction);
        self.says_onward |= has(Cue::Onward) || appends;
        self.names_stage |= outlines
            || counts_some_moves
            || number > Some(1)
            || tokens.get(first).is_some_and(|token| token.gloss.cue == Some(Cue::Then))
            || (tokens.has_sense(Sense::Move) && is_about_disks);
        self.outlines |= outlines;
        // A table's heading and an outline belong to what the line before them introduced.
        let is_introduced =
            tokens.has_mark('|') || (count == line.form.tokens.len() && !is_heading && line.form.is_title);
        if !is_introduced || has(Cue::Answer) {
            // In `Let me check. Final answer:` the last clause decides.
            let own = Some(last_clause(tokens))
                .filter(|clause| clause.has_cue(Cue::Answer) || clause.has_cue(Cue::Retraction))
                .unwrap_or(tokens);
            (self.calls_them_answer, self.calls_them_review) = (has(Cue::Answer), own.has_cue(Cue::Review));
            self.calls_them_explanation =
                has(Cue::Explanation) && ![Cue::Answer, Cue::Anew, Cue::Retraction].into_iter().any(has);
            self.size = tokens.array_windows().find_map(|[number, dash, disk]| {
                number.kind.number().filter(|_| dash.kind == Kind::Mark('-') && disk.kind.means(Sense::Disk))
            });
        }
    }

    /// `earlier` is the gap before the moves that this one follows.
    pub(super) fn bond(&self, earlier: &Self) -> Bond {
        let is_short = (1..=MOST_LINES_WITHIN_LIST).contains(&self.lines);
        let is_like_earlier_heading = self.headings == self.lines && earlier.ends_in_plain_heading;
        let is_remark = self.remarks == self.lines;
        let is_next_stage =
            self.heads_stage && self.heading_number == earlier.heading_number.map(|number| number.wrapping_add(1));
        if self.numbers_part && !(self.retracts && self.begins_anew) {
            Bond::Certain
        } else if is_next_stage && is_short {
            Bond::Likely
        } else if self.retracts || !is_short || (self.heading_number == Some(1) && !self.says_onward) {
            Bond::Apart
        } else if self.says_onward || (!self.begins_anew && (self.names_stage || is_like_earlier_heading || is_remark))
        {
            Bond::Likely
        } else {
            Bond::Apart
        }
    }

    /// Whether it says in so many words that a list goes on.
    pub(super) fn is_explicit(&self) -> bool {
        self.says_onward || (self.names_stage && !self.begins_anew && self.lines == 1)
    }

    /// Whether it says that the moves after it go over a solution that was given, or solve a smaller puzzle.
    pub(super) fn looks_back(&self, disks: u64, are_bracketed: bool) -> bool {
        let explains = self.calls_them_explanation && !self.retracts;
        (!are_bracketed && (self.calls_them_review || explains)) || self.size.is_some_and(|size| size < disks)
    }

    /// Whether it puts the moves after it in the place of any before it.
    pub(super) fn announces_answer(&self) -> bool {
        !self.calls_them_review && (self.calls_them_answer || (self.retracts && self.lines <= MOST_LINES_WITHIN_LIST))
    }
}

/// As in `the last three moves` and `后三步`.
fn counts_some_moves(tokens: &[Token], text: &str) -> bool {
    const NUMERALS: [&str; 6] = ["two", "three", "four", "five", "six", "seven"];
    let Some(moves) = tokens.iter().position(|token| token.kind.means(Sense::Moves)) else { return false };
    let before = &text[..tokens[moves].span.start];
    let is_in_english = NUMERALS.iter().any(|numeral| before.trim_end().ends_with(numeral))
        && tokens[..moves].has(|kind| matches!(kind.sense(), Some(Sense::Nth(_) | Sense::Last)));
    let in_chinese = before.strip_suffix(['两', '三', '四', '五', '六', '七']);
    is_in_english || in_chinese.is_some_and(|before| before.ends_with(['前', '后']))
}

fn last_clause(tokens: &[Token]) -> &[Token] {
    let words = &tokens[..tokens.iter().rposition(|token| token.kind.is_word()).unwrap_or(0)];
    let ends_clause = |token: &Token| matches!(token.kind, Kind::Mark(',' | '.' | '!' | '?') | Kind::Ellipsis);
    &tokens[words.iter().rposition(ends_clause).map_or(0, |stop| stop + 1)..]
}

/// Whether some words give a number of disks, as `For 3 disks` and `n = 3` do.
pub(super) fn states_size(tokens: &[Token], text: &str) -> bool {
    let sets_variable = |[variable, sign, _]: &[Token; 3]| {
        text[variable.span.clone()].eq_ignore_ascii_case("n") && sign.kind == Kind::Mark('=')
    };
    !tokens.has_sense(Sense::Move)
        && (tokens.has(|kind| kind.label() == Some(Label::Quantity)) || tokens.array_windows().any(sets_variable))
}

/// Whether a label is the one word "Final", which alone means the answer and not the last move.
pub(super) fn says_only_final(tokens: &[Token], text: &str) -> bool {
    matches!(tokens, [word] | [word, _] if text[word.span.clone()].eq_ignore_ascii_case("final"))
}

/// The token that numbers a heading such as `2. …`, `Step 2` or `第二步`, whose first word is at `first`.
fn heading_number(tokens: &[Token], first: usize) -> Option<usize> {
    match (tokens.kind(first), tokens.kind(first + 1)) {
        (Kind::Number(..), Kind::Mark('.' | ')' | ',')) => Some(first),
        (Kind::Word(Sense::Step | Sense::Move | Sense::Ordinal, _), Kind::Number(_, Label::None | Label::Step)) => {
            Some(first + 1)
        }
        _ => None,
    }
}

/// Whether a token is the number in `Part 2`, `第二阶段`, `Moves 5-7` or `第5～7步`.
fn numbers_part(tokens: &[Token], at: usize) -> bool {
    let Some(number @ 2..) = tokens.kind(at).number() else { return false };
    let is_part = |at: usize| tokens.get(at).is_some_and(|token| token.gloss.cue == Some(Cue::Part));
    let is_range = matches!(tokens.kind(at + 1), Kind::Mark('-' | '~') | Kind::Word(Sense::To | Sense::Title, _))
        && tokens.kind(at + 2).number() > Some(number);
    let counts_moves = matches!(tokens.before(at).sense(), Some(Sense::Moves | Sense::Step | Sense::Ordinal));
    is_part(at.wrapping_sub(1))
        || (tokens.before(at).means(Sense::Ordinal) && is_part(at + 1))
        || (is_range && counts_moves)
}
