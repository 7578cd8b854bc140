//! The ways in which one part of the textbook program can be wrong.

use itertools::{Itertools, iproduct};

use super::{Action, BaseCase, Condition, MainCall, Operand, Print, Printing, Program, Recursion, Role, Size};
use crate::puzzle::Peg;

/// One part, as the wrong program has it. `None` is a part that is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    BaseCase(Option<BaseCase>),
    BaseMove(Option<Print>),
    FirstCall(Option<Recursion>),
    Move(Option<Print>),
    SecondCall(Option<Recursion>),
    Order([Action; 3]),
    MainCall(MainCall),
    Printing(Printing),
}

/// How many mistakes are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those that change one thing about a part, and name no peg twice. There are few enough to try every pair.
    Typical,
    All,
}

impl Mistake {
    /// The name of its part in reports.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::BaseCase(_) => "base-case",
            Self::BaseMove(_) => "base-move",
            Self::FirstCall(_) => "first-call",
            Self::Move(_) => "move",
            Self::SecondCall(_) => "second-call",
            Self::Order(_) => "order",
            Self::MainCall(_) => "main-call",
            Self::Printing(_) => "printing",
        }
    }

    pub(crate) fn made_in(self, program: Program) -> Program {
        match self {
            Self::BaseCase(base_case) => Program { base_case, ..program },
            Self::BaseMove(base_move) => Program { base_move, ..program },
            Self::FirstCall(first_call) => Program { first_call, ..program },
            Self::Move(middle_move) => Program { middle_move, ..program },
            Self::SecondCall(second_call) => Program { second_call, ..program },
            Self::Order(order) => Program { order, ..program },
            Self::MainCall(main) => Program { main, ..program },
            Self::Printing(printing) => Program { printing, ..program },
        }
    }

    /// The mistakes that can be made in a right program, part by part, and within a part the likeliest first.
    /// `other_disks` are the wrong numbers of disks to try in the main call.
    pub(super) fn list(right: &Program, other_disks: &[u32], breadth: Breadth) -> Vec<Self> {
        let main_disks = [right.main.disks].into_iter().chain(other_disks.iter().copied()).collect_vec();
        let mains = arguments(&main_disks, right.main.pegs, breadth).map(|(disks, pegs)| MainCall { disks, pegs });
        let [source, _, target] = right.main.pegs;
        let letters = [(source, target)].into_iter().chain(letter_pairs(breadth));
        let printings = [Printing::Reversed].into_iter().chain(letters.map(|(from, to)| Printing::Letters(from, to)));
        let orders = Action::ORDER.into_iter().permutations(3).map(|order| [order[0], order[1], order[2]]);
        let all = (base_cases().map(Self::BaseCase))
            .chain(prints(right, breadth).map(Self::BaseMove))
            .chain(recursions(Recursion::FIRST, breadth).map(Self::FirstCall))
            .chain(prints(right, breadth).map(Self::Move))
            .chain(recursions(Recursion::SECOND, breadth).map(Self::SecondCall))
            .chain(orders.map(Self::Order))
            .chain(mains.map(Self::MainCall))
            .chain(printings.map(Self::Printing));
        all.filter(|mistake| mistake.made_in(*right) != *right).collect()
    }
}

fn base_cases() -> impl Iterator<Item = Option<BaseCase>> {
    let stopping = [0, 2, 1].map(|stop| BaseCase { condition: Condition::Equals(stop), returns: true });
    let falling_through = BaseCase { condition: Condition::Equals(1), returns: false };
    stopping.into_iter().chain([falling_through]).map(Some).chain([None])
}

fn prints(right: &Program, breadth: Breadth) -> impl Iterator<Item = Option<Print>> {
    let [source, _, target] = right.main.pegs;
    let roles = iproduct!(Role::ALL, Role::ALL).filter(move |(from, to)| from != to || breadth == Breadth::All);
    let parameters = roles.map(|(from, to)| (Operand::Parameter(from), Operand::Parameter(to)));
    let letters = [(source, target)].into_iter().chain(letter_pairs(breadth));
    let operands = parameters.chain(letters.map(|(from, to)| (Operand::Letter(from), Operand::Letter(to))));
    let wrong_disks = [Size::Less(1), Size::One].map(|disk| Print { disk, ..Print::RIGHT });
    [None].into_iter().chain(operands.map(|(from, to)| Print { from, to, ..Print::RIGHT }).chain(wrong_disks).map(Some))
}

fn letter_pairs(breadth: Breadth) -> impl Iterator<Item = (Peg, Peg)> {
    iproduct!(Peg::all(3), Peg::all(3)).filter(move |(from, to)| from != to && breadth == Breadth::All)
}

fn recursions(right: Recursion, breadth: Breadth) -> impl Iterator<Item = Option<Recursion>> {
    let sizes = [right.disks, Size::Less(0), Size::One, Size::Less(2)];
    let calls = arguments(&sizes, right.pegs, breadth).map(|(disks, pegs)| Recursion { disks, pegs });
    [None].into_iter().chain(calls.map(Some))
}

/// Numbers of disks, of which the first is the right one, with three pegs: those with the fewest changes first.
fn arguments<Disks: Copy, Place: Copy + PartialEq>(
    disks: &[Disks],
    right: [Place; 3],
    breadth: Breadth,
) -> std::vec::IntoIter<(Disks, [Place; 3])> {
    let all = iproduct!(disks.iter().copied().enumerate(), right, right, right).map(|((index, disks), a, b, c)| {
        let pegs = [a, b, c];
        let repeats_a_peg = a == b || b == c || a == c;
        (usize::from(index > 0) + usize::from(pegs != right) + 2 * usize::from(repeats_a_peg), disks, pegs)
    });
    let wanted = all.filter(|&(changes, ..)| changes <= 1 || breadth == Breadth::All);
    wanted.sorted_by_key(|&(changes, ..)| changes).map(|(_, disks, pegs)| (disks, pegs)).collect_vec().into_iter()
}
