//! Learn: the program that solves the puzzle, to step through, and the lesson.

use itertools::Itertools;
use serde_json::json;

use super::memory::Memory;
use super::run::{Journey, Listed, Outline, RightProgram, Run, SolutionRun, linked_frame};
use super::topic::Topic;
use super::{Answer, documents};
use crate::present::Refusal;
use crate::present::lesson::Lesson;
use crate::present::source::Code;
use crate::present::teaching::Teaching;
use crate::program::{MainCall, Program};
use crate::solution::Approach;
use crate::{Method, Solution};

/// In the order of [`Code::ALL`].
const CODES: [&str; 3] = ["c", "java", "python"];

const GRAINS: [&str; 4] = ["line", "move", "call", "return"];

pub(super) fn open(topic: &Topic, memory: &mut Memory) -> Answer {
    let layout = topic.layout()?;
    let solution = memory.solution(&topic.puzzle)?;
    let (lines, codes) = match textbook_call(solution) {
        Some(main) => {
            let lines = code(topic)?.lines(&Program::textbook(main), &topic.names);
            (lines.into_iter().map(|line| line.text).collect_vec(), codes())
        }
        None => ((Teaching::of(solution).code)(topic.say).lines().map(String::from).collect(), Vec::new()),
    };
    let grains = if solution.method() == Method::List { &["move"] } else { &GRAINS[..] };
    let grain = grain(topic)?.filter(|grain| grains.contains(grain)).unwrap_or(grains[0]);
    let frame = with_run(topic, solution, |run| linked_frame(run, topic.link))?;
    Ok(json!({ "layout": layout, "lines": lines, "codes": codes, "grains": grains, "grain": grain, "frame": frame }))
}

pub(super) fn frame(topic: &Topic, journey: &Journey, memory: &mut Memory) -> Answer {
    with_run(topic, memory.solution(&topic.puzzle)?, |run| journey.travel(run, topic.say))
}

pub(super) fn lesson(topic: &Topic, memory: &mut Memory) -> Answer {
    let Topic { puzzle, names, say, .. } = topic;
    let lesson = Lesson { puzzle, names, solution: memory.solution(puzzle)?, say: *say, code: code(topic)? };
    Ok(documents::to_json(lesson.whole(None)))
}

/// The programming language that the link names.
pub(super) fn code(topic: &Topic) -> Result<Code, Refusal> {
    Ok(topic.link.choice("code", &CODES)?.map_or_else(Code::default, |index| Code::ALL[index]))
}

/// Each programming language, as a link names it and as people do.
pub(super) fn codes() -> Vec<[&'static str; 2]> {
    CODES.into_iter().zip(Code::ALL).map(|(key, code)| [key, code.name()]).collect()
}

/// The size of step that the link names.
pub(super) fn grain(topic: &Topic) -> Result<Option<&'static str>, Refusal> {
    Ok(topic.link.choice("by", &GRAINS)?.map(|index| GRAINS[index]))
}

fn textbook_call(solution: &Solution) -> Option<MainCall> {
    let root = solution.root().filter(|_| solution.approach == Approach::Textbook)?;
    Some(MainCall::new(*root.disks().end(), root.source()?, root.target()?))
}

fn with_run(topic: &Topic, solution: &Solution, answer: impl FnOnce(&dyn Run) -> Answer) -> Answer {
    let (names, say) = (&topic.names, topic.say);
    let outline = Outline { solution, names, say };
    let Some(main) = textbook_call(solution) else { return answer(&SolutionRun(outline)) };
    let lines = code(topic)?.lines(&Program::textbook(main), names);
    answer(&RightProgram { main, outline, listed: Listed { lines: &lines, names, say } })
}
