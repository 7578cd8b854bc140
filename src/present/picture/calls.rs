//! The recursion as data for the page. Calls that make the same moves are stored once, so 65,535 calls are about fifty.

use std::collections::HashMap;

use serde::Serialize;

use super::Scene;
use crate::present::teaching::Teaching;
use crate::{Call, Count, Part, Task};

#[derive(Serialize)]
pub(super) struct Node {
    label: String,
    /// What the call does, in words.
    what: String,
    /// Its disks, source, target and spares, as the stack shows them.
    roles: [String; 4],
    /// Its smallest and largest disk.
    disks: [u32; 2],
    source: Option<usize>,
    target: Option<usize>,
    spares: Vec<usize>,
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
        first: scene.step(1),
        last: scene.step(scene.moves.len()),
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
            self.nodes.push(node(call, self.scene));
        }
        if !is_complete && *start <= self.last && *end >= self.first {
            let parts = call.parts();
            let edges = Teaching::of(self.scene.solution).lines_of(call).zip(&parts).map(|(line, part)| match part {
                Part::Call(inner) => Edge::Call { line, node: self.add(inner) },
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

fn node(call: &Call, scene: &Scene) -> Node {
    let roles = scene.say.roles(call, scene.names);
    let is_tower = call.source().is_some() && call.target().is_some();
    Node {
        label: format!("hanoi({}, {} → {})", roles[0], roles[1], roles[2]),
        what: scene.say.part(&Part::Call(call.clone()), scene.names),
        roles,
        disks: call.disks().into_inner().into(),
        source: call.source().map(|peg| peg.index()),
        target: call.target().map(|peg| peg.index()),
        spares: call.spares().filter(|_| is_tower).map(|peg| peg.index()).collect(),
        moves: call.moves().to_string(),
        parts: Vec::new(),
    }
}
