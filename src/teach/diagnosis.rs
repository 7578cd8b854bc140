//! A check's report in words: what went wrong, where, and the likely cause.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::causes;
use crate::check::{Departure, Fault, FoundList, Note, Report, Rival, Verdict};
use crate::notation::Names;
use crate::puzzle::{Goal, IllegalMove, Move, Peg, Puzzle, Start};
use crate::read::{DiskSource, Flaw};
use crate::solution::Proof;
use crate::words::document::{Align, Block, Document, Figure, Table};
use crate::words::puzzle_text::arrow;
use crate::words::{Lang, Remedy, Text, Tone, figure, letters_as_codes, printable};

/// Under a stated format, a wrong count fails a list whose moves are right.
pub fn has_wrong_count(report: &Report, is_strict: bool) -> bool {
    is_strict && report.notes.contains(&Note::CountMismatch)
}

/// What the list calls the pegs.
pub(crate) fn names_as_written(report: &Report, names: &Names) -> Names {
    let usable = |words| Names::new(words).ok().filter(|written| written.iter().len() == names.iter().len());
    usable(&report.reading.spellings).or_else(|| usable(&report.reading.pegs)).unwrap_or_else(|| names.clone())
}

pub fn describe(report: &Report, puzzle: &Puzzle, names: &Names, is_strict: bool, say: Lang) -> Document<'static> {
    let (own_names, names) = (names, names_as_written(report, names));
    let is_solved = report.verdict.is_solved();
    let mut blocks = vec![Block::Title(match is_solved {
        true if has_wrong_count(report, is_strict) => Text::toned(Tone::Bad, say.verdict_wrong_count()),
        true => Text::toned(Tone::Good, headline(report, say)),
        false => Text::toned(Tone::Bad, headline(report, say)),
    })];
    blocks.extend(report.fault.as_ref().map(|fault| {
        let remark = why(fault, &names, is_strict, say);
        Block::Quote {
            source: say.quoted_line(fault.line, printable(&fault.text)),
            remark: match other_start(report, puzzle, &names, own_names, say) {
                Some((advice, remedy)) => remark.advising(&advice).offering(remedy),
                None => remark,
            },
        }
    }));
    blocks.extend(report.rival.iter().flat_map(|rival| two_readings(rival, report, say)));
    if matches!(report.verdict, Verdict::Illegal | Verdict::Unfinished) {
        let caption = if report.fault.is_some() { say.board_before_fault() } else { say.board_at_end() };
        blocks.push(Block::Board(Figure { caption, position: report.position.clone() }));
    }
    let mut findings: Vec<Text> = Vec::new();
    findings.extend(report.departure.map(|departure| astray(departure, report, &names, say).into()));
    if report.departure.is_none() && report.legal_moves > 0 && !is_solved && report.optimal_moves.is_some() {
        findings.push(say.on_course_so_far().into());
    }
    if !is_solved && report.verdict != Verdict::NoMoves {
        findings.extend(report.distance_left.as_ref().map(|moves| say.how_far(moves).into()));
    }
    if report.shortest.is_none() && report.proof.is_some() {
        findings.push(say.no_solution().into());
    }
    if report.verdict == Verdict::Unfinished && puzzle.is_goal(&report.position) {
        findings.push(say.cause_wrong_order().into());
    }
    findings.extend(report.notes.iter().filter_map(|&note| cause(note, report, puzzle, &names, own_names, say)));
    findings.extend(causes::symptoms(report, puzzle, say));
    blocks.extend(findings.into_iter().map(Block::Line));
    blocks.extend(causes::named_mistakes(report, puzzle, &names, say));
    blocks.extend(report.lists.as_deref().filter(|lists| !lists.is_empty()).map(|lists| all_lists(lists, say)));
    blocks.extend(reading(report, say).map(|reading| Block::Line(Text::toned(Tone::Faint, reading))));
    Document { names, blocks }
}

pub(crate) fn headline(report: &Report, say: Lang) -> String {
    let moves = say.moves(&report.legal_moves.into());
    match (report.verdict, &report.shortest, &report.cost) {
        (Verdict::Optimal, _, Some(cost)) => say.verdict_cheapest(moves, figure(cost)),
        (Verdict::Optimal, ..) => say.verdict_optimal(moves),
        (Verdict::BestKnown, ..) => say.verdict_best_known(moves),
        (Verdict::Solved, None, _) => say.verdict_solved(moves),
        (Verdict::Solved, Some(least), Some(cost)) => say.verdict_dearer(moves, figure(cost), figure(least.least())),
        (Verdict::Solved, Some(least), _) if least.proof == Proof::None => {
            say.verdict_longer_than_known(moves, figure(&least.moves))
        }
        (Verdict::Solved, Some(least), _) => say.verdict_longer(moves, figure(&least.moves)),
        (Verdict::Unfinished, ..) => say.verdict_unfinished(moves),
        (Verdict::Illegal, ..) if report.fault.as_ref().is_some_and(|fault| fault.flaw == Flaw::Unreadable) => {
            say.verdict_unreadable(report.legal_moves + 1)
        }
        (Verdict::Illegal, ..) => say.verdict_illegal(report.legal_moves + 1),
        _ => say.verdict_no_moves(),
    }
}

pub(crate) fn why(fault: &Fault, names: &Names, is_strict: bool, say: Lang) -> Text {
    match fault.illegal {
        Some(IllegalMove::NoSuchPeg) if let Some(codes) = letters_as_codes(&fault.text, say) => codes.into(),
        Some(illegal @ IllegalMove::NoSuchPeg) => {
            Text::from(say.illegal(illegal, names)).advising(&say.name_the_pegs()).offering(Remedy::Names(None))
        }
        Some(illegal) if fault.fits_largest_first => {
            Text::from(say.illegal(illegal, names)).advising(&say.if_largest_first()).offering(Remedy::LargestFirst)
        }
        Some(illegal) => say.illegal(illegal, names).into(),
        None if fault.flaw == Flaw::NotOneMove => say.not_one_move().into(),
        None if fault.flaw == Flaw::WrongSupport => say.wrong_support().into(),
        None if fault.text.is_empty() => say.ends_too_early().into(),
        None if let Some(codes) = letters_as_codes(&fault.text, say) => codes.into(),
        None if is_strict => say.does_not_match_format().into(),
        None => say.unreadable_move().offering(Remedy::Format),
    }
}

pub(crate) fn astray(departure: Departure, report: &Report, names: &Names, say: Lang) -> String {
    let arrow = |made: Move| arrow(made.from, made.to, names);
    let step = report.optimal_moves.unwrap_or(0) + 1;
    match departure.better {
        Some(better) => say.went_astray(step, arrow(departure.made), arrow(better)),
        None => say.went_past_goal(step, arrow(departure.made)),
    }
}

/// `names` are what the list calls the pegs, and `own_names` what an option must call them.
fn cause(note: Note, report: &Report, puzzle: &Puzzle, names: &Names, own_names: &Names, say: Lang) -> Option<Text> {
    match (note, puzzle.goal()) {
        // If more moves follow, the tower only passes through that peg.
        (Note::WrongPeg, Goal::Peg(goal)) if report.fault.is_none() => {
            let built = report.position.tower_peg()?;
            let cause = Text::from(say.cause_wrong_peg(&names[built], &names[*goal]));
            let advice = say.if_peg_is_meant(&names[built], &own_names[built]);
            let remedy = Remedy::Ends { from: None, to: Some(own_names[built].into()) };
            Some(if report.reading.has_roles { cause } else { cause.advising(&advice).offering(remedy) })
        }
        (Note::WrongFirstMove, _) => (puzzle.is_classic_tower()
            && puzzle.pegs() == 3
            && report.explanations.is_empty()
            && report.rival.is_none())
        .then(|| say.cause_parity().into()),
        (Note::CountMismatch, _) => Some(say.cause_count_mismatch(report.legal_moves).into()),
        (Note::Elided, _) => Some(say.cause_elided().into()),
        (Note::Truncated, _) => Some(say.cause_truncated().into()),
        (Note::PassedGoal, _) => Some(say.cause_passed_goal().into()),
        (Note::Crashed, _) => Some(say.cause_crashed().into()),
        (Note::StepNumbers, _) if report.transcript.as_ref().is_some_and(|list| list.steps_stand_still) => None,
        (Note::StepNumbers, _) => Some(say.cause_step_numbers().into()),
        (Note::WrongState, _) => report.wrong_state_at.map(|step| say.cause_wrong_state(step).into()),
        (Note::WrongPeg | Note::Unsure | Note::EarlierTurns, _) => None,
    }
}

/// The options for a list whose first move leaves another peg than the tower's.
fn other_start(
    report: &Report,
    puzzle: &Puzzle,
    names: &Names,
    own_names: &Names,
    say: Lang,
) -> Option<(String, Remedy)> {
    let (Start::Tower(..), 0, false, None) =
        (puzzle.start(), report.legal_moves, report.reading.has_roles, &report.rival)
    else {
        return None;
    };
    let Some(IllegalMove::EmptyPeg { peg: start }) = report.fault.as_ref()?.illegal else { return None };
    let is_peg = |peg: &Peg| peg.index() < puzzle.pegs() && *peg != start;
    let end = report.transcript.as_ref().and_then(|list| list.moves.last()).map(|last| last.to).filter(is_peg);
    let goal = end.map(|end| format!(" --to {}", &own_names[end])).unwrap_or_default();
    let remedy = Remedy::Ends { from: Some(own_names[start].into()), to: end.map(|end| own_names[end].into()) };
    Some((say.if_start_is_meant(&names[start], format!("--from {}{goal}", &own_names[start])), remedy))
}

fn two_readings(rival: &Rival, report: &Report, say: Lang) -> [Block<'static>; 3] {
    let own = report.reading.lines.as_ref();
    let by_block = say.settle_by_block().offering(Remedy::AnswerOnly);
    let (readings, remedy) = match rival {
        Rival::Line(toss_up) => {
            let (line, text) = (toss_up.line, printable(&toss_up.text));
            let remedy = if report.is_of_prose { by_block } else { say.settle_by_format().offering(Remedy::Format) };
            (if toss_up.was_played { say.was_played(line, text) } else { say.was_passed_over(line, text) }, remedy)
        }
        Rival::Run(run) => (say.several_runs(lines(run, say)), say.settle_by_extract().offering(Remedy::Extract)),
        Rival::List(FoundList { lines: other, verdict, legal_moves, .. }) => {
            let verdict = say.mark_name(Some(*verdict));
            let second = match own == Some(other) {
                true => say.other_reading_of_same(verdict, legal_moves),
                false => say.other_reading(lines(other, say), verdict, legal_moves),
            };
            (
                own.map_or_else(
                    || second.clone(),
                    |own| say.two_sentences(say.first_reading(lines(own, say)), &second),
                ),
                by_block,
            )
        }
    };
    [Text::toned(Tone::Strong, say.unsure()), readings.into(), remedy].map(Block::Line)
}

fn all_lists(lists: &[FoundList], say: Lang) -> Block<'static> {
    let heading = [say.column_lines(), say.column_verdict(), say.column_legal_moves()]
        .map(|title| Text::toned(Tone::Faint, title));
    let row = |list: &FoundList| {
        let place =
            if list.is_in_thinking { say.in_thinking(lines(&list.lines, say)) } else { lines(&list.lines, say) };
        [place, say.mark_name(Some(list.verdict)), list.legal_moves.to_string()].map(Text::from)
    };
    Block::Table(Table::new(
        [Align::Left, Align::Left, Align::Right],
        [heading].into_iter().chain(lists.iter().map(row)),
    ))
}

fn lines(lines: &RangeInclusive<u64>, say: Lang) -> String {
    if lines.start() == lines.end() {
        say.line_number(lines.start())
    } else {
        say.lines_from_to(lines.start(), lines.end())
    }
}

fn reading(report: &Report, say: Lang) -> Option<String> {
    let reading = &report.reading;
    let pegs = (!reading.pegs.is_empty()).then(|| say.read_pegs(say.peg_list(reading.pegs.iter().map(String::as_str))));
    let disk = reading.disk.map(|source| match source {
        DiskSource::Unlabelled(place) => say.read_disk_by_place(place),
        _ => say.read_disk_by_label(),
    });
    let skipped = (reading.skipped_lines > 0).then(|| say.read_skipped(reading.skipped_lines));
    let how = [pegs, disk, skipped].into_iter().flatten().join(&say.semicolon());
    (!how.is_empty()).then(|| say.read_as(how))
}
