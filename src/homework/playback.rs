//! One run of a program beside the moves that it makes, up to the first wrong one.

use super::assignment::Assignment;
use super::examination::Examiner;
use super::grade::{Grade, Run};
use super::limits::{self, MOST_TRACED_STEPS};
use super::manner::{Detail, Manner};
use super::origins::origins;
use super::runner::Evaluator;
use super::subject::Subject;
use super::trust::{self, Body};
use crate::check::Report;
use crate::eval::{Cause, Deed, Ending, Machine, Trace};
use crate::puzzle::Move;

/// A recursion without end is followed so much deeper than it has disks.
const MOST_EXCESS_DEPTH: usize = 8;

pub struct Playback {
    pub run: Run,
    pub trace: Trace,
    /// Each legal move, and the step of the trace that makes it.
    pub moves: Vec<(Move, usize)>,
    /// The deed that makes the move that `check` refuses, or else the first needless one. It is the last step's.
    pub wrong_move: Option<Deed>,
    /// The function's body with its inner calls taken on trust.
    pub body: Option<Body>,
}

impl Playback {
    /// It is an error if the program cannot even be built.
    pub fn new(subject: &Subject, manner: &Manner, disks: u32, assignment: &Assignment) -> Result<Self, Ending> {
        let runner = &mut Evaluator::new(subject.language);
        let run = Examiner { assignment, runner, usual_steps: None }.run(subject, manner, disks, Detail::Moves)?;
        let ((build, input), fewest) = (subject.at(disks), run.fewest.map_or(0, |moves| moves as usize));
        let code = build.compile(subject.language)?;
        let machine = Machine::new(&code, &input, limits::allowance(fewest as u64));
        let mut trace = match run.execution.ending.cause {
            Cause::Exceeded(_) | Cause::Endless => {
                machine.trace(300 + 100 * fewest, disks as usize + MOST_EXCESS_DEPTH)
            }
            _ => machine.trace(MOST_TRACED_STEPS, usize::MAX),
        };
        let body = assignment
            .is_textbook_puzzle()
            .then(|| trust::play(&run, subject, manner, assignment.is_goal_stated))
            .flatten();
        let Some(report) = run.report() else {
            return Ok(Self { run, trace, moves: Vec::new(), wrong_move: None, body });
        };
        // Past the length of a solution, a needless move says more than an illegal one that follows it some time.
        let (legal, needless) = (report.legal_moves as usize, report.departure.and(report.optimal_moves));
        let wrong = match report.fault {
            _ if run.grade != Grade::Wrong => None,
            Some(_) if legal <= fewest => Some(legal),
            _ => needless.map(|moves| moves as usize),
        };
        let mut deeds = origins(&run, subject);
        deeds.truncate(wrong.unwrap_or(fewest) + 1);
        let step_of = |deed: usize| {
            Some(trace.steps.partition_point(|step| step.deeds <= deed)).filter(|&step| step < trace.steps.len())
        };
        let steps: Vec<_> = deeds.iter().map_while(|&deed| step_of(deed)).collect();
        let wrong = wrong.filter(|&wrong| wrong < steps.len());
        if let Some(last) = wrong.map(|wrong| steps[wrong]) {
            trace.steps.truncate(last + 1);
            trace.calls.retain(|call| *call.steps.start() <= last);
            trace.is_cut = false;
        }
        let wrong_move = wrong.and_then(|wrong| run.execution.journal.as_ref()?.deeds.get(deeds[wrong]).cloned());
        let moves = report.trail.iter().copied().zip(steps).collect();
        Ok(Self { run, trace, moves, wrong_move, body })
    }

    /// The report, if the last step makes the move that it refuses.
    pub fn refusing(&self) -> Option<&Report> {
        let is_refused = |report: &&Report| report.fault.is_some() && report.legal_moves as usize == self.moves.len();
        self.run.report().filter(|_| self.wrong_move.is_some()).filter(is_refused)
    }
}
