//! Each part of the program that a student can get wrong.

use crate::puzzle::Peg;

/// A parameter that holds a peg, in the order of the textbooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Source,
    Spare,
    Target,
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Source, Self::Spare, Self::Target];
}

/// A number of disks, or a disk, in terms of the parameter `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    /// `n` less so many.
    Less(u8),
    One,
}

impl Size {
    pub(crate) fn of(self, disks: i64) -> i64 {
        match self {
            Self::Less(fewer) => disks - i64::from(fewer),
            Self::One => 1,
        }
    }
}

/// When the recursion stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Equals(u8),
    AtMost(u8),
}

impl Condition {
    pub(crate) fn holds(self, disks: i64) -> bool {
        match self {
            Self::Equals(stop) => disks == i64::from(stop),
            Self::AtMost(stop) => disks <= i64::from(stop),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BaseCase {
    pub(crate) condition: Condition,
    /// Without a `return`, the rest of the function runs too.
    pub(crate) returns: bool,
}

/// A peg in a line that is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand {
    Parameter(Role),
    /// Its name, written out.
    Letter(Peg),
}

/// A statement that prints a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Print {
    pub(crate) disk: Size,
    pub(crate) from: Operand,
    pub(crate) to: Operand,
}

impl Print {
    pub(crate) const RIGHT: Self =
        Self { disk: Size::Less(0), from: Operand::Parameter(Role::Source), to: Operand::Parameter(Role::Target) };
}

/// What becomes of every move on its way out, as in a function `move` that both statements call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Printing {
    Faithful,
    Reversed,
    Letters(Peg, Peg),
}

impl Printing {
    pub(crate) fn applied_to(self, print: Print) -> Print {
        match self {
            Self::Faithful => print,
            Self::Reversed => Print { from: print.to, to: print.from, ..print },
            Self::Letters(from, to) => Print { from: Operand::Letter(from), to: Operand::Letter(to), ..print },
        }
    }
}

/// The arguments of a recursive call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recursion {
    pub(crate) disks: Size,
    pub(crate) pegs: [Role; 3],
}

impl Recursion {
    pub(crate) const FIRST: Self = Self { disks: Size::Less(1), pegs: [Role::Source, Role::Target, Role::Spare] };
    pub(crate) const SECOND: Self = Self { disks: Size::Less(1), pegs: [Role::Spare, Role::Source, Role::Target] };
}

/// One of the three statements after the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    FirstCall,
    Move,
    SecondCall,
}

impl Action {
    pub(crate) const ORDER: [Self; 3] = [Self::FirstCall, Self::Move, Self::SecondCall];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MainCall {
    pub(crate) disks: u32,
    /// The source, the spare and the target.
    pub(crate) pegs: [Peg; 3],
}

impl MainCall {
    /// The call that takes a tower between two of three pegs.
    pub(crate) fn new(disks: u32, source: Peg, target: Peg) -> Self {
        let spare = Peg::all(3).find(|&peg| peg != source && peg != target).unwrap_or(Peg::B);
        Self { disks, pegs: [source, spare, target] }
    }
}

/// A program in the shape of the textbook's. A part that is `None` is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) base_case: Option<BaseCase>,
    pub(crate) base_move: Option<Print>,
    pub(crate) first_call: Option<Recursion>,
    pub(crate) middle_move: Option<Print>,
    pub(crate) second_call: Option<Recursion>,
    pub(crate) order: [Action; 3],
    pub(crate) printing: Printing,
    pub(crate) main: MainCall,
}

impl Program {
    /// The right program, with its base case at one disk.
    pub(crate) fn textbook(main: MainCall) -> Self {
        Self {
            base_case: Some(BaseCase { condition: Condition::Equals(1), returns: true }),
            base_move: Some(Print::RIGHT),
            first_call: Some(Recursion::FIRST),
            middle_move: Some(Print::RIGHT),
            second_call: Some(Recursion::SECOND),
            order: Action::ORDER,
            printing: Printing::Faithful,
            main,
        }
    }

    /// How many moves it prints, found without running it; `None` if it may never end.
    pub(super) fn length(&self) -> Option<u64> {
        let (mut two_fewer, mut one_fewer, mut of_one) = (None, None, None);
        // No call takes away more than two disks, so below zero all numbers behave like these two.
        for disks in -2..=i64::from(self.main.disks) {
            let of_call = |call: Option<Recursion>| match call.map(|call| call.disks) {
                None => Some(0),
                Some(Size::Less(1)) => one_fewer,
                Some(Size::Less(2)) => two_fewer,
                Some(Size::One) => of_one,
                Some(Size::Less(_)) => None,
            };
            let base_case = self.base_case.filter(|base| base.condition.holds(disks));
            let in_base_case = u64::from(base_case.and(self.base_move).is_some());
            let own = in_base_case + u64::from(self.middle_move.is_some());
            let whole =
                || Some(own.saturating_add(of_call(self.first_call)?).saturating_add(of_call(self.second_call)?));
            let length = if base_case.is_some_and(|base| base.returns) { Some(in_base_case) } else { whole() };
            (two_fewer, one_fewer, of_one) = (one_fewer, length, if disks == 1 { length } else { of_one });
        }
        one_fewer
    }

    /// The arguments of an action, if it is a call that the program has.
    pub(crate) fn recursion(&self, action: Action) -> Option<Recursion> {
        match action {
            Action::FirstCall => self.first_call,
            Action::Move => None,
            Action::SecondCall => self.second_call,
        }
    }
}
