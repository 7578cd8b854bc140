//! A solution's recursion, unfolded as far as one moment needs.

use serde::Serialize;

use super::{StackRow, Target};
use crate::present::Lang;
use crate::present::teaching::Teaching;
use crate::present::views::{CallView, MOST_PARTS, is_tree_whole};
use crate::{Call, Count, Names, Part, Solution};

/// A call or a move, after the line of the pseudocode that makes it.
pub(super) type Lined<'a> = (usize, Part<'a>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tree {
    root: Node,
    is_whole: bool,
}

#[derive(Serialize)]
struct Node {
    label: String,
    brief: [String; 2],
    disk: Option<u32>,
    steps: [String; 2],
    state: &'static str,
    at: Target,
    children: Vec<Node>,
}

#[derive(Clone, Copy)]
pub(crate) struct Outline<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) names: &'a Names,
    pub(crate) say: Lang,
}

impl<'a> Outline<'a> {
    /// The calls that lead to a move, outermost first, and then the move. Empty if there is no such move.
    pub(super) fn path_to(self, step: &Count) -> Vec<Lined<'a>> {
        let (teaching, holds) = (Teaching::of(self.solution), |(_, part): &Lined| part.steps().contains(&step));
        let root = self.solution.root().map(|root| (0, Part::Call(root))).filter(holds);
        let inner = |(_, part): &Lined<'a>| teaching.lined_parts(as_call(part)?).into_iter().find(holds);
        std::iter::successors(root, inner).collect()
    }

    pub(super) fn stack(self, active: &[Lined]) -> Vec<StackRow> {
        let row = |(depth, (_, part)): (usize, &Lined)| {
            Some(StackRow { call: CallView::new(as_call(part)?, self.names, self.say), at: target(part, depth) })
        };
        active.iter().enumerate().filter_map(row).collect()
    }

    /// `active` holds the running part at each depth, and `step` is the number of moves made.
    pub(super) fn tree(self, active: &[Lined], step: &Count) -> Option<Tree> {
        let root = self.node(&Part::Call(self.solution.root()?), 0, active, step);
        Some(Tree { root, is_whole: is_tree_whole(self.solution) })
    }

    pub(super) fn label(self, part: &Part) -> String {
        as_call(part)
            .map_or_else(|| self.say.part(part, self.names), |call| CallView::new(call, self.names, self.say).label)
    }

    fn node(self, part: &Part, depth: usize, active: &[Lined], step: &Count) -> Node {
        let (first, last) = part.steps().into_inner();
        let is_active = active.first().is_some_and(|(_, running)| *running.steps().start() == first);
        let below = if is_active { &active[1..] } else { &[] };
        let is_open = is_active || depth == 0 || is_tree_whole(self.solution);
        let parts = as_call(part).filter(|_| is_open).map(Call::parts).unwrap_or_default();
        let done = parts.iter().filter(|part| *part.steps().end() < step).count();
        let skipped = done.saturating_sub(MOST_PARTS / 2).min(parts.len().saturating_sub(MOST_PARTS));
        let (brief, disk) = match part {
            Part::Call(call) => (CallView::new(call, self.names, self.say).brief, None),
            Part::Move(_, made) => (
                [made.disk.to_string(), format!("{}→{}", &self.names[made.from], &self.names[made.to])],
                Some(made.disk),
            ),
        };
        Node {
            label: self.label(part),
            brief,
            disk,
            steps: [first, last].map(Count::to_string),
            state: match is_active {
                true if below.is_empty() => "running",
                true => "waiting",
                false if last <= step => "done",
                false => "ahead",
            },
            at: target(part, depth),
            children: parts
                .iter()
                .skip(skipped)
                .take(MOST_PARTS)
                .map(|part| self.node(part, depth + 1, below, step))
                .collect(),
        }
    }
}

pub(super) fn as_call<'a, 'b>(part: &'b Part<'a>) -> Option<&'b Call<'a>> {
    if let Part::Call(call) = part { Some(call) } else { None }
}

fn target(part: &Part, depth: usize) -> Target {
    match part {
        Part::Move(step, _) => Target { step: step.to_string(), depth: None },
        Part::Call(call) => {
            Target { step: call.steps().start().saturating_sub(&Count::ONE).to_string(), depth: Some(depth) }
        }
    }
}
