//! Tells the step, the pegs and the disk apart among the numbers that have no label.

use itertools::Itertools;

use crate::read::dialect::{Draft, Ends};
use crate::read::lex::{Around, Kind, Token};
use crate::read::line::Line;
use crate::read::thresholds::{FEWEST_FOR_PATTERN, MOST_TRIPLES_WITH_RISING_DISKS};
use crate::read::{Ambiguity, Terms};

/// A move in the sample, with its line.
#[derive(Clone, Copy)]
pub(super) struct Specimen<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) draft: &'a Draft,
}

impl<'a> Specimen<'a> {
    pub(super) fn tokens(&self) -> &'a [Token] {
        &self.line.form.tokens
    }

    pub(super) fn is_alone(&self) -> bool {
        self.line.form.phrase.drafts.len() == 1
    }

    /// R's `print` puts `[1]` before every text, and that is no step.
    pub(super) fn is_printed_by_r(&self) -> bool {
        self.line.text.starts_with("[1] \"")
    }

    pub(super) fn is_json_triple(&self) -> bool {
        let (tokens, is_bare) = (self.tokens(), self.draft.ends == Ends::AmongNumbers);
        matches!(self.draft.bare[..], [first, second, _] if is_bare && tokens.before(first) == Kind::Mark('[') && !tokens.before(second).closes())
    }

    #[inline]
    pub(super) fn column(&self, column: usize) -> u64 {
        self.line.kind(self.draft.bare[column]).number().unwrap_or(0)
    }

    pub(super) fn target(&self) -> Option<Kind> {
        Some(self.line.kind(self.draft.likely_pegs().last()?).unlabelled())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Columns {
    /// How many bare numbers a move has, and how many of them come before the target.
    pub(super) width: usize,
    pub(super) leading: usize,
    /// Which of them are the source and the target, if no word or arrow marks those.
    pub(super) pegs: Option<[usize; 2]>,
    pub(super) disk: Option<usize>,
    pub(super) step: Option<usize>,
}

impl Columns {
    /// The columns of moves that all have the same bare numbers as the first.
    pub(super) fn infer(moves: &[Specimen], labels_disks: bool, terms: Terms) -> Result<Self, Ambiguity> {
        let (first, disks) = (moves[0], terms.disks());
        let (width, leading) = (first.draft.bare.len(), first.draft.leading);
        let has_pegs = first.draft.ends != Ends::AmongNumbers;
        let values = |column: usize| moves.iter().map(move |specimen| specimen.column(column));

        let may_have_step =
            has_pegs || (width > 2 && (moves.len() > MOST_TRIPLES_WITH_RISING_DISKS || !first.is_json_triple()));
        // One short move such as `2 1 3` has a 1 among its pegs, and that is no step.
        let is_apart = |&column: &usize| has_pegs || column + 2 < width || moves.len() >= FEWEST_FOR_PATTERN;
        let is_before_pegs = |&column: &usize| has_pegs || column + 2 < width;
        let counts_up = (0..width).find(|&column| counts_up(values(column), disks)).filter(is_apart);
        let is_marker = |column: usize| {
            column == 0 && matches!(first.tokens().kind(first.draft.bare[0] + 1), Kind::Mark('.' | ')'))
        };
        let miscounts =
            || (0..width).filter(is_before_pegs).find(|&column| miscounts(values(column), is_marker(column), disks));
        let is_quoted = |&column: &usize| !first.is_json_triple() || column > 0;
        // Equal disks move many times in a row.
        let is_no_disk = |&column: &usize| {
            labels_disks || is_marker(column) || !terms.has_equal_disks() || values(column).any(|value| value != 1)
        };
        let leaps = || (0..width).filter(is_before_pegs).find(|&column| is_in_columns(values(column), disks));
        let step = counts_up
            .or_else(|| if first.is_alone() { None } else { leaps() })
            .or_else(|| miscounts().filter(is_quoted).filter(is_no_disk).filter(|_| first.draft.step.is_none()))
            .filter(|_| may_have_step);

        let mut others = (0..width).filter(|&column| Some(column) != step).collect_vec();
        let pegs = (!has_pegs).then(|| others.split_off(others.len() - 2)).map(|last| [last[0], last[1]]);
        if others.len() > 1 {
            // Of several numbers, one that never changes or only rises is not the disk.
            others.retain(|&column| {
                !values(column).all_equal() && !values(column).is_sorted_by(|earlier, later| earlier < later)
            });
        }
        let disk = match others[..] {
            _ if labels_disks => None,
            [] | [_] => others.first().copied(),
            _ => return Err(Ambiguity::Numbers),
        };
        let step = step.filter(|&column| column > 0 || !moves.iter().all(Specimen::is_printed_by_r));
        Ok(Self { width, leading, pegs, disk, step })
    }
}

/// Whether numbers run 1, 2, 3, or only rise and grow too large for disks, as steps do where a line is missing.
fn counts_up(values: impl Iterator<Item = u64> + Clone, disks: u64) -> bool {
    let rises = || values.clone().tuple_windows().map(|(earlier, later)| later.saturating_sub(earlier));
    let has_gaps_only = !rises().contains(&0) && rises().contains(&1) && values.clone().any(|value| value > disks);
    match values.clone().next() {
        Some(1) => rises().all(|rise| rise == 1) || has_gaps_only,
        Some(0) => (rises().all(|rise| rise == 1) && rises().count() + 1 >= FEWEST_FOR_PATTERN) || has_gaps_only,
        _ => has_gaps_only && rises().count() + 1 >= FEWEST_FOR_PATTERN,
    }
}

/// Whether numbers are the steps of a list that is set in columns side by side: 1, 5, 2, 6. Disks would repeat.
fn is_in_columns(mut values: impl ExactSizeIterator<Item = u64> + Clone, disks: u64) -> bool {
    values.len() > FEWEST_FOR_PATTERN && values.clone().any(|value| value > disks) && values.all_unique()
}

/// Whether numbers are those of steps that stand still, count down, or start again in each part of a list.
fn miscounts(values: impl ExactSizeIterator<Item = u64> + Clone, is_list_marker: bool, disks: u64) -> bool {
    let pairs = || values.clone().tuple_windows();
    let counts_down = pairs().all(|(earlier, later)| earlier.checked_sub(1) == Some(later))
        && values.clone().any(|value| value > disks);
    let starts_again = is_list_marker
        && values.clone().contains(&3)
        && pairs().all(|(earlier, later)| later == 1 || later.checked_sub(1) == Some(earlier));
    values.len() >= FEWEST_FOR_PATTERN && (values.clone().all_equal() || counts_down || starts_again)
}
