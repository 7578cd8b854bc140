//! The numbers that a program prints beside its moves. A total is told by how it goes with the size, and by where its
//! value came from, whatever words stand beside it.

use std::ops::Range;

use itertools::Itertools;

use super::excerpt::{lines, skeleton};
use super::subject::{Driver, Subject};
use crate::eval::{Effect, Execution};

/// Which number of which line, the same at every size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    skeleton: String,
    nth: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) slot: Slot,
    pub(super) text: String,
    /// `None` for a fraction, and for Python's `None`.
    pub(super) value: Option<i128>,
    /// The line of the program that printed it, if that is known.
    pub(super) line: Option<u32>,
    /// Whether it comes after the moves.
    is_below: bool,
}

/// The figures of one run, and what they may be.
pub(super) struct Sample {
    pub(super) disks: u32,
    pub(super) moves: Option<i128>,
    pub(super) calls: usize,
    pub(super) figures: Vec<Figure>,
}

/// So many lines beside the moves are looked at.
const MOST_LINES: usize = 100;

/// Those of `body` that lie outside `moves`.
pub(super) fn figures(execution: &Execution, body: Range<usize>, moves: Range<usize>) -> Vec<Figure> {
    let output = &execution.output;
    let outside = [body.start..moves.start.max(body.start), moves.end.min(body.end)..body.end]
        .into_iter()
        .flat_map(|part| lines(output, part));
    let mut figures = Vec::<Figure>::new();
    for line in outside.take(MOST_LINES) {
        let skeleton = skeleton(&output[line.clone()]);
        for (start, text) in numbers(&output[line.clone()]) {
            let nth = figures.iter().filter(|figure| figure.slot.skeleton == skeleton).count();
            let printed_it = |deed: &&crate::eval::Deed| matches!(&deed.effect, Effect::Print(bytes) if bytes.contains(&(line.start + start)));
            figures.push(Figure {
                slot: Slot { skeleton: skeleton.clone(), nth },
                text: text.into(),
                value: value(text),
                line: execution
                    .journal
                    .as_ref()
                    .and_then(|journal| journal.deeds.iter().find(printed_it))
                    .map(|deed| deed.line),
                is_below: line.start >= moves.end,
            });
        }
    }
    figures
}

/// `None` alone on a line is what a needless `print` around the call gives, and claims nothing.
fn numbers(line: &str) -> Vec<(usize, &str)> {
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(ahead) = line[start..].find(|letter: char| letter.is_ascii_digit()) {
        let (first, bytes) = (start + ahead, line.as_bytes());
        let digits = |from: usize| {
            bytes.get(from..).map_or(0, |rest| rest.iter().take_while(|byte| byte.is_ascii_digit()).count())
        };
        start = first + digits(first);
        while let Some(length) = match bytes[start..] {
            [b'.', ..] if digits(start + 1) > 0 => Some(1 + digits(start + 1)),
            [b',', ..] if digits(start + 1) == 3 => Some(4),
            [b'e' | b'E', b'+' | b'-', ..] if digits(start + 2) > 0 => Some(2 + digits(start + 2)),
            [b'E', ..] if digits(start + 1) > 0 => Some(1 + digits(start + 1)),
            _ => None,
        } {
            start += length;
        }
        let is_negative = line[..first]
            .strip_suffix('-')
            .is_some_and(|before| !before.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '-'));
        found.push((first - usize::from(is_negative), &line[first - usize::from(is_negative)..start]));
    }
    found.extend(line.match_indices("None").filter(|_| line.trim() != "None"));
    found.truncate(20);
    found
}

fn value(text: &str) -> Option<i128> {
    let plain = text.replace(',', "");
    let whole = plain
        .split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'))
        .map_or(&*plain, |(whole, _)| whole);
    whole
        .parse()
        .ok()
        .or_else(|| plain.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i128))
}

/// One slot through the sizes.
pub(super) struct Series<'a> {
    pub(super) slot: &'a Slot,
    points: Vec<(&'a Sample, &'a Figure)>,
}

pub(super) fn series(samples: &[Sample]) -> Vec<Series<'_>> {
    let slots = samples.iter().flat_map(|sample| &sample.figures).map(|figure| &figure.slot).unique();
    let points = |slot| {
        samples
            .iter()
            .filter_map(|sample| Some((sample, sample.figures.iter().find(|own| &own.slot == slot)?)))
            .collect_vec()
    };
    slots
        .map(|slot| Series { slot, points: points(slot) })
        .filter(|series| series.points.len() >= samples.len().min(2))
        .collect()
}

impl Series<'_> {
    fn always(&self, holds: impl Fn(&Sample, Option<i128>) -> bool) -> bool {
        self.points.iter().all(|(sample, figure)| holds(sample, figure.value))
    }

    pub(super) fn matches(&self, truth: impl Fn(&Sample) -> Option<i128>) -> usize {
        self.points.iter().filter(|(sample, figure)| figure.value.is_some() && figure.value == truth(sample)).count()
    }

    fn is_true(&self) -> bool {
        self.matches(|sample| sample.moves) == self.points.len()
    }

    /// Whether it goes with the size, and is not just that or its neighbour.
    pub(super) fn is_computed(&self) -> bool {
        let is_size = |by: i128| self.always(|sample, value| value == Some(i128::from(sample.disks) + by));
        self.always(|_, value| value.is_some())
            && !self.points.iter().map(|(_, figure)| figure.value).all_equal()
            && !(-1..=1).any(is_size)
    }

    /// A time or a price in proportion to the moves, or the number of calls.
    fn is_other_measure(&self) -> bool {
        let ratio = |(sample, figure): &(&Sample, &Figure)| {
            figure
                .value
                .zip(sample.moves)
                .and_then(|(value, moves)| (value.checked_rem(moves)? == 0).then(|| value / moves))
        };
        let is_multiple = self.points.iter().map(ratio).all_equal_value().is_ok_and(|ratio| ratio > Some(1));
        is_multiple
            || self.always(|sample, value| value == Some(sample.calls as i128))
            || self.always(|sample, value| value.zip(sample.moves).is_some_and(|(value, moves)| 4 * value <= moves))
    }
}

/// The slots that claim to be the number of moves.
pub(super) fn totals(samples: &[Sample], subject: &Subject, has_clock: bool) -> Vec<Slot> {
    let all = series(samples);
    let has_true_total = all.iter().any(Series::is_true);
    let is_own_print = !matches!(subject.driver, Driver::Called(_));
    let with_tally = subject
        .unit()
        .zip(subject.recursion.as_ref())
        .map(|(unit, own)| own.lines_with_tally(unit))
        .unwrap_or_default();
    let is_literal = |figure: &Figure| {
        let has_it = |literal: &str| numbers(literal).iter().any(|&(_, own)| own == figure.text);
        subject.unit().is_none_or(|unit| unit.literals.iter().any(|literal| has_it(literal)))
    };
    let claims = |series: &&Series| {
        let (_, figure) = series.points[0];
        let is_last_on_line = all.iter().all(|other| {
            other.slot.skeleton != series.slot.skeleton || (other.slot.nth <= series.slot.nth && !other.is_computed())
        });
        let has_tally = figure.line.is_some_and(|line| with_tally.contains(&line)) && is_last_on_line;
        let is_nothing = series.always(|_, value| value == Some(0)) && !has_clock;
        match () {
            () if series.is_true() => true,
            () if series.is_computed() => {
                !((has_true_total && series.is_other_measure()) || (has_clock && figure.line.is_none()))
            }
            () => {
                !has_true_total
                    && is_own_print
                    && !is_literal(figure)
                    && (figure.text == "None"
                        || (figure.value.is_some()
                            && (has_tally || (is_nothing && (figure.is_below || series.slot.skeleton == "#")))))
            }
        }
    };
    all.iter().filter(claims).map(|series| series.slot.clone()).collect()
}
