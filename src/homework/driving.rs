//! How a program is given its number of disks: as input, in the place of a number in its text, or in a call of ours.

use itertools::Itertools;

use super::anatomy::{self, Neglect};
use super::examination::{Examination, Examiner};
use super::grade::{Doubt, Grade, Run};
use super::harness::Harness;
use super::limits::{MOST_FIXED_DISKS, MOST_SIZE_CANDIDATES, TELLING_DISKS};
use super::runner::Runner;
use super::subject::{Driver, PLAIN_INPUT, Subject};
use crate::eval::form::{Expr, Form, Function, Span, Unit};
use crate::eval::likeness::is_slip_of;
use crate::eval::syntax::lexer::{Lexeme, lex_code};
use crate::eval::{Cause, Ending, Execution, Language, walk};
use crate::puzzle::Goal;

/// A program, in the way that does it most justice, and how it fares at the small sizes.
pub(super) struct Driven {
    pub(super) subject: Subject,
    pub(super) examination: Result<Examination, Ending>,
    pub(super) neglect: Option<Neglect>,
}

impl Driven {
    fn solves_all(&self) -> bool {
        self.examination.as_ref().is_ok_and(Examination::solves_all)
    }

    /// Of calls that are as good as each other, the one whose tower ends where it should is best.
    fn merit(&self, goal: &Goal) -> (bool, usize, bool, u64) {
        let runs = self.examination.iter().flat_map(|examination| &examination.runs);
        let ends_there = |run: &Run| run.goal().is_some_and(|peg| Goal::Peg(peg) == *goal);
        let is_plain =
            self.examination.as_ref().is_ok_and(|found| found.manner.reading.source == crate::puzzle::Peg::A);
        let moves = runs.clone().filter_map(Run::report).map(|report| report.legal_moves).sum();
        (
            self.examination.is_ok(),
            runs.clone().filter(|run| run.solves()).count(),
            is_plain && runs.take(1).all(ends_there),
            moves,
        )
    }
}

impl<R: Runner + ?Sized> Examiner<'_, R> {
    pub(super) fn drive(&mut self, text: String, language: Language) -> Driven {
        let subject = Subject::new(text, language, Driver::AsWritten);
        let as_input = subject.driven_by(Driver::Input(self.assignment.input.clone().unwrap_or(PLAIN_INPUT.into())));
        let first = match self.execute(&as_input, TELLING_DISKS) {
            Ok(first) => first,
            Err(ending) => {
                let failed = Driven { subject: subject.clone(), examination: Err(ending), neglect: None };
                return if subject.unit().is_some_and(|unit| lacks_caller(unit, &subject)) {
                    self.best_call(&subject, None).unwrap_or(failed)
                } else {
                    failed
                };
            }
        };
        let reads = match &first.journal {
            Some(journal) => !journal.reads.is_empty() || journal.starved.is_some(),
            None => self.execute(&as_input, 2).is_ok_and(|other| {
                other.output.len() != first.output.len()
                    || other.output.lines().count() < 4 && other.output != first.output
            }),
        };
        if reads { self.with_input(as_input, &subject) } else { self.with_own_size(subject, &first) }
    }

    fn driven(&mut self, subject: Subject) -> Driven {
        Driven { examination: self.probe(&subject), subject, neglect: None }
    }

    fn best(&mut self, subjects: impl IntoIterator<Item = Subject>) -> Option<Driven> {
        let (mut best, goal) = (None::<Driven>, self.assignment.goal.clone());
        for subject in subjects {
            let next = self.driven(subject);
            let is_last =
                next.solves_all() && (next.merit(&goal).2 || !matches!(next.subject.driver, Driver::Called(_)));
            best = best.filter(|best| best.merit(&goal) >= next.merit(&goal)).or(Some(next));
            if is_last {
                break;
            }
        }
        best
    }

    /// With the arguments of the program's own call, if `own` shows one.
    fn best_call(&mut self, subject: &Subject, own: Option<&Execution>) -> Option<Driven> {
        let (unit, recursion) = (subject.unit()?, subject.recursion.as_ref());
        let start = own.and_then(|own| subject.start(own));
        let harnesses = match start.zip(recursion) {
            Some((start, recursion)) => Vec::from_iter(Harness::like(start, recursion, unit)),
            None => Harness::guesses(unit, recursion, self.assignment.rules.pegs()),
        };
        self.best(harnesses.into_iter().map(|harness| subject.driven_by(Driver::Called(harness))))
    }

    fn with_input(&mut self, as_input: Subject, subject: &Subject) -> Driven {
        let whole = self.driven(as_input);
        let Ok(examination) = &whole.examination else { return whole };
        let runs = || examination.runs.iter();
        let is_beyond_us = runs().any(|run| run.execution.ending.cause == Cause::Unsupported);
        let wants_more = runs().any(|run| {
            run.execution.ending.cause == Cause::Waiting
                || run.execution.journal.as_ref().is_some_and(|own| own.starved.is_some())
        });
        let never_starts = runs()
            .all(|run| run.execution.journal.as_ref().is_some_and(|journal| subject.starts(journal).next().is_none()));
        let is_undriven = runs().all(|run| {
            matches!(run.grade, Grade::Open(Doubt::Ending) | Grade::Refused)
                || (never_starts && run.execution.ending.cause == Cause::Finished && !run.solves())
        });
        if is_beyond_us || !is_undriven {
            return whole;
        } else if let Some(neglect) = neglect(subject, false).filter(|_| never_starts) {
            return Driven { neglect: Some(neglect), ..whole };
        }
        // The number of cases, or the first choice of a menu, may come first.
        let second = (wants_more && self.assignment.input.is_none())
            .then(|| self.driven(subject.driven_by(Driver::Input(format!("1\n{PLAIN_INPUT}")))));
        let call = |this: &mut Self| {
            subject.recursion.as_ref().and_then(|_| this.best_call(subject, None)).map(doubting_tables)
        };
        second.filter(Driven::solves_all).or_else(|| call(self)).unwrap_or(whole)
    }

    fn with_own_size(&mut self, subject: Subject, first: &Execution) -> Driven {
        let start = subject.start(first);
        let own_size = start.and_then(|start| u32::try_from(subject.size_of(start)?).ok());
        if let (None, Some(unit), Cause::Finished) = (start, subject.unit(), &first.ending.cause) {
            let is_silent = first.output.trim().is_empty();
            let has_run_nothing = first
                .journal
                .as_ref()
                .map_or(is_silent, |journal| subject.recursion.is_some() || (is_silent && journal.calls.is_empty()));
            if has_run_nothing && let Some(neglect) = neglect(&subject, !reads_arguments(unit)) {
                return Driven { neglect: Some(neglect), ..self.driven(subject) };
            } else if has_run_nothing && let Some(called) = self.best_call(&subject, None) {
                return if reads_arguments(unit) { doubting_tables(called) } else { called };
            }
        }
        if first.ending.cause == Cause::Unsupported && start.is_none() {
            return self.driven(subject);
        }
        let mut resized = Vec::new();
        for candidate in resizings(&subject, own_size) {
            let [Ok(small), Ok(large)] = [2, 4].map(|disks| self.execute(&candidate, disks)) else { continue };
            let size = |execution: &Execution| candidate.size_of(candidate.start(execution)?);
            let follows = if own_size.is_some() { size(&small) != size(&large) } else { small.output != large.output };
            resized.extend(follows.then_some(candidate));
        }
        let resized = match self.best(resized) {
            Some(found) if found.solves_all() => return found,
            other => other,
        };
        // Another size may break what its own does not, through no fault of the program.
        let own_size = own_size.or(resized.as_ref().and_then(|found| {
            if let Driver::Resized { disks, .. } = found.subject.driver { Some(disks) } else { None }
        }));
        let own = own_size
            .filter(|size| (1..=MOST_FIXED_DISKS).contains(size))
            .and_then(|size| self.probe_at(&subject, &[size]).ok());
        let holds_at_own_size = own
            .as_ref()
            .is_some_and(|own| matches!(own.runs[0].grade, Grade::Right | Grade::Open(Doubt::SeveralTowers)));
        let called = (start.is_some() && (holds_at_own_size || resized.is_none()))
            .then(|| self.best_call(&subject, Some(first)))
            .flatten();
        let is_fair = |called: &Driven| !called.solves_all() || holds_at_own_size || own.is_none();
        match (called.filter(is_fair), resized) {
            (Some(called), _) if called.solves_all() => called,
            (_, Some(found)) | (Some(found), _) => {
                if holds_at_own_size {
                    doubting_tables(found)
                } else {
                    found
                }
            }
            _ if holds_at_own_size && subject.recursion.is_some() => doubting(self.driven(subject)),
            _ => self.driven(subject),
        }
    }
}

/// Whether it is a function for a judge to call. One that has misspelled its `main` is not.
fn lacks_caller(unit: &Unit, subject: &Subject) -> bool {
    let is_main = |function: &Function| function.is_main() || is_slip_of(&function.name, "main");
    let has_main = unit.functions.iter().any(is_main) || unit.may_declare_unseen("main");
    subject.language.dialect().starts_at_main && !has_main
}

fn reads_arguments(unit: &Unit) -> bool {
    let main = unit.functions.iter().find(|function| function.is_main());
    let is_argument = |part: &&Expr| match &part.form {
        Form::Name(name) | Form::Field(_, name) => {
            &**name == "argv" || main.is_some_and(|main| main.own_parameters().iter().any(|own| own.name == *name))
        }
        _ => false,
    };
    unit.expressions().any(|part| is_argument(&part))
}

/// Why a recursion that never began should have. `is_unconditional` is whether nothing from outside could lead to it.
fn neglect(subject: &Subject, is_unconditional: bool) -> Option<Neglect> {
    let (unit, recursion) = (subject.unit()?, subject.recursion.as_ref()?);
    let never_called = |function: &Function| Neglect::NeverCalled(function.name.to_string(), function.span.line);
    let leads_to_it =
        |function: &Function| anatomy::reached(unit, &function.body).iter().any(|own| own.span == recursion.span);
    let entry = unit
        .functions
        .iter()
        .find(|function| function.is_main())
        .filter(|_| subject.language.dialect().starts_at_main)
        .map_or(&unit.top, |main| &main.body);
    let uncalled = anatomy::uncalled(unit).into_iter().filter(|function| leads_to_it(function)).collect_vec();
    let is_reached = anatomy::reached(unit, entry).iter().any(|function| function.span == recursion.span);
    match () {
        () if let Some(call) = recursion.start_within(unit) => {
            Some(Neglect::CalledWithin(recursion.name.to_string(), call.span.line))
        }
        () if is_reached => {
            let is_way = |name: &str| {
                unit.all_functions().iter().any(|function| &*function.name == name && leads_to_it(function))
            };
            let call =
                walk::expressions(entry).into_iter().find(|part| part.call().is_some_and(|(name, _)| is_way(name)))?;
            call.call()
                .filter(|_| is_unconditional)
                .map(|(name, _)| Neglect::NotReached(name.to_string(), call.span.line))
        }
        () if let Some(caller) = uncalled.iter().find(|function| function.own_parameters().is_empty()) => {
            Some(never_called(caller))
        }
        // A program that reads its size is no function for a judge to call.
        () => uncalled
            .first()
            .filter(|_| !is_unconditional && !reads_arguments(unit))
            .map(|function| never_called(function)),
    }
}

/// The program with a marker in the place of each number that may be its size, and then of all that equal that.
fn resizings(subject: &Subject, own_size: Option<u32>) -> Vec<Subject> {
    let (text, dialect) = (&subject.text, subject.language.dialect());
    let Some(marker) = (987_654_321..).map(|number: u64| number.to_string()).find(|marker| !text.contains(marker))
    else {
        return Vec::new();
    };
    let mut numbers = Vec::<(Span, u32)>::new();
    for token in lex_code(text, dialect) {
        let within = if token.kind == Lexeme::Directive { lex_code(&token.text[1..], dialect) } else { Vec::new() };
        let shifted = within.iter().map(|own| {
            (
                Span {
                    start: token.span.start + 1 + own.span.start,
                    end: token.span.start + 1 + own.span.end,
                    ..token.span
                },
                own.text,
            )
        });
        let size = |(span, text): (Span, &str)| {
            Some((
                span,
                text.parse().ok().filter(|size| (1..=100).contains(size) && own_size.is_none_or(|own| own == *size))?,
            ))
        };
        numbers.extend(shifted.chain([(token.span, token.text)]).filter_map(size));
    }
    numbers.retain(|(span, _)| subject.recursion.as_ref().is_none_or(|recursion| !recursion.span.holds(*span)));
    let likeliest = numbers.iter().sorted_by_key(|(_, disks)| *disks < 3).take(MOST_SIZE_CANDIDATES);
    let equals = |&(_, disks): &(Span, u32)| numbers.iter().filter(|(_, other)| *other == disks).copied().collect_vec();
    let places = likeliest.flat_map(|number| [vec![*number], equals(number)]).unique();
    let resized = |places: Vec<(Span, u32)>| {
        let mut text = text.clone();
        places.iter().rev().for_each(|(span, _)| text.replace_range(span.start..span.end, &marker));
        Subject::new(
            text,
            subject.language,
            Driver::Resized { disks: places[0].1, line: places[0].0.line, marker: marker.clone() },
        )
    };
    places.map(resized).collect()
}

/// What fails proves nothing if the program has arrays or lists that we did not fill as it would.
fn doubting_tables(driven: Driven) -> Driven {
    let is_table = |part: &Expr| {
        matches!(part.form, Form::Array(..) | Form::Items(_) | Form::New(..) | Form::Library("<list>" | "<dict>", _))
    };
    let is_fixed = |unit: &Unit| {
        unit.expressions().any(|part| {
            is_table(part)
                && (matches!(driven.subject.driver, Driver::Called(_))
                    || !part.contains(&|own| matches!(own.form, Form::Int(987_654_321.., _)))
                        && !part.parts().is_empty()
                        && !part
                            .parts()
                            .iter()
                            .all(|own| matches!(own.form, Form::Text(_) | Form::Library(..) | Form::Call(..))))
        })
    };
    if driven.subject.unit().is_none_or(is_fixed) { doubting(driven) } else { driven }
}

fn doubting(mut driven: Driven) -> Driven {
    driven.subject.has_doubtful_tables = true;
    let runs = driven.examination.iter_mut().flat_map(|examination| &mut examination.runs);
    runs.filter(|run| run.grade == Grade::Wrong).for_each(|run| run.grade = Grade::Open(Doubt::Tables));
    driven
}
