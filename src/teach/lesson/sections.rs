//! The parts of the lesson on each way of solving.

use crate::search::Engine;
use crate::solution::{Approach, Solution};
use crate::words::Lang;

#[derive(Clone, Copy)]
pub(super) enum Section {
    /// The outermost call, after these words on its idea.
    Plan(fn(Lang) -> String),
    /// How a solution of so many moves was found, where there is no recursion to show.
    Account(fn(Lang, String) -> String),
    Routes,
    Program,
    SplitProgram,
    Calls,
    Moves,
    Doubling,
    Splits,
    Copies,
    /// The topics that go further, folded.
    Topics,
}

pub(super) fn sections(solution: &Solution) -> &'static [Section] {
    use Section::{Account, Calls, Copies, Doubling, Moves, Plan, Program, Routes, SplitProgram, Splits, Topics};
    match solution.approach {
        Approach::Textbook => &[Plan(Lang::plan_of_three_pegs), Program, Calls, Doubling, Topics],
        Approach::Routes => &[Routes, Plan(Lang::plan_of_any_route), Calls],
        Approach::Splits => &[Plan(Lang::plan_of_many_pegs), Calls, Splits, SplitProgram],
        Approach::EqualDisks { keeps_order } => match (solution.start().largest(), keeps_order) {
            (1, false) => &[Account(Lang::plan_of_one_size), Moves],
            (1, true) => &[Account(Lang::plan_of_one_size_in_order), Moves],
            (_, false) => &[Plan(Lang::plan_of_equal_disks), Calls, Copies],
            (_, true) => &[Plan(Lang::plan_of_kept_order), Calls, Copies],
        },
        Approach::SmallestAlone => &[Account(|say, _| say.plan_of_one()), Moves],
        Approach::Search(Engine::Floods) => &[Account(Lang::found_by_floods), Moves],
        Approach::Search(Engine::Guided) => &[Account(Lang::found_by_guided_search), Moves],
    }
}
