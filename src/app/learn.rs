//! Learn: the program that solves the puzzle, to step through, and the lesson.

use serde::Serialize;

use super::documents::{self, Block};
use super::memory::Memory;
use super::run::{Frame, Grain, Listed, Motion, Outline, RightProgram, SolutionRun, travel};
use super::topic::Topic;
use super::{Options, Result};
use crate::picture::pseudocode::Pseudocode;
use crate::picture::views::BoardLayout;
use crate::program::{MainCall, Program};
use crate::solution::{Approach, Method, Solution};
use crate::teach::lesson::Lesson;
use crate::teach::source::Code;

const CODES: [(&str, Code); 3] = [("c", Code::C), ("java", Code::Java), ("python", Code::Python)];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Learning {
    layout: BoardLayout,
    frame: Frame,
    grains: Vec<Grain>,
    grain: Grain,
    lines: Vec<String>,
    /// None if the lines are pseudocode.
    codes: Options,
}

pub(super) fn learning(topic: &Topic, motion: Option<Motion>, memory: &mut Memory) -> Result<Learning> {
    let (Topic { link, names, say, .. }, layout) = (topic, topic.layout()?);
    let solution = memory.solution(&topic.puzzle)?;
    let outline = Outline { solution, names, say: *say };
    let (frame, lines, codes) = match textbook_call(solution) {
        Some(main) => {
            let lines = code(topic)?.lines(&Program::textbook(main), names);
            let run = RightProgram { main, outline, listed: Listed { lines: &lines, names, say: *say } };
            (travel(&run, link, motion)?, lines.into_iter().map(|line| line.text).collect(), codes())
        }
        None => {
            let lines = (Pseudocode::of(solution).code)(*say).lines().map(String::from).collect();
            (travel(&SolutionRun(outline), link, motion)?, lines, Vec::new())
        }
    };
    let grains = if solution.method() == Method::List { vec![Grain::Move] } else { Grain::ALL.into() };
    let grain = Grain::of(link)?.filter(|grain| grains.contains(grain)).unwrap_or(grains[0]);
    Ok(Learning { layout, frame, grains, grain, lines, codes })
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
