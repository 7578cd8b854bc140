//! A puzzle as a planning task, and a move as a step of its plan.
//!
//! There is one action, `(move ?disc ?from ?to)`. Under classic rules its last two are what the disk lies on, as in
//! the planning textbooks. Rules and costs are about pegs, which that action never names, so there they are pegs.

use std::fmt::{self, Display, Formatter};

use itertools::{Itertools, iproduct};

use super::Names;
use super::names::Origin;
use crate::limit::Limit;
use crate::puzzle::{Goal, Peg, Position, Puzzle, Rules};
use crate::solution::{Proof, SolveError, Solver};

/// A puzzle in the Planning Domain Definition Language: plain STRIPS, with action costs if the rules have costs.
///
/// The `pddl` [`Format`](crate::Format) writes a plan for it.
///
/// ```
/// use hanoi::{Pddl, Puzzle, Solver};
///
/// let task = Pddl::new(&Solver::new(), &Puzzle::tower(3, 3)?)?;
/// assert!(task.domain().contains("(:action move"));
/// assert!(task.problem().contains("(on d3 peg3)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pddl {
    rules: Rules,
    start: Position,
    goal: Position,
    /// Whether the goal is a tower that may stand on any peg.
    stands_anywhere: bool,
}

impl Pddl {
    /// STRIPS has no "or". So where the goal leaves a choice of pegs that it cannot state, the solver picks the best.
    pub fn new(solver: &Solver, puzzle: &Puzzle) -> Result<Self, SolveError> {
        puzzle.require_different_disks()?;
        let (rules, disks, pegs) = (puzzle.rules().clone(), u128::from(puzzle.disks()), puzzle.pegs() as u128);
        let facts = if rules.is_classic() { disks * (disks + pegs) } else { (disks * disks).saturating_mul(pegs) };
        Limit::PddlFacts.admit(facts)?;
        let start = puzzle.start_position()?;
        let stands_anywhere = rules.is_classic() && *puzzle.goal() == Goal::Any;
        let mut goals = puzzle.goal_positions()?;
        if goals.len() > 1 && !stands_anywhere {
            match solver.solve(puzzle) {
                Ok(solution) => goals = vec![solution.end().clone()],
                Err(SolveError::NoSolution(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let goal = goals.into_iter().next().ok_or(SolveError::NoSolution(Proof::Theorem))?;
        Ok(Self { rules, start, goal, stands_anywhere })
    }

    /// The text of `domain.pddl`. Under rules or costs it names the disks, and so depends on their number.
    pub fn domain(&self) -> String {
        if self.rules.is_classic() {
            CLASSIC_DOMAIN.to_owned()
        } else {
            fmt::from_fn(|f| self.write_ruled_domain(f)).to_string()
        }
    }

    /// The text of `problem.pddl`.
    pub fn problem(&self) -> String {
        let write = if self.rules.is_classic() { Self::write_classic_problem } else { Self::write_ruled_problem };
        fmt::from_fn(|f| write(self, f)).to_string()
    }

    fn disks(&self) -> impl Iterator<Item = Object> + Clone {
        (1..=self.start.disks()).map(Object::Disk)
    }

    fn pegs(&self) -> impl Iterator<Item = Object> + Clone {
        Peg::all(self.rules.pegs()).map(Object::Peg)
    }

    fn write_classic_problem(&self, f: &mut Formatter) -> fmt::Result {
        let objects = self.disks().chain(self.pegs());
        writeln!(f, "(define (problem hanoi-{})\n  (:domain hanoi)", self.start.disks())?;
        writeln!(f, "  (:objects {})\n  (:init", objects.clone().format(" "))?;
        for (disk, smaller) in self.disks().zip(1..) {
            write_line(f, objects.clone().skip(smaller).map(|larger| format!("(smaller {disk} {larger})")))?;
        }
        for (peg, stack) in self.pegs().zip(self.start.stacks()) {
            let top = stack.last().map_or(peg, |&disk| Object::Disk(disk));
            write_line(f, piled(peg, &stack).chain([format!("(clear {top})")]))?;
        }
        writeln!(f, "  )\n  (:goal (and")?;
        for (peg, stack) in self.pegs().zip(self.goal.stacks()) {
            write_line(f, piled(peg, &stack).skip(self.stands_anywhere.into()))?;
        }
        writeln!(f, "  )))")
    }

    fn write_ruled_domain(&self, f: &mut Formatter) -> fmt::Result {
        let has_costs = self.rules.costs().is_some();
        let if_costs = |text| if has_costs { text } else { "" };
        writeln!(
            f,
            "; ?from and ?to are pegs. (lets ?other ?disc ?peg) holds unless ?other is a smaller disk on ?peg."
        )?;
        writeln!(f, "(define (domain hanoi-rules)\n  (:requirements :strips{})", if_costs(" :action-costs"))?;
        if self.start.disks() > 0 {
            writeln!(f, "  (:constants {})", self.disks().format(" "))?;
        }
        writeln!(f, "  (:predicates (disc ?disc) (at ?disc ?peg) (allowed ?from ?to) (lets ?other ?disc ?peg))")?;
        write!(f, "{}", if_costs("  (:functions (total-cost) - number (move-cost ?from ?to) - number)\n"))?;
        writeln!(f, "  (:action move\n    :parameters (?disc ?from ?to)")?;
        writeln!(f, "    :precondition (and (disc ?disc) (at ?disc ?from) (allowed ?from ?to)")?;
        for other in self.disks() {
            writeln!(f, "    (lets {other} ?disc ?from) (lets {other} ?disc ?to)")?;
        }
        writeln!(f, "    )\n    :effect (and (not (at ?disc ?from)) (at ?disc ?to)")?;
        write!(f, "{}", if_costs("    (increase (total-cost) (move-cost ?from ?to))\n"))?;
        for other in self.disks() {
            writeln!(f, "    (lets ?disc {other} ?from) (not (lets ?disc {other} ?to))")?;
        }
        writeln!(f, "    ; A disk hinders only larger ones. What an action both deletes and adds stays true.")?;
        for (disk, size) in self.disks().zip(1..) {
            write_line(f, self.disks().take(size).map(|other| format!("(lets {disk} {other} ?to)")))?;
        }
        writeln!(f, "    )))")
    }

    fn write_ruled_problem(&self, f: &mut Formatter) -> fmt::Result {
        let (rules, pegs) = (&self.rules, Peg::all(self.rules.pegs()));
        writeln!(f, "(define (problem hanoi-{})\n  (:domain hanoi-rules)", self.start.disks())?;
        writeln!(f, "  (:objects {})\n  (:init", self.pegs().format(" "))?;
        for (from, to) in iproduct!(pegs.clone(), pegs.clone()).filter(|&(from, to)| rules.allows(from, to)) {
            let ends = format!("{} {}", Object::Peg(from), Object::Peg(to));
            let cost = rules.costs().map(|_| format!("(= (move-cost {ends}) {})", rules.cost(from, to)));
            write_line(f, [format!("(allowed {ends})")].into_iter().chain(cost))?;
        }
        write_line(f, rules.costs().map(|_| "(= (total-cost) 0)".to_owned()))?;
        write_line(f, self.disks().map(|disk| format!("(disc {disk})")))?;
        write_line(f, placed(&self.start))?;
        for ((other, &place), peg) in iproduct!((1..).zip(self.start.places()), pegs) {
            let most = if place == peg { other } else { self.start.disks() };
            let (other, peg) = (Object::Disk(other), Object::Peg(peg));
            write_line(f, self.disks().take(most as usize).map(|disk| format!("(lets {other} {disk} {peg})")))?;
        }
        writeln!(f, "  )\n  (:goal (and")?;
        write_line(f, placed(&self.goal))?;
        writeln!(f, "  )){})", if rules.costs().is_some() { "\n  (:metric minimize (total-cost))" } else { "" })
    }
}

const CLASSIC_DOMAIN: &str = "\
; ?from and ?to are what the disk lies on: a larger disk, or a peg.
(define (domain hanoi)
  (:requirements :strips)
  (:predicates (clear ?x) (on ?disc ?x) (smaller ?disc ?x))
  (:action move
    :parameters (?disc ?from ?to)
    :precondition (and (smaller ?disc ?to) (on ?disc ?from) (clear ?disc) (clear ?to))
    :effect (and (on ?disc ?to) (clear ?from) (not (on ?disc ?from)) (not (clear ?to)))))
";

/// What each disk of a stack lies on, from the bottom up.
fn piled(peg: Object, stack: &[u32]) -> impl Iterator<Item = String> {
    let objects = [peg].into_iter().chain(stack.iter().copied().map(Object::Disk));
    objects.tuple_windows().map(|(below, above)| format!("(on {above} {below})"))
}

fn placed(position: &Position) -> impl Iterator<Item = String> {
    (1..).zip(position.places()).map(|(disk, &peg)| format!("(at {} {})", Object::Disk(disk), Object::Peg(peg)))
}

/// Some facts on a line, or nothing if there are none.
fn write_line(f: &mut Formatter, facts: impl IntoIterator<Item = String>) -> fmt::Result {
    let line = facts.into_iter().join(" ");
    if line.is_empty() { Ok(()) } else { writeln!(f, "    {line}") }
}

#[derive(Clone, Copy)]
pub(super) enum Object {
    Disk(u32),
    Peg(Peg),
}

impl Display for Object {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Disk(disk) => write!(f, "d{disk}"),
            Self::Peg(peg) => write!(f, "peg{}", peg.index() + 1),
        }
    }
}

pub(super) fn disk_name_length(disk: u32) -> usize {
    Object::Disk(disk).to_string().len()
}

/// What a plan calls the pegs.
pub(super) fn peg_names(pegs: usize) -> Names {
    Names::trusted(Peg::all(pegs).map(|peg| Object::Peg(peg).to_string()).collect(), Origin::Given)
}
