//! The recursion as data for the page. Calls that make the same moves are stored once, so 65,535 calls are about fifty.

use std::collections::HashMap;

use serde::Serialize;

use super::Scene;
use super::pseudocode::Pseudocode;
use super::views::CallView;
use crate::count::Count;
use crate::solution::{Call, Part, Task};

#[derive(Serialize)]
pub(super) struct Node {
    call: CallView,
    moves: String,
    /// Empty if the call never runs in the steps shown.
    parts: Vec<Edge>,
}

/// One part of a call: the index of another node, or a move. `line` is its line of the algorithm.
#[derive(Serialize)]
#[serde(untagged)]
enum Edge {
    Call { line: usize, node: usize },
    Move { line: usize, r#move: [usize; 3] },
}

/// The calls of a scene; the outermost is the first.
pub(super) fn nodes(scene: &Scene) -> Vec<Node> {
    let mut graph = Graph {
        scene,
        // The page opens on the move before its first, and shows that move's stack.
        first: scene.before.clone(),
        last: scene.step(scene.moves.len()).max(Count::ONE),
        nodes: Vec::new(),
        known: HashMap::new(),
    };
    if let Some(root) = scene.solution.root() {
        graph.add(&root);
    }
    graph.nodes
}

struct Graph<'a> {
    scene: &'a Scene<'a>,
    first: Count,
    last: Count,
    nodes: Vec<Node>,
    /// Each task's node, and whether all the calls below it are there.
    known: HashMap<Task, (usize, bool)>,
}

impl Graph<'_> {
    /// Adds a call, and below it those that run in the steps shown. Pictures have few disks, so this stays shallow.
    fn add(&mut self, call: &Call) -> usize {
        let (start, end) = (call.steps().start(), call.steps().end());
        let (index, is_complete) = *self.known.entry(call.task()).or_insert((self.nodes.len(), false));
        if index == self.nodes.len() {
            let view = CallView::new(call, self.scene.names, self.scene.say);
            self.nodes.push(Node { call: view, moves: call.moves().to_string(), parts: Vec::new() });
        }
        if !is_complete && *start <= self.last && *end >= self.first {
            let parts = Pseudocode::of(self.scene.solution).lined_parts(call);
            let edges = parts.into_iter().map(|(line, part)| match part {
                Part::Call(inner) => Edge::Call { line, node: self.add(&inner) },
                Part::Move(_, made) => {
                    Edge::Move { line, r#move: [made.disk as usize, made.from.index(), made.to.index()] }
                }
            });
            self.nodes[index].parts = edges.collect();
            self.known.insert(call.task(), (index, *start >= self.first && *end <= self.last));
        }
        index
    }
}
