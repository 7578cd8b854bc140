//! How many disks a list is for, where the user has not said.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::app::Result;
use crate::app::topic::Topic;
use crate::check::{Note, Report};
use crate::program::{Explanation, LEAST_MOVES};
use crate::solution::Solver;

/// No text within the limit solves more on three pegs.
const MOST_DISKS: u64 = 24;

/// `judge` reads the list for a puzzle, with or without a search for the mistake in its program.
pub(super) fn taken(topic: &Topic, judge: impl Fn(&Topic, bool) -> Result<Report>) -> Option<u64> {
    let report_for = |disks: u64, seeks_causes| {
        let link = topic.link.with([("start", disks)]);
        judge(&Topic::new(&link).ok().filter(|topic| Solver::counts_at_once(&topic.puzzle))?, seeks_causes).ok()
    };
    topic.link.get("start").is_none().then_some(())?;
    // Beneath so tall a tower, every disk that the list moves shows itself.
    let probe = report_for(MOST_DISKS, false)?;
    let written = probe.transcript.as_ref().map_or(&[][..], |list| &list.moves);
    let moves = probe.legal_moves.max(written.len() as u64);
    (moves > 0 || probe.fault.is_some()).then_some(())?;
    let labels = written.iter().filter_map(|made| made.disk).minmax().into_option();
    // Where the largest disk is called 1, the probe's numbers count down from its own.
    let labelled = labels.map(|(least, most)| if most == MOST_DISKS { most + 1 - least } else { most });
    let start = topic.puzzle.tower_ends().map(|(start, _)| start);
    let displaced = (1..).zip(probe.position.places()).filter(|(_, peg)| Some(**peg) != start).map(|(disk, _)| disk);
    let moved = displaced.chain(probe.trail.iter().map(|made| made.disk.into())).max();
    let (counted, usual) = (u64::from((moves + 1).ilog2()), topic.puzzle.disks());

    let merit = |disks: u64| {
        let report = report_for(disks, true)?;
        let (is_labelled, is_counted) = (labelled == Some(disks), moves + 1 == 1 << disks);
        // A program without end prints any number of moves, at any size.
        let fits = |found: &Explanation| {
            found.mistakes.len() == 1 && (!found.never_ends || report.notes.contains(&Note::Crashed))
        };
        let has_one_mistake = disks > 1 && moves >= LEAST_MOVES as u64 && report.explanations.iter().any(fits);
        let is_on_course = report.fault.is_none() && report.departure.is_none();
        let is_solved = report.verdict.is_solved() && !report.notes.contains(&Note::PassedGoal);
        // The weightiest first.
        let evidence = [
            is_solved,
            has_one_mistake && (is_labelled || is_counted),
            has_one_mistake,
            is_labelled,
            is_counted,
            is_on_course,
        ];
        Some((evidence, report.legal_moves, disks == usual, Reverse(disks)))
    };
    // A program that lacks one of its calls prints a move for each disk.
    let candidates = [usual, counted, counted + 1, moves].into_iter().chain(labelled).chain(moved).unique();
    let best = candidates.filter(|disks| (1..=MOST_DISKS).contains(disks)).filter_map(merit).max();
    best.map(|(.., Reverse(disks))| disks)
}
