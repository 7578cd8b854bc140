//! How each way of solving is taught. Lessons and pictures follow this table, and never ask which solver ran.

use super::Lang;
use crate::search::Engine;
use crate::solution::Approach;
use crate::{Call, Solution};

pub(super) struct Teaching {
    /// The algorithm in a few lines.
    pub(super) code: fn(Lang) -> String,
    /// The line of the code, from 0, on which each of the solver's statements stands.
    lines: &'static [usize],
    pub(super) sections: &'static [Section],
}

/// A part of a lesson.
#[derive(Clone, Copy)]
pub(super) enum Section {
    /// The outermost call, after these words on its idea.
    Plan(fn(Lang) -> String),
    /// How a solution of so many moves was found, where there is no recursion to show.
    Account(fn(Lang, String) -> String),
    Routes,
    Program,
    SplitProgram,
    Loop,
    Calls,
    Moves,
    Doubling,
    Splits,
}

impl Teaching {
    pub(super) fn of(solution: &Solution) -> Self {
        use Section::{Account, Calls, Doubling, Loop, Moves, Plan, Program, Routes, SplitProgram, Splits};
        match solution.approach {
            Approach::Textbook => Self {
                code: Lang::code_tower,
                lines: &[1, 2, 3],
                sections: &[Plan(Lang::plan_of_three_pegs), Program, Calls, Loop, Doubling],
            },
            Approach::Routes => Self {
                code: Lang::code_routes,
                lines: &[2, 3, 4, 6, 7, 8, 9, 10],
                sections: &[Routes, Plan(Lang::plan_of_any_route), Calls],
            },
            Approach::Splits => Self {
                code: Lang::code_frame_stewart,
                lines: &[1, 2, 3, 4],
                sections: &[Plan(Lang::plan_of_many_pegs), Calls, Splits, SplitProgram],
            },
            Approach::SmallestAlone => Self {
                code: Lang::code_smallest_alone,
                lines: &[0],
                sections: &[Account(|say, _| say.plan_of_one()), Moves],
            },
            Approach::Search(Engine::Floods) => {
                Self { code: Lang::code_floods, lines: &[1], sections: &[Account(Lang::found_by_floods), Moves] }
            }
            Approach::Search(Engine::Guided) => {
                Self { code: Lang::code_guided, lines: &[1], sections: &[Account(Lang::found_by_guided_search), Moves] }
            }
        }
    }

    /// The line of the code that makes each of a call's parts.
    pub(super) fn lines_of(&self, call: &Call) -> impl Iterator<Item = usize> + use<> {
        let lines = self.lines;
        call.statements().into_iter().map(move |statement| lines[statement])
    }
}
