//! What a student is told about their program.

use itertools::Itertools;

use super::{Assignment, Edit, Grade, Marked, Reason, Run, Status};
use crate::check::{CheckError, Note, Verdict};
use crate::eval::{Cause, Debris, Ending, Mistake, Resource};
use crate::teach::diagnosis;
use crate::words::{Lang, Refusal, Text};

/// Longer code is not quoted within a sentence.
const MOST_QUOTED_BYTES: usize = 90;

pub(crate) fn sizes(first: u32, last: u32, say: Lang) -> String {
    if first == last { say.disks(first.into()) } else { say.disks_from_to(first, last) }
}

pub(crate) fn comment(marked: &Marked, assignment: &Assignment, say: Lang) -> Text {
    let findings = match (&marked.fix, marked.status()) {
        (Some(fix), _) => fix.edits.iter().map(|edit| explained(edit, say).into()).collect(),
        (_, Status::Right) => vec![say.right_at(sizes(*assignment.sizes.start(), *assignment.sizes.end(), say)).into()],
        _ if marked.is_tied_to_its_size() => vec![say.tied_to_its_size().into()],
        _ => vec![symptom(marked, say)],
    };
    let all = findings.into_iter().chain(pasting_note(&marked.debris, say).map(Text::from));
    all.reduce(|first, second| first.followed_by(second, say)).unwrap_or_default()
}

pub(crate) fn pasting_note(debris: &[Debris], say: Lang) -> Option<String> {
    let name = |debris: &Debris| match debris {
        Debris::NoBreakSpaces => say.debris_spaces(),
        Debris::Fences => say.debris_fences(),
        Debris::Bullets => say.debris_bullets(),
        Debris::LineNumbers => say.debris_numbers(),
    };
    (!debris.is_empty()).then(|| say.was_pasted(debris.iter().map(name).join(&say.comma())))
}

/// What is seen to go wrong, where the cause is not known.
pub(crate) fn symptom(marked: &Marked, say: Lang) -> Text {
    let of_ending = |ending| symptom_of(ending, marked.telling_run(), &marked.subject.as_written(), say);
    marked.ending().map(of_ending).unwrap_or_default()
}

/// The same of one run, or of a program that cannot be built.
pub(crate) fn symptom_of(ending: &Ending, run: Option<&Run>, source: &str, say: Lang) -> Text {
    let is_open = run.is_some_and(|run| run.grade == Grade::Open);
    let what: Text = match (&ending.cause, run) {
        (Cause::Unsupported, _) => {
            let code = source.lines().nth((ending.line as usize).saturating_sub(1)).unwrap_or_default().trim();
            return say.cannot_run_line(ending.line, &code[..code.floor_char_boundary(MOST_QUOTED_BYTES)]);
        }
        (Cause::Waiting, _) if is_open => return say.wants_more_input(ending.line).into(),
        (Cause::Mistake(Mistake::Reported(words)), _) => say.system_reports(words).into(),
        (Cause::Mistake(mistake), _) => return say.on_line(ending.line, mistake_in_words(mistake, say)).into(),
        (Cause::Exceeded(resource), _) => exceeded(*resource, say).into(),
        (_, Some(run)) => of_output(run, say),
        (_, None) => Text::default(),
    };
    match run {
        Some(run) => Text { words: say.with_disks(say.disks(run.disks.into()), what.words), ..what },
        None => what,
    }
}

fn exceeded(resource: Resource, say: Lang) -> String {
    match resource {
        Resource::Steps | Resource::Time => say.ran_too_long(),
        Resource::Depth => say.recursed_too_deep(),
        Resource::Memory => say.took_too_much_memory(),
        Resource::Output => say.printed_too_much(),
    }
}

fn of_output(run: &Run, say: Lang) -> Text {
    let report = match &run.report {
        Ok(report) => report,
        Err(CheckError::NamesNeeded { ambiguity, names, are_complete }) => {
            let error =
                CheckError::NamesNeeded { ambiguity: *ambiguity, names: names.clone(), are_complete: *are_complete };
            return Refusal::from(error).describe(say);
        }
        Err(CheckError::Ambiguous(ambiguity)) => {
            return Refusal::from(CheckError::Ambiguous(*ambiguity)).describe(say);
        }
        Err(_) => return say.prints_no_list().into(),
    };
    let has = |note| report.notes.contains(&note);
    Text::from(match (run.grade, &report.fault) {
        (Grade::Open, _) if run.execution.towers > 1 => say.solves_several_towers(),
        (Grade::Open, _) => say.unsure(),
        (Grade::WrongNumbers, _) if has(Note::CountMismatch) => say.prints_wrong_count(report.legal_moves),
        (Grade::WrongNumbers, _) if has(Note::StepNumbers) => say.cause_step_numbers(),
        (Grade::WrongNumbers, _) => say.cause_wrong_state(report.wrong_state_at.unwrap_or(0)),
        (_, Some(fault)) => {
            let names = diagnosis::names_as_written(report, &crate::notation::Names::standard(3));
            say.two_sentences(diagnosis::headline(report, say), diagnosis::why(fault, &names, false, say).words)
        }
        _ if report.verdict == Verdict::NoMoves => say.prints_no_list(),
        _ if has(Note::WrongPeg) => say.ends_on_wrong_peg(),
        _ => diagnosis::headline(report, say),
    })
}

fn mistake_in_words(mistake: &Mistake, say: Lang) -> String {
    match mistake {
        Mistake::Syntax => say.has_syntax_error(),
        Mistake::Indentation => say.why_indentation(),
        Mistake::Undeclared(name) => say.is_undeclared(name),
        Mistake::Redeclared(name) => say.is_redeclared(name),
        Mistake::NotStatic(name) => say.is_not_static(name),
        Mistake::Unreachable => say.is_unreachable(),
        Mistake::Unset(name) => say.why_uninitialised(name),
        Mistake::NoResult => say.has_no_result(),
        Mistake::Arguments(function) => say.arguments_do_not_fit(function),
        Mistake::Types => say.why_type(),
        Mistake::TextAsNumber => say.text_as_number(),
        Mistake::Placeholder(placeholder) => say.placeholder_does_not_fit(placeholder),
        Mistake::NoAddress => say.why_address(),
        Mistake::Index => say.index_out_of_range(),
        Mistake::DivisionByZero => say.divides_by_zero(),
        Mistake::Shift => say.shifts_too_far(),
        Mistake::NotANumber => say.text_is_no_number(),
        Mistake::Reported(words) => say.system_reports(words),
    }
}

/// The line of an edit, and why it is needed.
pub(crate) fn reason(edit: &Edit, say: Lang) -> String {
    say.on_line(edit.line, reason_in_words(&edit.reason, say).1)
}

/// The same, with the change itself.
pub(super) fn explained(edit: &Edit, say: Lang) -> String {
    let (old, new, why) = (edit.old.trim(), edit.new.trim(), reason(edit, say));
    let is_short = |code: &str| !code.is_empty() && code.len() <= MOST_QUOTED_BYTES && !code.contains('\n');
    match edit.reason {
        Reason::MissingMark(_) | Reason::MissingStep(_) | Reason::Braces | Reason::Indentation | Reason::Order => why,
        _ if is_short(old) && is_short(new) => say.two_sentences(why, say.change_to(old, new)),
        _ if is_short(old) && new.is_empty() => say.two_sentences(why, say.take_out(old)),
        _ => why,
    }
}

/// The kinds of its mistakes, for a tally.
pub(super) fn mistakes(marked: &Marked, say: Lang) -> Vec<String> {
    match (&marked.fix, marked.ending().map(|ending| &ending.cause)) {
        (Some(fix), _) => fix.edits.iter().map(|edit| reason_in_words(&edit.reason, say).0).collect(),
        (_, Some(Cause::Mistake(Mistake::Syntax | Mistake::Indentation))) => vec![say.kind_syntax()],
        (_, Some(Cause::Exceeded(_))) => vec![say.kind_endless()],
        _ => vec![say.kind_unknown()],
    }
}

/// The kind of mistake, and why it is one.
fn reason_in_words(reason: &Reason, say: Lang) -> (String, String) {
    match reason {
        Reason::FullWidth => (say.kind_full_width(), say.why_full_width()),
        Reason::MissingMark(mark) => (say.kind_syntax(), say.why_missing_mark(mark)),
        Reason::StrayMark => (say.kind_syntax(), say.why_stray_mark()),
        Reason::Spelling => (say.kind_syntax(), say.why_spelling()),
        Reason::Quotes => (say.kind_types(), say.why_quotes()),
        Reason::PrintWithoutBrackets => (say.kind_syntax(), say.why_print_brackets()),
        Reason::MissingDeclaration(line) => (say.kind_syntax(), say.why_missing_declaration(line)),
        Reason::NotStatic => (say.kind_syntax(), say.why_not_static()),
        Reason::Indentation => (say.kind_blocks(), say.why_indentation()),
        Reason::Braces => (say.kind_blocks(), say.why_braces()),
        Reason::EmptyBody => (say.kind_blocks(), say.why_empty_body()),
        Reason::Arguments(needs) => {
            let needs = needs.iter().map(|(parameter, value)| say.must_get(parameter, value)).join(&say.comma());
            (say.kind_arguments(), say.why_arguments(needs))
        }
        Reason::NotSmaller => (say.kind_size(), say.why_not_smaller()),
        Reason::ChangesVariable(name) => (say.kind_size(), say.why_changes_variable(name)),
        Reason::BaseTest => (say.kind_base_case(), say.why_base_test()),
        Reason::FallsThrough => (say.kind_base_case(), say.why_falls_through()),
        Reason::NoBaseCase(function) => (say.kind_base_case(), say.why_no_base_case(function)),
        Reason::Assignment => (say.kind_assignment(), say.why_assignment()),
        Reason::Number => (say.kind_number(), say.why_number()),
        Reason::QuotedLetters => (say.kind_printed(), say.why_quoted_letters()),
        Reason::Printed => (say.kind_printed(), say.why_printed()),
        Reason::Placeholder => (say.kind_printed(), say.why_placeholder()),
        Reason::EarlyReturn => (say.kind_steps(), say.why_early_return()),
        Reason::Order => (say.kind_steps(), say.why_order()),
        Reason::MissingStep(step) => (say.kind_steps(), say.why_missing_step(step)),
        Reason::ExtraStep => (say.kind_steps(), say.why_extra_step()),
        Reason::MissingCount(name) => (say.kind_count(), say.why_missing_count(name)),
        Reason::LateCount(name) => (say.kind_count(), say.why_late_count(name)),
        Reason::LocalCount(name) => (say.kind_count(), say.why_local_count(name)),
        Reason::Uninitialised(name) => (say.kind_count(), say.why_uninitialised(name)),
        Reason::NotGlobal(name) => (say.kind_count(), say.why_not_global(name)),
        Reason::Formula => (say.kind_count(), say.why_formula()),
        Reason::Parameters(function) => (say.kind_arguments(), say.why_parameters(function)),
        Reason::Power => (say.kind_count(), say.why_power()),
        Reason::InputIsText => (say.kind_input(), say.why_input_is_text()),
        Reason::Address => (say.kind_input(), say.why_address()),
        Reason::NumberInText => (say.kind_types(), say.why_number_in_text()),
        Reason::Fraction => (say.kind_types(), say.why_fraction()),
    }
}
