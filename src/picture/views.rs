//! What the views in a browser are given, in the page that `draw` writes and in the app.

use itertools::Itertools;
use serde::Serialize;

use super::palette::Colour;
use crate::count::Count;
use crate::notation::Names;
use crate::puzzle::{Goal, Peg, Puzzle};
use crate::solution::{Call, Method, Solution};
use crate::words::Lang;

/// A tree of so many moves, four disks on three pegs, is drawn whole. A larger one shows the calls that are running.
const MOST_MOVES_IN_WHOLE_TREE: u64 = 15;

/// A call shows so many of its parts. Only a solution that was found by search has more.
pub(crate) const MOST_PARTS: usize = 7;

pub(crate) fn is_tree_whole(solution: &Solution) -> bool {
    solution.method() != Method::List && solution.length().moves <= Count::from(MOST_MOVES_IN_WHOLE_TREE)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardLayout {
    names: Vec<String>,
    /// The smallest size first.
    colours: Vec<DiskColour>,
    /// The size of each disk. Stacks call a disk by its place here, from 1, which tells equal disks apart.
    sizes: Vec<u32>,
    goal_peg: Option<usize>,
    /// Set if the goal is not a tower.
    goal: Option<Vec<Vec<u32>>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DiskColour {
    fill: &'static str,
    ink: &'static str,
}

impl BoardLayout {
    pub(crate) fn new(puzzle: &Puzzle, names: &Names) -> Self {
        let plain =
            Self { sizes: puzzle.disk_numbers().collect(), ..Self::without_goal(puzzle.largest() as u32, names) };
        match puzzle.goal() {
            Goal::Peg(peg) => Self { goal_peg: Some(peg.index()), ..plain },
            Goal::Position(goal) => Self { goal: Some(goal.stacks()), ..plain },
            _ => plain,
        }
    }

    pub(crate) fn without_goal(disks: u32, names: &Names) -> Self {
        let paint =
            |colour: &Colour| DiskColour { fill: colour.hex, ink: if colour.is_dark { "#fff" } else { "#000" } };
        let colours = (1..=disks).map(Colour::of).map(paint).collect();
        Self {
            names: names.iter().map(String::from).collect(),
            colours,
            sizes: (1..=disks).collect(),
            goal_peg: None,
            goal: None,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CallView {
    /// As the books write it: `hanoi(3, A, B, C)`.
    pub(crate) label: String,
    /// The same in two short lines.
    pub(crate) brief: [String; 2],
    /// Disks, source, spare and target; or one cell, if it is not known which parameter is which.
    cells: Vec<String>,
    /// Its smallest and its largest disk.
    disks: [u32; 2],
    /// The role of each peg, if that is known.
    #[cfg_attr(test, ts(type = "(Word | null)[]"))]
    roles: Vec<Option<&'static str>>,
}

impl CallView {
    pub(crate) fn new(call: &Call, names: &Names, say: Lang) -> Self {
        let is_tower = call.source().is_some() && call.target().is_some();
        let role = |peg| match Some(peg) {
            peg if peg == call.source() => Some("source"),
            peg if peg == call.target() => Some("target"),
            _ => (is_tower && call.spares().any(|spare| spare == peg)).then_some("spare"),
        };
        let roles = Peg::all(names.iter().len()).map(role).collect();
        let [disks, ..] = say.roles(call, names);
        let source = call.source().map_or_else(|| say.as_at_start(), |peg| names[peg].to_owned());
        let target = call.target().map_or_else(|| say.as_in_goal(), |peg| names[peg].to_owned());
        let spares = call.spares().filter(|_| is_tower).map(|peg| &names[peg]).join(" ");
        Self::of([disks, source, spares, target], call.disks().into_inner().into(), roles)
    }

    /// `roles` has that of each peg, and `disks` the smallest and the largest that the call handles.
    pub(crate) fn of(cells: [String; 4], disks: [u32; 2], roles: Vec<Option<&'static str>>) -> Self {
        let [count, source, spares, target] = &cells;
        let spares = match spares.as_str() {
            "" => String::new(),
            several if several.contains(' ') => format!("[{several}], "),
            spare => format!("{spare}, "),
        };
        let label = format!("hanoi({count}, {source}, {spares}{target})");
        Self { label, brief: [count.clone(), format!("{source}→{target}")], cells: cells.into(), disks, roles }
    }

    /// A call in a student's program, with the names of its parameters.
    #[cfg(feature = "student")]
    pub(crate) fn in_own_words(label: String, described: String) -> Self {
        Self { label, brief: Default::default(), cells: vec![described], disks: [1, u32::MAX], roles: Vec::new() }
    }
}
