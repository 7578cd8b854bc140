//! Moves as values in brackets: lists of tuples, and objects, which are read by their keys.

use std::ops::Range;

use itertools::Itertools;

use super::keys::Key;
use super::tree::{Group, Tree};
use super::{Context, Cut, Draft, Ends, Indices, Phrase, Syntax, sole};
use crate::read::lex::{Around, Class, Kind, Label, Sense, Token};
use crate::read::thresholds::{DEEPEST, LONGEST_KEY, LONGEST_TUPLE, MOST_TOKENS_IN_VALUE};

/// The moves among a line's values; `None` if it has neither an object that is a move nor a list of tuples.
pub(super) fn moves(tokens: &mut [Token], boards: &[Range<usize>], context: Context) -> Option<Phrase> {
    if !tokens.has(Kind::opens) {
        return None;
    }
    let tree = &Tree::new(tokens);
    let found = Vec::with_capacity(if context.is_bare { tokens.len().div_ceil("[1,0,2],".len()) } else { 0 });
    let mut walk = Walk { tokens, tree, boards, context, found, kinds: Vec::new(), cut: None };
    walk.level(0..tokens.len(), Within::Line, 0);
    let Walk { found, kinds, cut, .. } = walk;
    let Some(&Found { syntax, class, .. }) = found.first() else {
        return cut.is_some().then(|| Phrase { cut, is_bracketed: true, ..Phrase::default() });
    };
    for (at, kind) in kinds {
        tokens[at].kind = kind;
    }
    let drafts = found.into_iter().map(|found| found.draft).collect();
    Some(Phrase { drafts, syntax, class, cut, is_bracketed: true })
}

struct Found {
    draft: Draft,
    syntax: Syntax,
    class: Class,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Line,
    List,
    /// The value of a key such as `move`.
    Move,
    Other,
}

/// What an object's keys say.
#[derive(Default)]
struct Record {
    from: Option<Range<usize>>,
    to: Option<Range<usize>>,
    disk: Option<Range<usize>>,
    step: Option<Range<usize>>,
}

struct Walk<'a> {
    tokens: &'a [Token],
    tree: &'a Tree<'a>,
    boards: &'a [Range<usize>],
    context: Context<'a>,
    found: Vec<Found>,
    /// The kinds that keys give to tokens.
    kinds: Vec<(usize, Kind)>,
    cut: Option<Cut>,
}

impl Walk<'_> {
    /// Reads the groups of one level, in order, up to the first gap in the moves.
    fn level(&mut self, range: Range<usize>, within: Within, depth: usize) {
        let takes_tuples = matches!(within, Within::List | Within::Move) || self.is_row_of_tuples(range.clone());
        let found_before = self.found.len();
        for at in self.tree.level(range.clone()) {
            let follows_move = self.found.len() > found_before;
            match self.tree.group(at) {
                _ if self.cut.is_some() => return,
                None if self.tokens.kind(at) == Kind::Ellipsis && follows_move => self.cut = Some(Cut::Ellipsis),
                None => {}
                Some(_) if self.is_in_board(at) => {}
                // One move may stand between two lists.
                Some(group) => {
                    match self.tuple(&group).filter(|_| takes_tuples || (follows_move && self.is_between_lists(&group)))
                    {
                        Some(found) => self.push(found),
                        None if takes_tuples && self.is_broken_tuple(&group, follows_move, range.end) => {
                            self.cut = Some(Cut::Broken(at))
                        }
                        None if depth < DEEPEST => self.group(&group, depth + 1),
                        None => {}
                    }
                }
            }
        }
    }

    fn push(&mut self, found: Found) {
        match self.found.first() {
            Some(first) if first.class != found.class => self.cut = Some(Cut::Broken(found.draft.extent.start)),
            _ => self.found.push(found),
        }
    }

    fn is_between_lists(&self, group: &Group) -> bool {
        self.tokens.before(group.extent().start) == Kind::Mark(']')
            && self.tokens.kind(group.extent().end) == Kind::Mark('[')
    }

    fn is_in_board(&self, at: usize) -> bool {
        let next = self.boards.partition_point(|board| board.end <= at);
        self.boards.get(next).is_some_and(|board| board.contains(&at))
    }

    /// Whether tuples stand side by side, as in one line of a long list, with no move of another kind beside them.
    fn is_row_of_tuples(&self, range: Range<usize>) -> bool {
        let level = || self.tree.level(range.clone());
        let is_tuple =
            |at: usize| self.tree.group(at).is_some_and(|group| !self.is_in_board(at) && self.tuple(&group).is_some());
        let mut values =
            level().filter(|&at| !matches!(self.tokens.kind(at), Kind::Mark(',' | ';'))).map(is_tuple).tuple_windows();
        values.any(|(first, second)| first && second)
            && (self.context.is_bare || !level().any(|at| self.tokens.kind(at) == Kind::Arrow))
    }

    fn group(&mut self, group: &Group, depth: usize) {
        let items = (!self.context.is_bare).then(|| self.tree.items(group.inside.clone()));
        let members = items.into_iter().flatten().filter_map(|item| self.member(item)).collect_vec();
        if members.is_empty() {
            let within = if group.bracket == Kind::Mark('[') { Within::List } else { Within::Other };
            return self.level(group.inside.clone(), within, depth);
        }
        let mut record = Record::default();
        for (key, value) in &members {
            let field = match key {
                Key::From => &mut record.from,
                Key::To => &mut record.to,
                Key::Disk => &mut record.disk,
                Key::Step | Key::Move => &mut record.step,
                Key::Stack | Key::Other => continue,
            };
            field.get_or_insert(value.clone());
        }
        let found_before = self.found.len();
        for (key, value) in members {
            self.level(value, if key == Key::Move { Within::Move } else { Within::Other }, depth);
        }
        // An object that holds moves states the task with its own `from` and `to`.
        match &mut self.found[found_before..] {
            [] if group.is_closed => self.record(record, group),
            [_] if !group.is_closed && self.context.is_partial => self.found.truncate(found_before),
            [only] if group.is_closed => only.draft.extent = group.extent(),
            _ => {}
        }
    }

    /// The key and the value of an item such as `"from": "A"` or `to=2`.
    fn member(&self, item: Range<usize>) -> Option<(Key, Range<usize>)> {
        let mut opening = item.clone().take(LONGEST_KEY + 1).take_while(|&at| !self.tokens.kind(at).opens());
        let colon = opening.find(|&at| matches!(self.tokens.kind(at), Kind::Mark(':' | '=')))?;
        Some((Key::of(&self.tokens[item.start..colon], self.context.text), colon + 1..item.end))
    }

    fn record(&mut self, record: Record, group: &Group) {
        let read = |value: &Option<Range<usize>>, pick| sole(self.tokens, value.clone()?, pick);
        let (from, to) = (read(&record.from, Token::as_peg), read(&record.to, Token::as_peg));
        let disk = read(&record.disk, Token::as_disk);
        let step = record.step.filter(|value| value.len() == 1 && self.tokens.kind(value.start).is_number());
        let is_blank = |value: &Range<usize>| self.tokens[value.clone()].iter().all(|token| token.kind.is_blank());
        let lacks_peg =
            record.from.as_ref().zip(record.to.as_ref()).is_some_and(|(source, target)| {
                (is_blank(source) && to.is_some()) || (from.is_some() && is_blank(target))
            });
        let ends = match (from, to) {
            (Some((from, source)), Some((to, target))) if source.class() == target.class() => Ends::Both { from, to },
            (None, Some((to, _))) if record.from.is_none() && disk.is_some() => Ends::Target(to),
            (None, None) => return,
            _ => {
                self.cut = (lacks_peg || !self.found.is_empty()).then_some(Cut::Broken(group.extent().start));
                return;
            }
        };
        self.kinds.extend([from, to, disk].into_iter().flatten());
        let (disk, step) = (disk.map(|(at, _)| at), step.map(|value| value.start));
        let draft = Draft { ends, disk, step, extent: group.extent(), ..Draft::default() };
        let class = to.and_then(|(_, kind)| kind.class()).unwrap_or_default();
        self.push(Found { draft, syntax: Syntax::Keyed, class });
    }

    /// The move in a group such as `[1, 0, 2]`, `("A", "C")` or `[A C]`.
    fn tuple(&self, group: &Group) -> Option<Found> {
        let (inside, mut values) = (Some(group.inside.clone()).filter(|_| group.is_closed)?, Indices::new());
        let mut class = Class::Numbers;
        for (at, token) in inside.clone().zip(&self.tokens[inside]) {
            let is_value = match token.kind {
                Kind::Mark(',' | '-') | Kind::Word(Sense::Peg, _) => continue,
                // In code, `(a, c)` holds variables.
                Kind::Letter(b'a'..=b'z') => token.is_quoted(self.context.text),
                _ => true,
            };
            class = class.max(token.kind.class().filter(|_| is_value && values.len() < LONGEST_TUPLE)?);
            values.push(at);
        }
        if values.len() < 2 {
            return None;
        }
        if class == Class::Numbers {
            return Some(Found { draft: Draft::of_numbers(values, group.extent()), syntax: Syntax::Ordered, class });
        }
        let (bare, pegs): (Indices, Indices) = values.into_iter().partition(|&at| self.tokens.kind(at).is_number());
        let (ends, syntax) = match (&pegs[..], &bare[..]) {
            (&[from, to], _) => (Ends::Both { from, to }, Syntax::Ordered),
            (&[to], &[disk]) if disk < to => (Ends::Target(to), Syntax::Targeted),
            _ => return None,
        };
        let leading = bare.partition_point(|at| Some(at) < pegs.last());
        Some(Found { draft: Draft { ends, bare, leading, extent: group.extent(), ..Draft::default() }, syntax, class })
    }

    /// Whether a group among tuples is a move with a value missing or wrong, as in `[2, 0, x]` or `[null, 0, 1]`.
    fn is_broken_tuple(&self, group: &Group, follows_move: bool, level_end: usize) -> bool {
        let inside = &self.tokens[group.inside.clone()];
        let is_short = inside.len() <= MOST_TOKENS_IN_VALUE * LONGEST_TUPLE;
        let is_value = |kind: Kind| matches!(kind, Kind::Number(_, Label::None) | Kind::Letter(b'A'..=b'Z'));
        // Before the first move, numbers alone may be a stack.
        let is_odd = |kind: Kind| !kind.is_number() && kind != Kind::Mark(',');
        let leads_moves = || {
            let next = self.tokens.skip(group.extent().end, |kind| kind == Kind::Mark(','));
            next < level_end && self.tree.group(next).is_some_and(|next| self.tuple(&next).is_some())
        };
        group.is_closed
            && is_short
            && (follows_move || (inside.has(is_odd) && leads_moves()))
            && (inside.has(is_value) || inside.has(Kind::is_blank))
            && (inside.has_mark(',') || !inside.has(Kind::is_word))
            && !inside.has(|kind| kind.opens() || matches!(kind, Kind::Mark(':' | '=')))
    }
}
