//! How many disks a list is for, where the user has not said.

use std::cmp::Reverse;
use std::io::{BufRead, Read};

use itertools::Itertools;

use crate::app::Result;
use crate::app::topic::Topic;
use crate::check::{Note, Report};
use crate::notation::TextReader;
use crate::program::{Explanation, LEAST_MOVES};
use crate::solution::Solver;

/// No text within the limit solves more on three pegs.
const MOST_DISKS: u64 = 24;

/// A heading stands among so many lines at the top.
const MOST_HEADING_LINES: usize = 12;

pub(super) enum Size {
    Known(u64),
    /// The likeliest, in order.
    InDoubt(Vec<u64>),
}

/// The one size that the first lines state: `4 disks`, `4 个盘`, `disks: 4` or `n = 4`. A range, and a move of `1 disk`
/// or of `第 2 个盘`, state none.
fn stated(text: &[u8]) -> Option<u64> {
    let lines = TextReader::new(text).take(1 << 12).lines().map_while(std::result::Result::ok).take(MOST_HEADING_LINES);
    let sizes_in = |line: String| {
        let pieces = line
            .to_lowercase()
            .chars()
            .chunk_by(char::is_ascii_digit)
            .into_iter()
            .map(|(_, piece)| piece.collect::<String>())
            .collect_vec();
        let is_size = |at: usize| {
            let [before, after] = [at.checked_sub(1), Some(at + 1)]
                .map(|at| at.and_then(|at| pieces.get(at)).map_or("", |piece| piece.trim()));
            let is_named =
                ["disks", "discs", "-disk", "个盘", "个圆盘", "层", "阶"].iter().any(|word| after.starts_with(word));
            let is_answer = before.ends_with([':', '：', '=', '?'])
                && (before.trim_end_matches([' ', '=']).rsplit(' ').next() == Some("n")
                    || ["disks", "discs", "盘数", "个数", "层数", "盘子"].iter().any(|word| before.contains(word)));
            let is_total =
                ["move", "step", "步", "次"].iter().any(|word| before.contains(word) || after.starts_with(word));
            (is_named
                && pieces[at] != "1"
                && !before.ends_with(['-', '~', '～', '第'])
                && !before.ends_with(" to")
                && before != "to")
                || (is_answer && !is_total)
        };
        (0..pieces.len()).filter(|&at| is_size(at)).filter_map(|at| pieces[at].parse::<u64>().ok()).collect_vec()
    };
    lines.flat_map(sizes_in).filter(|disks| (1..=MOST_DISKS).contains(disks)).unique().exactly_one().ok()
}

/// `judge` reads the list for a puzzle, with or without a search for the mistake in its program.
pub(super) fn taken(topic: &Topic, text: &[u8], judge: impl Fn(&Topic, bool) -> Result<Report>) -> Option<Size> {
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
    if let Some(disks) = stated(text) {
        return Some(Size::Known(disks));
    }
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
            // A line or two may be lost or doubled in copying.
            disks > 2 && (moves + 1).abs_diff(1 << disks) <= u64::from(disks > 3) + 1,
            is_on_course,
        ];
        Some((evidence, report.legal_moves, disks == usual, Reverse(disks)))
    };
    // A program that lacks one of its calls prints a move for each disk.
    let candidates = [usual, counted, counted + 1, moves].into_iter().chain(labelled).chain(moved).unique();
    let ranked =
        candidates.filter(|disks| (1..=MOST_DISKS).contains(disks)).filter_map(merit).sorted().rev().collect_vec();
    let &([evidence @ .., _], .., Reverse(disks)) = ranked.first()?;
    let likeliest =
        [usual, counted, counted + 1].into_iter().filter(|disks| (1..=MOST_DISKS).contains(disks)).sorted().dedup();
    Some(if evidence.contains(&true) || probe.legal_moves == 0 {
        Size::Known(disks)
    } else {
        Size::InDoubt(likeliest.collect())
    })
}
