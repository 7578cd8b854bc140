//! The pseudocode of each way of solving. Lessons and pictures follow this table, and never ask which solver ran.

use crate::search::Engine;
use crate::solution::{Approach, Call, Part, Solution};
use crate::words::Lang;

/// In each recursive listing, the line after the signature.
const BASE_CASE: usize = 1;

/// The three statements of the straight route, then the five of the detour.
const ROUTE_LINES: [usize; 8] = [3, 4, 5, 7, 8, 9, 10, 11];

/// For each statement of the recipe for equal disks.
const EQUAL_DISK_LINES: [usize; 11] = [2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13];

pub(crate) struct Pseudocode {
    /// The algorithm in a few lines.
    pub(crate) code: fn(Lang) -> String,
    /// The line of the code, from 0, that makes a part of a call, given the number of the solver's statement.
    line: fn(&Call, usize, &Part) -> usize,
}

impl Pseudocode {
    pub(crate) fn of(solution: &Solution) -> Self {
        match solution.approach {
            Approach::Textbook => Self {
                code: Lang::code_tower,
                line: |call, statement, _| if *call.disks().end() == 1 { BASE_CASE } else { 2 + statement },
            },
            Approach::Routes => Self {
                code: if moves_a_tower(solution) { Lang::code_tower_routes } else { Lang::code_routes },
                line: |call, statement, _| if *call.disks().end() == 1 { BASE_CASE } else { ROUTE_LINES[statement] },
            },
            Approach::Splits => Self {
                code: Lang::code_frame_stewart,
                line: |_, statement, part| match (statement, part) {
                    (0, _) => BASE_CASE,
                    (1, _) => 3,
                    (2, Part::Move(..)) => 4,
                    (2, Part::Call(_)) => 5,
                    _ => 6,
                },
            },
            Approach::EqualDisks { keeps_order } => Self {
                code: match keeps_order {
                    true => |say| [say.code_equal_disks(), say.code_kept_order()].join("\n"),
                    false => Lang::code_equal_disks,
                },
                line: |_, statement, _| EQUAL_DISK_LINES[statement],
            },
            Approach::SmallestAlone => Self { code: Lang::code_smallest_alone, line: |_, _, _| 0 },
            Approach::Search(Engine::Floods) => Self { code: Lang::code_floods, line: |_, _, _| 1 },
            Approach::Search(Engine::Guided) => Self { code: Lang::code_guided, line: |_, _, _| 1 },
        }
    }

    /// A call's parts, each after the line of the code that makes it.
    pub(crate) fn lined_parts<'a>(&self, call: &Call<'a>) -> Vec<(usize, Part<'a>)> {
        let parts = call.statements().into_iter().zip(call.parts());
        parts.map(|(statement, part)| ((self.line)(call, statement, &part), part)).collect()
    }
}

fn moves_a_tower(solution: &Solution) -> bool {
    solution.root().is_some_and(|root| root.source().is_some() && root.target().is_some())
}
