//! The search for a fix: typical edits to the text, one and then two, each tried by running it.

mod edit;
mod expressions;
mod outline;
mod slips;
mod spelling;
mod structure;
mod symptoms;

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::assignment::{Assignment, Grade, Purpose, Run, TELLING_SIZE};
use super::marking::Marked;
use super::runner::Evaluator;
use super::sizing::{Size, Subject};
use crate::eval::limits::REPAIR_BUDGET;
use crate::eval::syntax::Tree;
use crate::eval::{Cause, Ending, Language, Mistake};
pub use edit::{Edit, Reason};
use outline::Outline;

/// How many of the first edits that got furthest are followed by a second.
const MOST_FIRST_EDITS: usize = 5;
/// What reading a list of moves costs, in steps.
const CHECKING_COST: u64 = 3_000;

#[derive(Clone, Debug)]
pub struct Fix {
    /// The whole mended program.
    pub source: String,
    pub edits: Vec<Edit>,
}

/// How far a program gets. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    parses: bool,
    /// The line up to which it parses, or else 0.
    line: u32,
    optimal_moves: u64,
    finishes: bool,
    is_right: bool,
}

struct Trial {
    subject: Subject,
    edits: Vec<Edit>,
    ending: Ending,
    progress: Progress,
}

struct Search<'a> {
    assignment: &'a Assignment,
    language: Language,
    evaluator: Evaluator,
    tried: FxHashSet<String>,
    /// Many edits print the same.
    judged: FxHashMap<String, (u64, bool)>,
    /// What the program states beside its moves. A fix may not get by through leaving that out.
    stated: [bool; 2],
}

pub(super) fn search(marked: &Marked, assignment: &Assignment) -> Option<Fix> {
    let mut evaluator = Evaluator::new(marked.language);
    let finished = marked.runs().iter().filter(|run| run.execution.ending.cause == Cause::Finished);
    evaluator.usual_steps = Some(finished.map(|run| run.execution.steps).min().unwrap_or(0));
    let stated = [0, 1].map(|what| marked.runs().iter().any(|run| stated_in(run)[what]));
    let mut search = Search {
        assignment,
        language: marked.language,
        evaluator,
        tried: FxHashSet::default(),
        judged: FxHashMap::default(),
        stated,
    };
    let original = Trial { ending: marked.ending()?.clone(), ..search.trial(marked.subject.clone(), Vec::new()) };
    let firsts = match search.extend(&original) {
        Ok(fix) => return Some(fix),
        Err(firsts) => firsts,
    };
    // Of two mistakes, one may cause the endless run, and the other show only once that is mended.
    let promising = firsts.into_iter().filter(|first| {
        first.progress > original.progress
            || first.ending.cause != original.ending.cause && first.progress >= original.progress
    });
    promising
        .sorted_by_key(|first| Reverse(first.progress))
        .take(MOST_FIRST_EDITS)
        .find_map(|first| search.extend(&first).ok())
}

/// Whether the output has a count of the moves, and the numbers of the disks.
fn stated_in(run: &Run) -> [bool; 2] {
    let Ok(report) = &run.report else { return [false; 2] };
    let has_count = report.transcript.as_ref().is_some_and(|list| list.count_above.or(list.count_below).is_some());
    [has_count && report.fault.is_none(), report.reading.disk.is_some() && report.legal_moves > 0]
}

impl Search<'_> {
    /// The first edit that makes it right, or else how all of them fared.
    fn extend(&mut self, parent: &Trial) -> Result<Fix, Vec<Trial>> {
        let mut trials = Vec::new();
        for edit in self.edits(parent) {
            let text = edit.applied_to(&parent.subject.text);
            if self.evaluator.spent > REPAIR_BUDGET {
                break;
            } else if !self.tried.insert(text.clone()) {
                continue;
            }
            let subject = match parent.subject.size {
                Size::Unknown => Subject::new(&text, self.language, self.assignment, &mut self.evaluator),
                _ => Subject { text, size: parent.subject.size.clone() },
            };
            let [old, new] = [&edit.old, &edit.new].map(|piece| parent.subject.as_written_in(piece));
            let trial = self.trial(subject, parent.edits.iter().cloned().chain([Edit { old, new, ..edit }]).collect());
            if trial.progress.is_right && self.is_proved(&trial.subject) {
                return Ok(Fix { source: trial.subject.as_written(), edits: trial.edits });
            }
            trials.push(trial);
        }
        Err(trials)
    }

    /// Those that the symptom calls for, and then from the smallest to the largest.
    fn edits(&self, Trial { subject, ending, progress, .. }: &Trial) -> Vec<Edit> {
        let Some(tree) = Tree::parse(&subject.text, self.language) else { return Vec::new() };
        let mut outline = Outline::new(tree.root());
        if !matches!(ending.cause, Cause::Mistake(Mistake::Syntax | Mistake::Indentation)) {
            symptoms::propose(&mut outline, ending);
            slips::propose(&mut outline);
            expressions::propose(&mut outline);
            structure::propose(&mut outline);
        } else {
            spelling::propose(&mut outline, ending.line);
        }
        let mut edits = outline.into_edits();
        match ending.cause {
            Cause::Exceeded(_) => edits.sort_by_key(|edit| !edit.reason.may_be_endless()),
            Cause::Finished if progress.optimal_moves == (1 << TELLING_SIZE) - 1 => {
                edits.sort_by_key(|edit| !edit.reason.is_of_counting())
            }
            _ => {}
        }
        edits
    }

    fn trial(&mut self, subject: Subject, edits: Vec<Edit>) -> Trial {
        let (ending, progress) = match subject.run(TELLING_SIZE, &mut self.evaluator) {
            Err(ending) => {
                let parses = !matches!(
                    ending.cause,
                    Cause::Unsupported | Cause::Mistake(Mistake::Syntax | Mistake::Indentation)
                );
                let line = if parses { 0 } else { ending.line };
                (ending, Progress { parses, line, ..Progress::default() })
            }
            // Most edits end like this, and reading their output would take longer than running them.
            Ok(execution) if matches!(execution.ending.cause, Cause::Exceeded(_)) => {
                (execution.ending, Progress { parses: true, ..Progress::default() })
            }
            Ok(execution) => {
                let (ending, output) = (execution.ending.clone(), execution.output.clone());
                let (optimal_moves, is_right) = *self.judged.entry(output).or_insert_with(|| {
                    self.evaluator.spent += CHECKING_COST;
                    let run = self.assignment.grade(
                        TELLING_SIZE,
                        crate::eval::Execution::new(execution.output, Cause::Finished.at(0)),
                        Purpose::Trial,
                    );
                    (run.report.ok().and_then(|report| report.optimal_moves).unwrap_or(0), run.grade == Grade::Right)
                });
                let finishes = matches!(ending.cause, Cause::Finished | Cause::Waiting);
                (ending, Progress { parses: true, line: 0, optimal_moves, finishes, is_right: is_right && finishes })
            }
        };
        Trial { subject, edits, ending, progress }
    }

    /// Right at every size that is asked for, and at one more.
    fn is_proved(&mut self, subject: &Subject) -> bool {
        let sizes = &self.assignment.sizes;
        let one_more = (sizes.end() + 1).max(TELLING_SIZE + 1);
        sizes.clone().chain([one_more]).all(|disks| {
            let Ok(execution) = subject.run(disks, &mut self.evaluator) else { return false };
            let is_garbled = execution.output.contains(|letter: char| letter < '\u{7}');
            let run = self.assignment.grade(disks, execution, Purpose::Trial);
            run.grade == Grade::Right
                && !is_garbled
                && (disks < one_more || stated_in(&run).into_iter().zip(self.stated).all(|(now, before)| now >= before))
        })
    }
}
