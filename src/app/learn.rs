//! Learn: the program that solves the puzzle, to step through, and the lesson.

use serde::Serialize;

use super::documents::{self, Block};
use super::memory::Memory;
use super::run::{Frame, Grain, Listed, Motion, Outline, RightProgram, SolutionRun, TrustedRun, travel};
use super::topic::Topic;
use super::{Options, Result};
use crate::homework::trust::Jump;
use crate::picture::pseudocode::Pseudocode;
use crate::picture::views::BoardLayout;
use crate::program::{Action, MainCall, Program};
use crate::solution::{Approach, Method, Solution};
use crate::teach::lesson::Lesson;
use crate::teach::source::{Code, Line, Purpose};

const CODES: [(&str, Code); 3] = [("c", Code::C), ("java", Code::Java), ("python", Code::Python)];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Learning {
    layout: BoardLayout,
    frame: Frame,
    grains: Vec<Grain>,
    grain: Grain,
    lines: Vec<String>,
    /// None if the lines are pseudocode.
    codes: Options,
    /// Whether its body is stepped with the inner calls taken on trust.
    is_trusting: bool,
}

pub(super) fn learning(topic: &Topic, motion: Option<Motion>, memory: &mut Memory) -> Result<Learning> {
    let (Topic { link, names, say, .. }, layout) = (topic, topic.layout()?);
    let solution = memory.solution(&topic.puzzle)?;
    let outline = Outline { solution, names, say: *say };
    let main = textbook_call(solution);
    let is_trusting = TrustedRun::is_asked_for(link)? && main.is_some();
    let (frame, lines, codes) = match main {
        Some(main) => {
            let lines = code(topic)?.lines(&Program::textbook(main), names);
            let run = RightProgram { main, outline, listed: Listed { lines: &lines, names, say: *say } };
            let frame = match is_trusting {
                true => travel(&trusted(main, &lines, topic), link, motion)?,
                false => travel(&run, link, motion)?,
            };
            (frame, lines.into_iter().map(|line| line.text).collect(), codes())
        }
        None => {
            let lines = (Pseudocode::of(solution).code)(*say).lines().map(String::from).collect();
            (travel(&SolutionRun(outline), link, motion)?, lines, Vec::new())
        }
    };
    let grains = if is_trusting || solution.method() == Method::List { vec![Grain::Move] } else { Grain::ALL.into() };
    let grain = Grain::of(link)?.filter(|grain| grains.contains(grain)).unwrap_or(grains[0]);
    Ok(Learning { layout, frame, grains, grain, lines, codes, is_trusting })
}

fn trusted(main: MainCall, lines: &[Line], Topic { names, say, .. }: &Topic) -> TrustedRun {
    let purpose = |action| if main.disks == 1 { Purpose::BaseMove } else { Purpose::Body(action) };
    let lines = Action::ORDER.map(|action| lines.iter().position(|line| line.purpose == purpose(action)));
    TrustedRun::of_plan(Jump { disks: main.disks.into(), from: main.pegs[0], to: main.pegs[2] }, lines, names, *say)
}

pub(super) fn lesson(topic: &Topic, memory: &mut Memory) -> Result<Vec<Block>> {
    let Topic { puzzle, names, say, .. } = topic;
    topic.layout()?;
    let lesson = Lesson { puzzle, names, solution: memory.solution(puzzle)?, say: *say, code: code(topic)? };
    Ok(documents::blocks(lesson.whole(None)))
}

/// The programming language that the link names.
pub(super) fn code(topic: &Topic) -> Result<Code> {
    Ok(topic.link.choice("code", CODES)?.unwrap_or_default())
}

pub(super) fn codes() -> Options {
    CODES.map(|(key, code)| [key.into(), code.name().into()]).into()
}

fn textbook_call(solution: &Solution) -> Option<MainCall> {
    let root = solution.root().filter(|_| solution.approach == Approach::Textbook)?;
    Some(MainCall::new(*root.disks().end(), root.source()?, root.target()?))
}
