//! The moves that one line may hold, before the layout of the whole list says which number is which.

use std::ops::Range;

use itertools::Itertools;

use super::boards::{heads_stack, is_board, is_formula, move_before_board};
use super::groups::groups;
use super::token::{Around, Class, Context, EDGE, Kind, Label, Token};
use super::vocabulary::Sense;

/// The most tokens between a source and its target.
const LONGEST_LINK: usize = 10;

/// One move, as indices of tokens.
#[derive(Debug, Default)]
pub(super) struct Draft {
    /// Source and target; `None` if they are among the bare numbers.
    pub(super) pegs: Option<[usize; 2]>,
    /// The number labelled as a disk.
    pub(super) disk: Option<usize>,
    /// The numbers without a label, of which the first `leading` come before the target.
    pub(super) bare: Vec<usize>,
    pub(super) leading: usize,
    /// All its tokens.
    pub(super) extent: Range<usize>,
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

#[derive(Debug, Default)]
pub(super) struct Phrase {
    pub(super) drafts: Vec<Draft>,
    /// Whether an arrow or a word like "to" joins the pegs.
    pub(super) is_directed: bool,
    pub(super) cut: Option<Cut>,
}

impl Phrase {
    pub(super) fn parse(tokens: &[Token], context: Context) -> Self {
        let tokens = &tokens[..comment_start(tokens).filter(|_| !context.is_partial).unwrap_or(tokens.len())];
        let candidates = tokens.iter().positions(|token| token.kind.class() == Some(context.class)).collect_vec();
        let pairs = directed_pairs(tokens, &candidates);
        let mut phrase = if !pairs.is_empty() {
            let broken = first_stray_peg(tokens, &candidates, &pairs);
            Self { drafts: drafts_around(tokens, &pairs), is_directed: true, cut: broken.map(Cut::Broken) }
        } else if context.class == Class::Numbers {
            bare_numbers(tokens, candidates, context)
        } else {
            let pegs = candidates.into_iter().filter(|&at| !heads_stack(tokens, at)).collect_vec();
            let is_heading =
                pegs.len() == context.pegs && pegs.len() > 2 && pegs.iter().map(|&at| tokens.kind(at)).all_unique();
            let pairs = pegs.as_chunks().0;
            let are_moves =
                (pegs.len() % 2 == 0 || context.is_partial) && pairs.iter().all(|[a, b]| b - a <= LONGEST_LINK);
            Self {
                drafts: drafts_around(tokens, if are_moves && !is_heading { pairs } else { &[] }),
                ..Self::default()
            }
        };
        phrase.stop_at_cut(tokens);
        phrase
    }

    /// Drops the moves after an ellipsis or a broken move.
    fn stop_at_cut(&mut self, tokens: &[Token]) {
        let Some(first) = self.drafts.first() else { return };
        // `A to C...` only trails off; `A->C, ...` leaves moves out.
        let elides = |&at: &usize| {
            let trails_off =
                at + 1 == tokens.len() && tokens.touches(at) && !matches!(tokens.before(at), Kind::Mark(','));
            tokens.kind(at) == Kind::Ellipsis
                && !trails_off
                && !self.drafts.iter().any(|draft| draft.extent.contains(&at))
        };
        let ellipsis = (first.extent.end..tokens.len()).find(elides).map(|at| (at, Cut::Ellipsis));
        let broken = self.cut.and_then(|cut| if let Cut::Broken(at) = cut { Some((at, cut)) } else { None });
        if let Some((at, cut)) = ellipsis.into_iter().chain(broken).min_by_key(|&(at, _)| at) {
            self.drafts.retain(|draft| draft.pegs.map_or(draft.extent.end - 1, |[from, to]| from.max(to)) < at);
            self.cut = Some(cut);
        }
    }
}

/// Where a `#` or `//` comment begins after a move. `#1` and `disk #1` are numbers.
fn comment_start(tokens: &[Token]) -> Option<usize> {
    let second_atom = tokens.iter().positions(|token| token.kind.class().is_some()).nth(1)?;
    (second_atom..tokens.len()).find(|&at| match (tokens.kind(at), tokens.kind(at + 1)) {
        (Kind::Mark('#'), Kind::Number(..)) => !tokens.touches(at + 1) && tokens.before(at).sense().is_none(),
        (Kind::Mark('#'), next) => !(next.class().is_some() && tokens.touches(at + 1)),
        (Kind::Mark('/'), Kind::Mark('/')) => !tokens.touches(at) || tokens.before(at).class().is_none(),
        _ => false,
    })
}

/// The two pegs as source and target, if what stands between them gives a direction.
fn direct(tokens: &[Token], first: usize, second: usize) -> Option<[usize; 2]> {
    let link = Some(&tokens[first + 1..second]).filter(|link| link.len() <= LONGEST_LINK)?;
    let leaves_group = link.has(Kind::closes) && !tokens.before(first).opens() && tokens.kind(first).number().is_some();
    let numbers = link.iter().filter(|token| token.kind.number().is_some()).count();
    if leaves_group || numbers > 1 || link.has(|kind| matches!(kind, Kind::Mark(';' | '.'))) {
        return None;
    }
    if link.has(|kind| kind.means(Sense::From)) {
        let is_target = tokens[first.saturating_sub(2)..first].has(|kind| kind.means(Sense::To));
        return is_target.then_some([second, first]);
    }
    let is_forward = link.has(|kind| kind == Kind::Arrow || kind.means(Sense::To));
    let is_backward = link.has(|kind| kind == Kind::BackArrow);
    (is_forward != is_backward).then_some(if is_forward { [first, second] } else { [second, first] })
}

fn directed_pairs(tokens: &[Token], candidates: &[usize]) -> Vec<[usize; 2]> {
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    let mut rest = candidates;
    while let [first, second, later @ ..] = rest {
        // Of three numbers in a chain, the pegs are the last two.
        let is_chained = tokens.kind(*first).label() == Some(Label::None)
            && later.first().is_some_and(|&third| third == second + 2 && tokens.kind(second + 1) == Kind::Arrow);
        match direct(tokens, *first, *second).filter(|_| !is_chained) {
            Some(pair) => {
                pairs.push(pair);
                rest = later;
            }
            None => rest = &rest[1..],
        }
    }
    // A remark in parentheses may quote the move again, or another.
    if let [[.., first], [second, ..]] = pairs[..]
        && !tokens[..first].has(|kind| kind == Kind::Mark('('))
        && tokens[first.min(second)..second].has(|kind| kind == Kind::Mark('('))
        && !tokens[first..second].has(|kind| kind == Kind::Mark(')'))
    {
        pairs.pop();
    }
    pairs
}

/// The first peg that belongs to no move although it stands among moves, or beside an arrow.
fn first_stray_peg(tokens: &[Token], candidates: &[usize], pairs: &[[usize; 2]]) -> Option<usize> {
    let mut used = pairs.iter().flat_map(|&[from, to]| [from.min(to), from.max(to)]).peekable();
    let (first, last) = (pairs[0][0], pairs[pairs.len() - 1][1]);
    candidates.iter().copied().filter(|&at| used.next_if_eq(&at).is_none()).find(|&at| {
        let is_by_arrow = tokens.before(at) == Kind::Arrow || tokens.kind(at + 1) == Kind::Arrow;
        match tokens.kind(at) {
            _ if heads_stack(tokens, at) => false,
            // Before the first move, only a source that lost its target is more than a label.
            _ if at < first => tokens.before(at).means(Sense::From) && tokens.kind(at + 1).means(Sense::To),
            Kind::Number(..) => pairs.len() > 1 && tokens.kind(at + 1) == Kind::Arrow && tokens.kind(at + 2) == EDGE,
            _ => is_by_arrow || at < last,
        }
    })
}

/// Gives each pair of pegs its numbers: those before it and in it, and those after it that are its own.
fn drafts_around(tokens: &[Token], pairs: &[[usize; 2]]) -> Vec<Draft> {
    let Some(&[a, b]) = pairs.last() else { return Vec::new() };
    let is_wanted = |&at: &usize| matches!(tokens.kind(at).label(), Some(Label::None | Label::Disk | Label::Step));
    let tail = a.max(b) + 1..tokens.len();
    let has_stack = tail.clone().any(|at| tokens.kind(at) == Kind::Mark('[') && tokens.kind(at + 2) == Kind::Mark(','));
    let is_plain_tail = !has_stack && !is_board(&tokens[tail.clone()]) && tail.clone().filter(is_wanted).count() <= 2;
    // `(on top of disk 4)` is about another disk.
    let is_remark =
        tokens[tail.clone()].has(|kind| matches!(kind.sense(), Some(Sense::Filler | Sense::Unknown | Sense::Title)));
    let trailing = match *pairs {
        // What stands between two moves is the end of one and a beginning like that of the first.
        [[a, b], [c, d], ..] => {
            (a.max(b) + 1..c.min(d)).filter(is_wanted).count().saturating_sub((0..a.min(b)).filter(is_wanted).count())
        }
        _ if is_plain_tail && !is_remark => tail.filter(is_wanted).count(),
        _ => 0,
    };

    let mut start = 0;
    let drafts = pairs.iter().enumerate().map(|(index, &[from, to])| {
        let (first, last) = (from.min(to), from.max(to));
        let limit = pairs.get(index + 1).map_or(tokens.len(), |&[a, b]| a.min(b));
        let numbers = (start..last).filter(|at| *at != first).filter(is_wanted);
        let numbers = numbers.chain((last + 1..limit).filter(is_wanted).take(trailing)).collect_vec();
        let labelled = |label| numbers.iter().copied().filter(move |&at| tokens.kind(at).label() == Some(label));
        let bare = labelled(Label::None).collect_vec();
        let extent = first.min(*numbers.first().unwrap_or(&first))..last.max(*numbers.last().unwrap_or(&last)) + 1;
        start = extent.end;
        let disk = labelled(Label::Disk).rfind(|&at| at < last).or(labelled(Label::Disk).next());
        Draft { pegs: Some([from, to]), disk, leading: bare.partition_point(|&at| at < last), bare, extent }
    });
    drafts.collect()
}

fn bare_numbers(tokens: &[Token], numbers: Vec<usize>, context: Context) -> Phrase {
    if let Some(end) = move_before_board(tokens) {
        return bare_numbers(&tokens[..end], numbers.into_iter().filter(|&at| at < end).collect(), context);
    }
    if numbers.len() < 2 || is_board(tokens) || is_formula(tokens) {
        return Phrase::default();
    }
    let labelled = numbers.iter().copied().filter(|&at| tokens.kind(at).label() == Some(Label::Peg)).collect_vec();
    if !labelled.is_empty() && labelled.len() % 2 == 0 {
        return Phrase { drafts: drafts_around(tokens, labelled.as_chunks().0), ..Phrase::default() };
    }
    let Some(groups) = groups(tokens, &numbers, context) else {
        return Phrase { cut: Some(Cut::Ungrouped), ..Phrase::default() };
    };
    let (mut start, is_alone) = (0, groups.len() == 1);
    let draft = |bare: &[usize]| {
        let end = bare[bare.len() - 1] + 1;
        let disk =
            (start..if is_alone { tokens.len() } else { end }).find(|&at| tokens.kind(at).label() == Some(Label::Disk));
        start = end;
        let extent = disk.map_or(bare[0]..end, |disk| disk.min(bare[0])..end.max(disk + 1));
        Draft { pegs: None, disk, bare: bare.to_vec(), leading: bare.len(), extent }
    };
    Phrase { drafts: groups.into_iter().map(draft).collect(), ..Phrase::default() }
}
