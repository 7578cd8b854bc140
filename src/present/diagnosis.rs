//! A check's report in words: what went wrong, where, and the likely cause.

use itertools::Itertools;

use super::document::{Block, Document, Figure};
use super::messages::{figure, printable, quoted};
use super::stating::arrow;
use super::{Lang, Refusal, Text, Tone, causes};
use crate::check::Unjudged;
use crate::read::{Doubt, Flaw};
use crate::{
    Ambiguity, Departure, DiskSource, Fault, Goal, IllegalMove, Move, Names, Note, Proof, Puzzle, Report, Verdict,
};

/// Under a stated format, a wrong count fails a list whose moves are right.
pub fn has_wrong_count(report: &Report, is_strict: bool) -> bool {
    is_strict && report.notes.contains(&Note::CountMismatch)
}

pub fn describe(report: &Report, puzzle: &Puzzle, names: &Names, is_strict: bool, say: Lang) -> Document<'static> {
    // Pegs are called what the list calls them.
    let as_written = Names::new(&report.reading.pegs).ok().filter(|written| written.iter().len() == puzzle.pegs());
    let (own_names, names) = (names, as_written.unwrap_or_else(|| names.clone()));
    let is_solved = report.verdict.is_solved();
    let mut blocks = vec![Block::Title(match is_solved {
        true if has_wrong_count(report, is_strict) => Text::toned(Tone::Bad, say.verdict_wrong_count()),
        true => Text::toned(Tone::Good, headline(report, say)),
        false => Text::toned(Tone::Bad, headline(report, say)),
    })];
    blocks.extend(report.fault.as_ref().map(|fault| Block::Quote {
        source: say.quoted_line(fault.line, printable(&fault.text)),
        remark: why(fault, &names, is_strict, say),
    }));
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
    blocks.extend(causes::named_mistakes(report, &names, say));
    blocks.extend(reading(report, say).map(|reading| Block::Line(Text::toned(Tone::Faint, reading))));
    Document { names, blocks }
}

pub(super) fn headline(report: &Report, say: Lang) -> String {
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
        (Verdict::Illegal, ..) => say.verdict_illegal(report.legal_moves + 1),
        _ => say.verdict_no_moves(),
    }
}

pub(super) fn why(fault: &Fault, names: &Names, is_strict: bool, say: Lang) -> Text {
    match fault.illegal {
        Some(IllegalMove::NoSuchPeg) if let Some(codes) = causes::letters_as_codes(&fault.text, say) => codes.into(),
        Some(illegal @ IllegalMove::NoSuchPeg) => {
            Text::from(say.illegal(illegal, names)).advising(&say.name_the_pegs())
        }
        Some(illegal) if fault.fits_largest_first => {
            Text::from(say.illegal(illegal, names)).advising(&say.if_largest_first())
        }
        Some(illegal) => say.illegal(illegal, names).into(),
        None if fault.flaw == Flaw::NotOneMove => say.not_one_move().into(),
        None if fault.flaw == Flaw::WrongSupport => say.wrong_support().into(),
        None if fault.text.is_empty() => say.ends_too_early().into(),
        None if let Some(codes) = causes::letters_as_codes(&fault.text, say) => codes.into(),
        None if is_strict => say.does_not_match_format().into(),
        None => say.unreadable_move(),
    }
}

fn astray(departure: Departure, report: &Report, names: &Names, say: Lang) -> String {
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
            Some(if report.reading.has_roles { cause } else { cause.advising(&advice) })
        }
        (Note::WrongFirstMove, _) => {
            (puzzle.is_classic_tower() && puzzle.pegs() == 3 && report.explanations.is_empty())
                .then(|| say.cause_parity().into())
        }
        (Note::CountMismatch, _) => Some(say.cause_count_mismatch(report.legal_moves).into()),
        (Note::Elided, _) => Some(say.cause_elided().into()),
        (Note::Truncated, _) => Some(say.cause_truncated().into()),
        (Note::PassedGoal, _) => Some(say.cause_passed_goal().into()),
        (Note::Crashed, _) => Some(say.cause_crashed().into()),
        (Note::StepNumbers, _) if report.transcript.as_ref().is_some_and(|list| list.steps_stand_still) => None,
        (Note::StepNumbers, _) => Some(say.cause_step_numbers().into()),
        (Note::WrongState, _) => Some(say.cause_wrong_state().into()),
        (Note::WrongPeg, _) => None,
    }
}

/// Why a text was not judged, in words.
pub(crate) fn refusal(unjudged: Unjudged, say: Lang) -> Refusal {
    match unjudged {
        Unjudged::Doubt(found) => doubt(&found, say).into(),
        Unjudged::Error(error) => error.into(),
    }
}

/// What was not understood, and the option that settles it.
pub(super) fn doubt(Doubt { ambiguity, words, are_all_names }: &Doubt, say: Lang) -> Text {
    if let Some(codes) = causes::letters_as_codes(&words.join(" "), say) {
        return codes.into();
    }
    let (problem, advice) = match ambiguity {
        Ambiguity::Source => return say.ambiguous_source().into(),
        Ambiguity::Numbers => return say.ambiguous_numbers(),
        Ambiguity::PegNumbers if *are_all_names => {
            (say.ambiguous_peg_numbers(), say.say_which_numbers(words.join(","), (1..=words.len()).join(",")))
        }
        Ambiguity::PegNumbers => (say.ambiguous_peg_numbers(), say.list_the_names()),
        Ambiguity::PegNames if words.is_empty() => (say.ambiguous_peg_names(), say.list_the_names()),
        Ambiguity::PegNames => {
            let found = say.ambiguous_peg_words(words.iter().map(|word| quoted(word)).join(&say.comma()));
            (found, if *are_all_names { say.list_the_names_as(words.join(",")) } else { say.list_the_names() })
        }
    };
    Text::from(problem).advising(&advice)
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
