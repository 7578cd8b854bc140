//! A solution's recursion, unfolded as far as one moment needs.

use super::tree::{CallTree, State, TreeNode, shown_parts};
use super::{StackRow, Target};
use crate::count::Count;
use crate::notation::Names;
use crate::picture::pseudocode::Pseudocode;
use crate::picture::views::{CallView, is_tree_whole};
use crate::solution::{Call, Part, Solution};
use crate::words::Lang;

/// A call or a move, after the line of the pseudocode that makes it.
pub(super) type Lined<'a> = (usize, Part<'a>);

#[derive(Clone, Copy)]
pub(crate) struct Outline<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) names: &'a Names,
    pub(crate) say: Lang,
}

impl<'a> Outline<'a> {
    /// The calls that lead to a move, outermost first, and then the move. Empty if there is no such move.
    pub(super) fn path_to(self, step: &Count) -> Vec<Lined<'a>> {
        let (pseudocode, holds) = (Pseudocode::of(self.solution), |(_, part): &Lined| part.steps().contains(&step));
        let root = self.solution.root().map(|root| (0, Part::Call(root))).filter(holds);
        let inner = |(_, part): &Lined<'a>| pseudocode.lined_parts(as_call(part)?).into_iter().find(holds);
        std::iter::successors(root, inner).collect()
    }

    pub(super) fn stack(self, active: &[Lined]) -> Vec<StackRow> {
        let row = |(depth, (_, part)): (usize, &Lined)| {
            as_call(part)
                .map(|call| StackRow { call: CallView::new(call, self.names, self.say), at: target(call, depth) })
        };
        active.iter().enumerate().filter_map(row).collect()
    }

    /// `active` holds the running part at each depth, and `step` is the number of moves made.
    pub(super) fn tree(self, active: &[Lined], step: &Count) -> Option<CallTree> {
        let root = self.node(&Part::Call(self.solution.root()?), 0, active, step);
        Some(CallTree { root, is_whole: is_tree_whole(self.solution) })
    }

    pub(super) fn label(self, part: &Part) -> String {
        as_call(part)
            .map_or_else(|| self.say.part(part, self.names), |call| CallView::new(call, self.names, self.say).label)
    }

    fn node(self, part: &Part, depth: usize, active: &[Lined], step: &Count) -> TreeNode {
        let (first, last) = part.steps().into_inner();
        let is_active = active.first().is_some_and(|(_, running)| *running.steps().start() == first);
        let below = if is_active { &active[1..] } else { &[] };
        let state = State::of(is_active, !below.is_empty(), last <= step);
        let call = match part {
            Part::Call(call) => call,
            Part::Move(step, made) => return TreeNode::of_move(step, *made, self.names, self.label(part), state),
        };
        let parts = if is_active || depth == 0 || is_tree_whole(self.solution) { call.parts() } else { Vec::new() };
        let done = parts.iter().filter(|part| *part.steps().end() < step).count();
        let shown = &parts[shown_parts(done, parts.len())];
        let CallView { label, brief, .. } = CallView::new(call, self.names, self.say);
        TreeNode {
            label,
            brief,
            disk: None,
            steps: Some([first, last].map(Count::to_string)),
            state,
            at: target(call, depth),
            children: shown.iter().map(|part| self.node(part, depth + 1, below, step)).collect(),
        }
    }
}

pub(super) fn as_call<'a, 'b>(part: &'b Part<'a>) -> Option<&'b Call<'a>> {
    if let Part::Call(call) = part { Some(call) } else { None }
}

fn target(call: &Call, depth: usize) -> Target {
    Target { step: call.steps().start().saturating_sub(&Count::ONE).to_string(), depth: Some(depth), event: None }
}
