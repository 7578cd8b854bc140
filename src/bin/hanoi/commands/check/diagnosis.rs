//! A check's report in words: what went wrong, where, and the likely cause.

use hanoi::{Departure, DiskSource, Fault, Goal, IllegalMove, Move, Names, Note, Proof, Puzzle, Report, Verdict};
use itertools::Itertools;

use crate::messages::{arrow, figure, printable, say};
use crate::terminal::{BAD, DIM, GOOD, PAGE_WIDTH, describe_board, styled, wrap};

const MOST_DRAWN_DISKS: u32 = 12;

/// Under a stated format, a wrong count fails a list whose moves are right.
pub(super) fn has_wrong_count(report: &Report, is_strict: bool) -> bool {
    is_strict && report.notes.contains(&Note::CountMismatch)
}

pub(super) fn describe(report: &Report, puzzle: &Puzzle, names: &Names, is_strict: bool) -> Vec<String> {
    // Pegs are called what the list calls them.
    let as_written = Names::new(&report.reading.pegs).ok().filter(|written| written.iter().len() == puzzle.pegs());
    let names = as_written.as_ref().unwrap_or(names);
    let paragraph = |text: String| wrap(&text, "", "");
    let mut lines = vec![match report.verdict.is_solved() {
        true if has_wrong_count(report, is_strict) => styled(BAD, say().verdict_wrong_count()),
        true => styled(GOOD, headline(report)),
        false => styled(BAD, headline(report)),
    }];
    if let Some(fault) = &report.fault {
        lines.push(format!("  {}", say().quoted_line(fault.line, printable(&fault.text))));
        lines.push(wrap(&why(fault, names, is_strict), "  ", "  "));
    }
    if matches!(report.verdict, Verdict::Illegal | Verdict::Unfinished) {
        lines.extend([
            String::new(),
            if report.fault.is_some() { say().board_before_fault() } else { say().board_at_end() },
        ]);
        lines.extend(
            describe_board(&report.position, names, MOST_DRAWN_DISKS, PAGE_WIDTH - 2)
                .iter()
                .map(|line| format!("  {}", line.trim_end())),
        );
        lines.push(String::new());
    }
    lines.extend(report.departure.map(|departure| paragraph(astray(departure, report, names))));
    if report.departure.is_none()
        && report.legal_moves > 0
        && !report.verdict.is_solved()
        && report.optimal_moves.is_some()
    {
        lines.push(say().on_course_so_far());
    }
    if !report.verdict.is_solved() && report.verdict != Verdict::NoMoves {
        lines.extend(report.distance_left.as_ref().map(|moves| say().distance_left(say().moves(moves))));
    }
    if report.shortest.is_none() && report.proof.is_some() {
        lines.push(say().no_solution());
    }
    lines.extend(report.notes.iter().filter_map(|&note| cause(note, report, puzzle, names)).map(paragraph));
    lines.push(styled(DIM, paragraph(reading(report))));
    lines
}

fn headline(report: &Report) -> String {
    let moves = say().moves(&report.legal_moves.into());
    match (report.verdict, &report.shortest, &report.cost) {
        (Verdict::Optimal, _, Some(cost)) => say().verdict_cheapest(moves, figure(cost)),
        (Verdict::Optimal, ..) => say().verdict_optimal(moves),
        (Verdict::BestKnown, ..) => say().verdict_best_known(moves),
        (Verdict::Solved, None, _) => say().verdict_solved(moves),
        (Verdict::Solved, Some(least), Some(cost)) => say().verdict_dearer(moves, figure(cost), figure(least.least())),
        (Verdict::Solved, Some(least), _) if least.proof == Proof::None => {
            say().verdict_longer_than_known(moves, figure(&least.moves))
        }
        (Verdict::Solved, Some(least), _) => say().verdict_longer(moves, figure(&least.moves)),
        (Verdict::Unfinished, ..) => say().verdict_unfinished(moves),
        (Verdict::Illegal, ..) => say().verdict_illegal(report.legal_moves + 1),
        _ => say().verdict_no_moves(),
    }
}

fn why(fault: &Fault, names: &Names, is_strict: bool) -> String {
    match fault.illegal {
        Some(IllegalMove::NoSuchPeg) => say().illegal(IllegalMove::NoSuchPeg, names) + &say().name_the_pegs(),
        Some(illegal @ IllegalMove::WrongDisk { top: 1, .. }) if fault.text.contains('0') => {
            say().illegal(illegal, names) + &say().count_from_one()
        }
        Some(illegal) => say().illegal(illegal, names),
        None if fault.text.is_empty() => say().ends_too_early(),
        None if is_strict => say().does_not_match_format(),
        None => say().unreadable_move(),
    }
}

fn astray(departure: Departure, report: &Report, names: &Names) -> String {
    let arrow = |made: Move| arrow(made.from, made.to, names);
    let step = report.optimal_moves.unwrap_or(0) + 1;
    match departure.better {
        Some(better) => say().went_astray(step, arrow(departure.made), arrow(better)),
        None => say().went_past_goal(step, arrow(departure.made)),
    }
}

fn cause(note: Note, report: &Report, puzzle: &Puzzle, names: &Names) -> Option<String> {
    match (note, puzzle.goal()) {
        (Note::WrongPeg, Goal::Peg(goal)) => {
            Some(say().cause_wrong_peg(&names[report.position.tower_peg()?], &names[*goal]))
        }
        (Note::WrongFirstMove, _) => (puzzle.is_classic_tower() && puzzle.pegs() == 3).then(|| say().cause_parity()),
        (Note::CountMismatch, _) => Some(say().cause_count_mismatch(report.legal_moves)),
        (Note::Elided, _) => Some(say().cause_elided()),
        (Note::Truncated, _) => Some(say().cause_truncated()),
        (Note::PassedGoal, _) => Some(say().cause_passed_goal()),
        _ => None,
    }
}

fn reading(report: &Report) -> String {
    let reading = &report.reading;
    let pegs =
        (!reading.pegs.is_empty()).then(|| say().read_pegs(say().peg_list(reading.pegs.iter().map(String::as_str))));
    let disk = reading.disk.map(|source| match source {
        DiskSource::Unlabelled(place) => say().read_disk_by_place(place),
        _ => say().read_disk_by_label(),
    });
    say().read_as(
        [pegs, disk, Some(say().read_skipped(reading.skipped_lines))].into_iter().flatten().join(&say().semicolon()),
    )
}
