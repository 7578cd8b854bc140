//! The parts of what a program printed: its prompts, its moves, and the titles and totals around them.

use std::ops::Range;

use itertools::Itertools;

use super::subject::{Driver, Subject};
use crate::eval::{Datum, Effect, Execution};

/// Where a program's moves are found. They are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// In what the recursion prints.
    Recursion,
    /// In the disks that it takes from list to list.
    Lists,
    /// Between the first and the last lines that do not grow in number with the size.
    Frame,
    Whole,
}

/// The skeletons of the lines with which a program begins and ends at every size.
#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    skeletons: Vec<String>,
    /// Whether it prints no more for a larger size.
    pub(super) is_all: bool,
}

/// What follows the prompts, up to where it waits for the next size.
pub(super) fn body(execution: &Execution, subject: &Subject) -> Range<usize> {
    let (length, Some(journal)) = (execution.output.len(), &execution.journal) else {
        return 0..execution.output.len();
    };
    let begun = subject.starts(journal).next().map(|call| call.printed.start);
    let start =
        journal.reads.iter().copied().rfind(|&read| begun.is_none_or(|begun| read <= begun)).unwrap_or(0).min(length);
    let waits =
        journal.starved.map(|(printed, _)| printed).filter(|&printed| begun.is_none_or(|begun| printed > begun));
    start..waits.unwrap_or(length).clamp(start, length)
}

/// The lines within a stretch that are not blank.
pub(super) fn lines(output: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let mut end = within.start;
    let span = |line: &str| {
        end += line.len();
        (!line.trim().is_empty()).then(|| end - line.len()..end)
    };
    output[within].split_inclusive('\n').filter_map(span).collect()
}

/// A line without its numbers and single letters, in which moves differ from each other.
pub(super) fn skeleton(line: &str) -> String {
    let mut skeleton = String::new();
    for (_, word) in &line.trim().chars().chunk_by(|letter| (letter.is_ascii_alphabetic(), letter.is_ascii_digit())) {
        let word: String = word.collect();
        skeleton += match word.as_bytes() {
            [b'0'..=b'9', ..] => "#",
            [letter] if letter.is_ascii_alphabetic() => "@",
            _ => word.trim_matches(' '),
        };
    }
    skeleton.replace("-#", "#").replace("#.#", "#").replace("#@+#", "#")
}

impl Frame {
    /// From the outputs for two sizes.
    pub(super) fn new(smaller: &Execution, larger: &Execution, subject: &Subject) -> Self {
        let [smaller, larger] = [smaller, larger].map(|execution| {
            lines(&execution.output, body(execution, subject))
                .into_iter()
                .take(2_000)
                .map(|line| skeleton(&execution.output[line]))
                .collect_vec()
        });
        let (few, many) = (smaller.iter().counts(), larger.iter().counts());
        let stays = |&(first, second): &(&String, &String)| first == second && few[first] == many[second];
        let head = smaller.iter().zip(&larger).take_while(stays);
        let tail = smaller.iter().rev().zip(larger.iter().rev()).take_while(stays);
        Self { skeletons: head.chain(tail).map(|(own, _)| own.clone()).collect(), is_all: smaller == larger }
    }

    pub(super) fn has(&self, line: &str) -> bool {
        self.skeletons.contains(&skeleton(line))
    }
}

impl Cut {
    pub(super) const ALL: [Self; 4] = [Self::Recursion, Self::Lists, Self::Frame, Self::Whole];

    /// Where the moves lie in the output, if this way finds any.
    pub(super) fn of(
        self,
        execution: &Execution,
        subject: &Subject,
        frame: &Frame,
        disks: u32,
    ) -> Option<Range<usize>> {
        let (output, body) = (&execution.output, body(execution, subject));
        match self {
            Self::Recursion => {
                let first = subject.start(execution)?;
                let printed = first.printed.start.min(body.end)..first.printed.end.min(body.end);
                let is_whole = subject.size_of(first).is_none_or(|size| size >= disks.into());
                Some(printed).filter(|printed| {
                    is_whole && output.get(printed.clone()).is_some_and(|text| !text.trim().is_empty())
                })
            }
            Self::Lists => transfers(execution, subject).map(|_| body.start..body.start),
            Self::Frame => {
                let lines = lines(output, body);
                let mut inner = lines.iter().filter(|&line| !frame.has(&output[line.clone()]));
                let first = inner.next()?;
                Some(first.start..inner.next_back().unwrap_or(first).end)
            }
            Self::Whole => Some(body),
        }
    }

    /// What the reader is given. Each line keeps the number that it has in the output.
    pub(super) fn text(self, execution: &Execution, subject: &Subject, moves: Range<usize>) -> String {
        match transfers(execution, subject).filter(|_| self == Self::Lists) {
            Some(transfers) => transfers,
            None => execution.output[..moves.start].matches('\n').chain([&*spaced(&execution.output[moves])]).collect(),
        }
    }
}

/// Two pegs that are named by digits and printed side by side are no number.
fn spaced(moves: &str) -> String {
    let is_pair = |line: &str| matches!(line.trim_end().as_bytes(), [b'0'..=b'9', b'0'..=b'9']);
    match moves.lines().all(is_pair) {
        true => moves.lines().map(|line| format!("{} {}\n", &line[..1], &line[1..])).collect(),
        false => moves.into(),
    }
}

/// The moves of a function that was given the pegs as lists, by where each disk that it adds to one was before.
fn transfers(execution: &Execution, subject: &Subject) -> Option<String> {
    let (Driver::Called(harness), Some(journal)) = (&subject.driver, &execution.journal) else { return None };
    let call =
        journal.calls.iter().find(|call| call.arguments.iter().any(|(_, given)| matches!(given, Datum::List(..))))?;
    let list =
        |place: usize| if let (_, Datum::List(list, _)) = call.arguments.get(place)? { Some(*list) } else { None };
    let lists = harness.towers().into_iter().map(list).collect::<Option<Vec<_>>>().filter(|lists| !lists.is_empty())?;
    let (mut places, mut text) = (std::collections::BTreeMap::new(), String::new());
    for deed in journal.deeds.get(call.deeds.clone())? {
        if let Effect::Keep(list, Datum::Number(disk)) = deed.effect
            && let Some(to) = lists.iter().position(|&own| own == list)
        {
            let [from, to] = [places.insert(disk, to).unwrap_or(0), to].map(|peg| char::from(b'A' + peg as u8));
            text += &format!("disk {disk}: {from} -> {to}\n");
        }
    }
    Some(text)
}
