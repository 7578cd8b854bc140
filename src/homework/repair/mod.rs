//! The search for a fix. Rules propose edits, the blame says which to try first, and each is tried by marking it.

mod case;
mod edit;
#[cfg(test)]
mod fixtures;
mod rules;
mod soundness;

use std::cmp::Reverse;

use case::Case;
pub(super) use edit::Edit;
use rules::{RULES, When};
use rustc_hash::FxHashSet;
use soundness::Intent;

use super::assignment::Assignment;
use super::driving::Driven;
use super::examination::{Examination, Examiner};
use super::grade::{Doubt, Grade, Run};
use super::judgement::Judgement;
use super::limits::{COST_OF_READING, PROBES, REPAIR_BUDGET, TELLING_DISKS};
use super::manner::Detail;
use super::runner::{Evaluator, parsing_cost};
use super::subject::{Driver, Subject};
use super::trust::Body;
use crate::eval::form::Unit;
use crate::eval::{Cause, Ending, Mistake};

/// No more edits make a fix. Of those that change what a program does, no more than three.
const MOST_EDITS: usize = 8;
const MOST_EDITS_OF_MEANING: usize = 3;

#[derive(Debug, Default)]
pub struct Repair {
    pub edits: Vec<Edit>,
    /// The whole program after them, if that was run and is right.
    pub source: Option<String>,
    /// Else the program as they leave it, with its next mistake.
    pub rest: Option<Box<Judgement>>,
}

/// How far a program gets. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    /// How many of the stages from the preprocessor to the run it passes, and the line on which it fails the next.
    stage: u8,
    line: u32,
    solved: usize,
    is_started: bool,
    /// The right steps before the one that is blamed.
    trusted: usize,
    finished: usize,
    optimal_moves: u64,
    right: usize,
    steps_before_mistake: u64,
}

const RUNS: u8 = 5;

struct Trial {
    driven: Driven,
    blame: Option<Body>,
    edits: Vec<Edit>,
    progress: Progress,
    /// What the first of its forebears that ran did well.
    intent: Option<Intent>,
}

struct Search<'a> {
    examiner: Examiner<'a, Evaluator>,
    tried: FxHashSet<String>,
}

pub(super) fn search(judgement: &Judgement, assignment: &Assignment) -> Repair {
    let (subject, mut evaluator) = (&judgement.subject, Evaluator::new(judgement.subject.language));
    let finished = judgement.runs().iter().filter(|run| run.execution.ending.cause == Cause::Finished);
    let usual_steps = Some(finished.map(|run| run.execution.steps).min().unwrap_or(0));
    let mut search =
        Search { examiner: Examiner { assignment, runner: &mut evaluator, usual_steps }, tried: FxHashSet::default() };
    let driven = Driven {
        examination: search.examiner.probe(subject),
        subject: subject.clone(),
        neglect: judgement.neglect.clone(),
    };
    let (mut waiting, mut named) =
        (vec![search.trial(driven, Vec::new(), None)], None::<(Progress, Subject, Vec<Edit>)>);
    while let Some(best) = (0..waiting.len())
        .max_by_key(|&place| (waiting[place].progress, Reverse(waiting[place].cost()), Reverse(place)))
    {
        let parent = waiting.swap_remove(best);
        if parent.edits.iter().all(|edit| edit.is_sure)
            && named.as_ref().is_none_or(|(furthest, ..)| parent.progress > *furthest)
        {
            named = Some((parent.progress, parent.driven.subject.clone(), parent.edits.clone()));
        }
        match search.extend(&parent) {
            Ok(fixed) => {
                return Repair { source: Some(fixed.driven.subject.as_written()), edits: fixed.edits, rest: None };
            }
            Err(children) => waiting.extend(children),
        }
    }
    let partial = |(_, subject, edits): (_, Subject, Vec<Edit>)| {
        let rest =
            Judgement::new(&subject.as_written(), subject.language, assignment, &mut Evaluator::new(subject.language));
        Repair { edits, source: None, rest: Some(Box::new(rest)) }
    };
    named.filter(|(.., edits)| !edits.is_empty()).map(partial).unwrap_or_default()
}

impl Trial {
    fn cost(&self) -> usize {
        self.edits.iter().map(|edit| edit.cost).sum()
    }

    fn telling_run(&self) -> Option<&Run> {
        self.driven.examination.as_ref().ok()?.telling_run()
    }

    fn ending(&self) -> Option<&Ending> {
        self.driven.examination.as_ref().err().or_else(|| Some(&self.telling_run()?.execution.ending))
    }

    fn case<'a>(&'a self, empty: &'a Unit) -> Case<'a> {
        Case::new(
            &self.driven.subject,
            empty,
            self.ending(),
            self.telling_run(),
            self.blame.as_ref(),
            self.driven.neglect.as_ref(),
        )
    }

    /// Those that keep most of what the student wrote come first.
    fn edits(&self) -> Vec<Edit> {
        let empty = Unit::default();
        let (mut case, is_parsed) = (self.case(&empty), self.driven.subject.unit.is_ok());
        let is_unread = self.telling_run().is_some_and(|run| run.grade == Grade::Open(Doubt::Unread));
        let is_stopped =
            matches!(self.ending(), Some(Ending { cause: Cause::Mistake(_), .. })) || self.driven.neglect.is_some();
        let may_change_meaning = self.edits.iter().filter(|edit| !edit.is_sure).count() < MOST_EDITS_OF_MEANING;
        for rule in RULES.iter().filter(|_| self.edits.len() < MOST_EDITS) {
            let applies = match rule.when {
                When::Unparsed => !is_parsed,
                When::Refused => !is_parsed || is_stopped,
                When::Stopped => is_parsed && is_stopped,
                When::Always => may_change_meaning,
                When::Unread => is_parsed && may_change_meaning,
                When::Wrong => self.progress.stage == RUNS && !is_unread && may_change_meaning,
            };
            if applies {
                case.apply(rule);
            }
        }
        case.into_edits()
    }
}

impl Search<'_> {
    /// The first edit that makes it right, or else those that bring it further.
    fn extend(&mut self, parent: &Trial) -> Result<Trial, Vec<Trial>> {
        let (subject, mut children) = (&parent.driven.subject, Vec::new());
        let edits = if self.is_spent() { Vec::new() } else { parent.edits() };
        for edit in edits {
            let text = edit.applied_to(&subject.text);
            if self.is_spent() {
                break;
            } else if !self.tried.insert(text.clone()) {
                continue;
            }
            let driven = self.drive(text, subject);
            let child = self.trial(driven, parent.edits.iter().cloned().chain([edit]).collect(), parent.intent.clone());
            let has_other_mistake = child.progress >= parent.progress
                && child.ending().map(|own| &own.cause) != parent.ending().map(|own| &own.cause);
            if self.is_fix(&child) {
                return Ok(child);
            } else if child.progress > parent.progress || has_other_mistake {
                children.push(child);
            }
        }
        Err(children)
    }

    fn is_spent(&self) -> bool {
        self.examiner.runner.spent > REPAIR_BUDGET
    }

    /// In the same way as its parent, if that had one.
    fn drive(&mut self, text: String, parent: &Subject) -> Driven {
        self.examiner.runner.spent += parsing_cost(&text);
        if parent.driver == Driver::AsWritten {
            let driven = self.examiner.drive(text, parent.language);
            self.examiner.runner.spent += if driven.examination.is_ok() { 2 * COST_OF_READING } else { 0 };
            return driven;
        }
        let subject = Subject::new(text, parent.language, parent.driver.clone());
        let examination = self.examiner.probe(&subject);
        self.examiner.runner.spent += if examination.is_ok() { COST_OF_READING } else { 0 };
        Driven { subject, examination, neglect: None }
    }

    fn trial(&mut self, driven: Driven, edits: Vec<Edit>, intent: Option<Intent>) -> Trial {
        let examination = driven.examination.as_ref();
        let blame = examination.ok().and_then(|probed| self.examiner.blame(&driven.subject, probed));
        let progress = match examination {
            Err(ending) => Progress { stage: stage(ending, &driven.subject), line: ending.line, ..Progress::default() },
            Ok(examination) => {
                Progress { is_started: driven.neglect.is_none(), ..progress(examination, blame.as_ref()) }
            }
        };
        let intent = match (intent, examination) {
            (Some(intent), Ok(examination)) => Some(intent.with_total_of(examination)),
            (None, Ok(examination)) => Some(Intent::of(&driven.subject, examination)),
            (intent, Err(_)) => intent,
        };
        Trial { driven, blame, edits, progress, intent }
    }

    /// Right at every size that is asked for and at one more, and at no cost to what was sound.
    fn is_fix(&mut self, trial: &Trial) -> bool {
        let (subject, assignment) = (&trial.driven.subject, self.examiner.assignment);
        let Some(probed) = trial.driven.examination.as_ref().ok().filter(|probed| {
            probed.runs.iter().all(|run| run.grade == Grade::Right || run.grade == Grade::Refused) && probed.is_right()
        }) else {
            return false;
        };
        let is_right_at = |disks: u32| {
            self.examiner
                .run(subject, &probed.manner, disks, Detail::Verdict)
                .is_ok_and(|run| matches!(run.grade, Grade::Right | Grade::Refused))
        };
        trial.intent.as_ref().is_none_or(|intent| intent.is_kept_by(subject, probed))
            && assignment
                .sizes
                .clone()
                .chain(assignment.further_size())
                .filter(|disks| !PROBES.contains(disks))
                .all(is_right_at)
    }
}

fn stage(ending: &Ending, subject: &Subject) -> u8 {
    match ending.cause {
        _ if subject.unit.is_ok() => RUNS - 1,
        Cause::Mistake(Mistake::NoHeader) | Cause::Unsupported => 0,
        Cause::Mistake(Mistake::StrayCharacter(_) | Mistake::UnclosedString) => 1,
        Cause::Mistake(Mistake::Unmatched(_)) => 2,
        _ => 3,
    }
}

fn progress(examination: &Examination, blame: Option<&Body>) -> Progress {
    let count = |holds: fn(&Run) -> bool| examination.runs.iter().filter(|run| holds(run)).count();
    let telling = examination.at(TELLING_DISKS);
    let stopped = telling.filter(|run| matches!(run.execution.ending.cause, Cause::Mistake(_)));
    Progress {
        stage: RUNS,
        solved: count(Run::solves),
        // A mistake in the base case shows only once the rest is right.
        trusted: blame
            .map_or(0, |body| 1 + body.acts.len() + if body.task.disks < TELLING_DISKS.into() { 10 } else { 0 }),
        finished: count(|run| matches!(run.execution.ending.cause, Cause::Finished | Cause::Waiting)),
        optimal_moves: telling.and_then(|run| run.report()?.optimal_moves).unwrap_or(0),
        right: count(|run| run.grade == Grade::Right),
        steps_before_mistake: stopped.map_or(0, |run| run.execution.steps),
        ..Progress::default()
    }
}
