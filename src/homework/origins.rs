//! Which deed of a run made each of its moves.

use std::ops::Range;

use itertools::Itertools;

use super::excerpt::lines;
use super::grade::Run;
use super::subject::Subject;
use crate::eval::{Effect, Journal};
use crate::read::Annotation;

/// For each move that was read, legal or not, the place in the journal of the deed that completes it. Where the moves
/// cannot be counted off, it holds only the legal ones and the first that is not, from a report with annotations.
pub(super) fn origins(run: &Run, subject: &Subject) -> Vec<usize> {
    let (Some(journal), Some(report), output) = (&run.execution.journal, run.report(), &run.execution.output) else {
        return Vec::new();
    };
    let moves = report
        .transcript
        .as_ref()
        .map_or(report.legal_moves as usize + usize::from(report.fault.is_some()), |list| list.moves.len());
    let bytes =
        |deed: usize| if let Effect::Print(bytes) = &journal.deeds[deed].effect { Some(bytes.clone()) } else { None };
    let is_seen = |bytes: Range<usize>| {
        bytes.end > run.moves.start
            && bytes.start < run.moves.end
            && output.get(bytes).is_some_and(|text| !text.trim().is_empty())
    };
    let prints = (0..journal.deeds.len()).filter(|&deed| bytes(deed).is_some_and(is_seen)).collect_vec();
    let ending = |line: &Range<usize>| {
        let end = line.start + output[line.clone()].trim_end().len();
        prints.get(prints.partition_point(|&deed| bytes(deed).is_some_and(|bytes| bytes.end < end))).copied()
    };
    let keeps = (0..journal.deeds.len())
        .filter(|&deed| bytes(deed).is_none() && subject.recursion_around(journal, journal.deeds[deed].call).is_some());
    let by_lines = lines(output, run.moves.clone()).iter().filter_map(ending).collect_vec();
    let is_deferred = prints.iter().all(|&deed| subject.recursion_around(journal, journal.deeds[deed].call).is_none());
    let kept = if is_deferred { last_of_each_stretch(keeps, journal, subject) } else { Vec::new() };
    let stretches = last_of_each_stretch(prints.iter().copied(), journal, subject);
    [kept, by_lines, stretches, prints.clone()].into_iter().find(|found| found.len() == moves).unwrap_or_else(|| {
        let starts = [0]
            .into_iter()
            .chain(output.match_indices('\n').map(|(end, _)| end + 1))
            .chain([output.len()])
            .collect_vec();
        let legal = report
            .annotations
            .iter()
            .filter(|(_, own)| matches!(own, Annotation::Move { .. }))
            .map(|&(line, _)| line as usize);
        let numbers =
            legal.take(report.legal_moves as usize).chain(report.fault.as_ref().map(|fault| fault.line as usize));
        numbers.map_while(|line| ending(&(*starts.get(line.checked_sub(1)?)?..*starts.get(line)?))).collect()
    })
}

/// A stretch is what one call of the recursion does between two of its own calls.
pub(super) fn last_of_each_stretch(
    deeds: impl Iterator<Item = usize>,
    journal: &Journal,
    subject: &Subject,
) -> Vec<usize> {
    let starts =
        journal.calls.iter().filter(|call| subject.is_recursion(call)).map(|call| call.deeds.start).collect_vec();
    let stretch = |&deed: &usize| {
        (subject.recursion_around(journal, journal.deeds[deed].call), starts.partition_point(|&start| start <= deed))
    };
    deeds.chunk_by(stretch).into_iter().filter_map(|(_, within)| within.last()).collect()
}
