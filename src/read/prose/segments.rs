//! Stretches of moves that nothing interrupts: no sentence, fence or rule, and no change in their numbering.

use std::ops::Range;

use super::gap::Gap;
use super::kind::{LineKind, Moves};
use super::lines::{Entry, Listing};
use crate::read::dialect::Syntax;
use crate::read::lex::{Around, Kind};

pub(super) struct Segment {
    /// Its entries, from its first move to the last line that belongs to it.
    pub(super) entries: Range<usize>,
    pub(super) moves: usize,
    /// What lies between it and the segment before.
    pub(super) gap: Gap,
    /// The step that it begins with, and the one it ends with if its lines count up by one.
    pub(super) first_step: Option<u64>,
    pub(super) last_step: Option<u64>,
    /// Whether a word or a full stop says that its numbers are steps.
    pub(super) is_numbered: bool,
    pub(super) is_wordy: bool,
    /// Whether it is one move, made by an object with keys.
    pub(super) is_call: bool,
    pub(super) is_bracketed: bool,
    /// Of a bracketed list: whether its bracket is closed, and whether an ellipsis begins it or ends it.
    pub(super) is_closed: bool,
    pub(super) is_tail: bool,
    pub(super) is_elided: bool,
}

impl Segment {
    fn new(start: usize, gap: Gap) -> Self {
        Self {
            entries: start..start,
            moves: 0,
            gap,
            first_step: None,
            last_step: None,
            is_numbered: false,
            is_wordy: false,
            is_call: false,
            is_bracketed: false,
            is_closed: false,
            is_tail: false,
            is_elided: false,
        }
    }
}

/// The segments, and the gap after the last.
pub(super) fn find(entries: &[Entry]) -> (Vec<Segment>, Gap) {
    let mut finder = Finder::default();
    for (index, entry) in entries.iter().enumerate() {
        match entry.listing {
            Listing::Inside { opens, closes } => finder.add_item(index, entry, opens, closes),
            Listing::Outside => finder.add_line(index, entry),
        }
    }
    finder.drop_empty_list();
    (finder.segments, finder.gap)
}

#[derive(Default)]
struct Finder {
    segments: Vec<Segment>,
    gap: Gap,
    /// The number of the last line of moves.
    last_number: Option<u64>,
    follows_ellipsis: bool,
}

impl Finder {
    /// The last segment, if it is of lines and nothing has interrupted it.
    fn current(&mut self) -> Option<&mut Segment> {
        self.segments.last_mut().filter(|segment| !segment.is_bracketed && self.gap.is_empty())
    }

    /// Forgets brackets that turned out to hold no move.
    fn drop_empty_list(&mut self) {
        if let Some(empty) = self.segments.pop_if(|segment| segment.moves == 0) {
            self.gap = empty.gap;
        }
    }

    fn add_item(&mut self, index: usize, entry: &Entry, opens: bool, closes: bool) {
        if opens {
            self.drop_empty_list();
            self.segments.push(Segment { is_bracketed: true, ..Segment::new(index, std::mem::take(&mut self.gap)) });
        }
        let Some(list) = self.segments.last_mut() else { return };
        let form = &entry.line.form;
        let before_moves = form.phrase.drafts.first().map_or(form.tokens.len(), |first| first.extent.start);
        let has_ellipsis = form.tokens[..before_moves].has(|kind| kind == Kind::Ellipsis);
        list.is_tail |= has_ellipsis && list.moves == 0;
        list.is_elided |= has_ellipsis && list.moves > 0;
        list.is_closed = closes;
        if !entry.kind.is_talk() || form.phrase.is_bracketed || opens {
            list.moves += form.phrase.drafts.len();
        }
        if !list.is_elided {
            list.entries.end = index + 1;
        }
    }

    fn add_line(&mut self, index: usize, entry: &Entry) {
        self.drop_empty_list();
        let form = &entry.line.form;
        match entry.kind {
            LineKind::Moves(moves) => self.add_moves(index, entry, moves),
            LineKind::Blank | LineKind::Comment => {}
            LineKind::Fence | LineKind::Rule => self.gap.has_barrier = true,
            LineKind::Ellipsis | LineKind::Broken { .. } | LineKind::Aside | LineKind::Count => {
                self.follows_ellipsis |= entry.kind == LineKind::Ellipsis;
                match self.current() {
                    Some(segment) => segment.entries.end = index + 1,
                    None if entry.kind == (LineKind::Broken { is_incomplete: true }) => {
                        self.gap.add(&entry.line, form.tokens.len())
                    }
                    None => {}
                }
            }
            LineKind::Prose | LineKind::Mention { .. } => {
                let text = entry.line.text.trim();
                let is_parenthesis = text.starts_with('(') && text.ends_with(')');
                let explains_ellipsis =
                    self.follows_ellipsis && form.tokens.before(form.tokens.len()) != Kind::Mark(':');
                if !is_parenthesis && !explains_ellipsis {
                    self.gap.add(&entry.line, form.tokens.len());
                }
            }
        }
    }

    #[inline]
    fn add_moves(&mut self, index: usize, entry: &Entry, moves: Moves) {
        let form = &entry.line.form;
        let number = moves.number.and_then(|at| entry.line.kind(at as usize).number());
        let last_number = std::mem::replace(&mut self.last_number, number);
        let is_remark_on_one_move = moves.is_remark && form.phrase.drafts.len() == 1;
        if moves.introduction > 0 && !is_remark_on_one_move {
            self.gap.add(&entry.line, moves.introduction as usize);
        }
        // Markdown lets every item of a list be numbered 1.
        let starts_again = moves.is_step && number == Some(1) && last_number > Some(1);
        if self.current().is_none_or(|segment| starts_again || segment.is_numbered != moves.is_step) {
            let gap = std::mem::take(&mut self.gap);
            let last_step = number.map(|number| number.wrapping_sub(1));
            self.segments.push(Segment {
                first_step: number,
                last_step,
                is_numbered: moves.is_step,
                ..Segment::new(index, gap)
            });
        }
        let Some(segment) = self.segments.last_mut() else { return };
        segment.entries.end = index + 1;
        segment.moves += form.phrase.drafts.len();
        segment.last_step = number.filter(|&number| segment.last_step == Some(number.wrapping_sub(1)));
        segment.is_call = segment.moves == 1 && form.phrase.is_bracketed && form.phrase.syntax == Syntax::Keyed;
        (segment.is_wordy, self.follows_ellipsis) = (moves.is_wordy, false);
    }
}
