//! A real program as a run: the right one, of any size, or one that a learner wrote.

use super::outline::Outline;
use super::solution::moment_of;
use super::{Event, Moment, Place, Run, StackRow, Target};
use crate::app::remarks::{Arrow, Mood, Remark};
use crate::count::Count;
use crate::game::Game;
use crate::notation::Names;
use crate::picture::views::CallView;
use crate::program::{Action, Execution, Frame, MainCall, Printed, Program, Statement};
use crate::puzzle::{Peg, Position, Puzzle};
use crate::teach::source::{Line, Purpose};
use crate::words::{Lang, Refusal};

/// A program whose stack grows so much deeper than it has disks will never stop.
const MOST_EXCESS_DEPTH: usize = 8;

/// The lines on which a run is shown.
#[derive(Clone, Copy)]
pub(crate) struct Listed<'a> {
    pub(crate) lines: &'a [Line],
    pub(crate) names: &'a Names,
    pub(crate) say: Lang,
}

impl Listed<'_> {
    fn line_of(self, frame: &Frame) -> Option<usize> {
        let find = |purpose| self.lines.iter().position(|line| line.purpose == purpose);
        // Python has no closing brace, so a call leaves from its last statement.
        find(frame.statement.into()).or_else(|| find(Purpose::Body(Action::SecondCall)))
    }

    /// The line that runs, and that on which its caller waits.
    fn lit(self, execution: &Execution) -> [Option<usize>; 2] {
        let main = self.lines.iter().position(|line| line.purpose == Purpose::MainCall);
        match execution.stack() {
            [] => [main, None],
            [running] => [self.line_of(running), main],
            [.., caller, running] => [self.line_of(running), self.line_of(caller)],
        }
    }

    fn view(self, &Frame { disks, pegs, .. }: &Frame) -> CallView {
        let [source, spare, target] = pegs.map(|peg| self.names[peg].to_owned());
        let role =
            |peg| pegs.iter().zip(["source", "spare", "target"]).find(|(held, _)| **held == peg).map(|(_, role)| role);
        CallView::of(
            [disks.to_string(), source, spare, target],
            [1, disks.max(0) as u32],
            Peg::all(3).map(role).collect(),
        )
    }

    /// What the last step did. `moved` is the disk that a printed move really took.
    fn what(self, execution: &Execution, moved: Option<u32>) -> String {
        let say = self.say;
        let Some(frame) = execution.stack().last() else {
            return if execution.is_finished() { say.program_ends() } else { say.page_start() };
        };
        if let Some(Printed { from, to, .. }) = execution.printed() {
            let (from, to) = (&self.names[from], &self.names[to]);
            return moved.map_or_else(|| say.program_tries(from, to), |disk| say.do_move(say.the_disk(disk), from, to));
        }
        match frame.statement {
            Statement::Enter => say.page_calls(self.view(frame).label),
            Statement::Test { is_met: true } => say.program_meets_base(frame.disks),
            Statement::Test { is_met: false } => say.program_passes_base(frame.disks),
            Statement::Call(Action::FirstCall) => say.program_first_call(),
            Statement::Call(_) => say.program_second_call(),
            Statement::Resume(_) => say.program_resumes(self.view(frame).label),
            _ => say.page_returns(self.view(frame).label),
        }
    }
}

fn event_of(execution: &Execution) -> Event {
    match execution.stack().last().map(|frame| frame.statement) {
        Some(Statement::Enter) => Event::Call(execution.stack().len() - 1),
        Some(Statement::BaseReturn | Statement::Leave) => Event::Return,
        _ => Event::Line,
    }
}

/// The textbook's program, beside the solution that it prints.
pub(crate) struct RightProgram<'a> {
    pub(crate) main: MainCall,
    pub(crate) outline: Outline<'a>,
    pub(crate) listed: Listed<'a>,
}

impl RightProgram<'_> {
    fn at_move(&self, step: &Count) -> Execution {
        Execution::at_move(self.main, step).unwrap_or_else(|| Execution::new(Program::textbook(self.main)))
    }
}

impl Run for RightProgram<'_> {
    fn steps(&self) -> [Count; 2] {
        [Count::ZERO, self.outline.solution.length().moves.clone()]
    }

    fn events(&self, step: &Count) -> Vec<Event> {
        let mut execution = self.at_move(step);
        let next = || (execution.forward() && execution.printed().is_none()).then(|| event_of(&execution));
        std::iter::from_fn(next).collect()
    }

    fn moment(&self, Place { step, event }: &Place) -> Moment {
        let (mut execution, mut has_called) = (self.at_move(step), false);
        for _ in 0..*event {
            execution.forward();
            has_called |= matches!(event_of(&execution), Event::Call(_));
        }
        // Between two moves, all returns come before all calls.
        let mut active = self.outline.path_to(&if has_called { step + &Count::ONE } else { step.clone() });
        let moved = execution.printed().map(|printed| printed.disk as u32);
        active.truncate(execution.stack().len() + usize::from(moved.is_some()));
        let [line, caller_line] = self.listed.lit(&execution);
        Moment {
            line,
            caller_line,
            calls: self.outline.stack(&active),
            tree: self.outline.tree(&active, step),
            ..moment_of(self.outline, step, self.listed.what(&execution, moved))
        }
    }
}

/// A learner's program, run until it ends, breaks a rule, or plainly will not stop.
pub(crate) struct WrittenProgram<'a> {
    listed: Listed<'a>,
    /// One for the start, and one for each legal move.
    stages: Vec<Stage>,
    refused: Option<Arrow>,
    ending: Remark,
}

struct Stage {
    execution: Execution,
    position: Position,
    moved: Option<u32>,
    /// For each call on the stack, the number of moves made when it began.
    beginnings: Vec<u64>,
    events: Vec<Event>,
}

impl<'a> WrittenProgram<'a> {
    /// `advice` follows any ending but a best solution.
    pub(crate) fn new(program: Program, puzzle: &Puzzle, listed: Listed<'a>, advice: &str) -> Result<Self, Refusal> {
        let Listed { names, say, .. } = listed;
        let (mut game, mut execution, mut beginnings) =
            (Game::new(puzzle.clone())?, Execution::new(program), Vec::new());
        let stage = |execution: &Execution, game: &Game, moved, beginnings: &Vec<u64>| Stage {
            execution: execution.clone(),
            position: game.position(),
            moved,
            beginnings: beginnings.clone(),
            events: Vec::new(),
        };
        let (mut stages, mut refused) = (vec![stage(&execution, &game, None, &beginnings)], None);
        let failure = loop {
            if execution.stack().len() > program.main.disks as usize + MOST_EXCESS_DEPTH {
                break Some(say.program_never_stops());
            } else if !execution.forward() {
                break (!game.is_solved()).then(|| say.program_misses_goal());
            }
            beginnings.resize(execution.stack().len(), game.moves());
            let tried = execution.printed().map(|Printed { from, to, .. }| (Arrow::new(from, to), game.play(from, to)));
            if let Some((_, Ok(made))) = tried {
                stages.push(stage(&execution, &game, Some(made.disk), &beginnings));
                continue;
            }
            stages[game.moves() as usize].events.push(event_of(&execution));
            if let Some((arrow, Err(illegal))) = tried {
                refused = Some(arrow);
                break Some(say.program_breaks_rule(game.moves() + 1, say.illegal(illegal, names)));
            }
        };
        let (moves, least) = (say.moves(&game.moves().into()), (1 << program.main.disks) - 1);
        let ending = match failure {
            Some(failure) => Remark::new(Mood::Bad, say.two_sentences(failure, advice)),
            None if game.moves() == least => Remark::new(Mood::Good, say.verdict_optimal(moves)),
            None => Remark::new(Mood::Plain, say.two_sentences(say.verdict_longer(moves, least), advice)),
        };
        Ok(Self { listed, stages, refused, ending })
    }

    /// Whether it is a best solution.
    pub(crate) fn is_right(&self) -> bool {
        matches!(self.ending.tone, Mood::Good)
    }

    /// It is right at its own size, but not at that of `other`.
    pub(crate) fn failing_like(self, other: &Self) -> Self {
        let say = self.listed.say;
        let [here, there] = [&self, other].map(|run| say.disks(run.stages[0].position.places().len() as u64));
        let words = say.two_sentences(say.right_only_here(here), say.with_disks(there, &other.ending.words));
        Self { ending: Remark::new(Mood::Bad, words), ..self }
    }

    fn stage(&self, step: &Count) -> (u64, &Stage) {
        let step = step.to_u64().unwrap_or_default();
        (step, &self.stages[step as usize])
    }
}

impl Run for WrittenProgram<'_> {
    fn steps(&self) -> [Count; 2] {
        [Count::ZERO, (self.stages.len() as u64 - 1).into()]
    }

    fn is_cut_short(&self) -> bool {
        self.refused.is_some()
    }

    fn events(&self, step: &Count) -> Vec<Event> {
        self.stage(step).1.events.clone()
    }

    fn moment(&self, Place { step, event }: &Place) -> Moment {
        let (step, stage) = self.stage(step);
        let (mut execution, mut beginnings) = (stage.execution.clone(), stage.beginnings.clone());
        for _ in 0..*event {
            execution.forward();
            beginnings.resize(execution.stack().len(), step);
        }
        let row = |(depth, (frame, beginning)): (usize, (&Frame, u64))| StackRow {
            call: self.listed.view(frame),
            at: Target { step: beginning.to_string(), depth: Some(depth), event: None },
        };
        let is_last = step as usize + 1 == self.stages.len() && *event == stage.events.len();
        let [line, caller_line] = self.listed.lit(&execution);
        Moment {
            refused: self.refused.filter(|_| is_last),
            ending: is_last.then(|| self.ending.clone()),
            line,
            caller_line,
            calls: execution.stack().iter().zip(beginnings).enumerate().map(row).collect(),
            ..Moment::new(&stage.position, self.listed.what(&execution, stage.moved.filter(|_| *event == 0)))
        }
    }
}
