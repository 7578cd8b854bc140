//! Positions and rules as text. All but [`shortened`] can be read back.

use itertools::Itertools;

use crate::notation::{NAMED_RULES, Names};
use crate::puzzle::{Peg, Position, Rules};

/// How many runs of disks [`shortened`] lists from the top of a stack.
const MOST_RUNS: usize = 12;

/// Peg by peg: `3/2,1/`.
pub fn slashed(position: &Position) -> String {
    position.stacks().iter().map(|stack| stack.iter().join(",")).join("/")
}

/// A line per peg: `B: 2 1`.
pub fn lines(position: &Position, names: &Names) -> Vec<String> {
    each_peg(position, names, |name, stack| [format!("{name}:")].into_iter().chain(numbers(stack)).join(" "))
}

/// An item per peg, for use within a line: `B[2 1]`.
pub fn bracketed(position: &Position, names: &Names) -> Vec<String> {
    each_peg(position, names, |name, stack| format!("{name}[{}]", stack.iter().join(" ")))
}

/// A line per peg, with runs of disks shortened and long stacks cut from below: `A: 64..5 2`.
pub fn shortened(position: &Position, names: &Names) -> Vec<String> {
    let write_run = |run: &[u32]| match run {
        [bottom, _, _, .., top] => format!("{bottom}..{top}"),
        _ => run.iter().join(" "),
    };
    each_peg(position, names, |name, stack| {
        let runs = stack.chunk_by(|lower, upper| *lower == upper + 1).collect_vec();
        let hidden = runs.len().saturating_sub(MOST_RUNS);
        let ellipsis = if hidden > 0 { "... " } else { "" };
        format!("{name}: {ellipsis}{}", runs[hidden..].iter().copied().map(write_run).join(" "))
    })
}

fn each_peg(position: &Position, names: &Names, write: impl Fn(&str, &[u32]) -> String) -> Vec<String> {
    names.iter().zip(position.stacks()).map(|(name, stack)| write(name, &stack)).collect()
}

fn numbers(stack: &[u32]) -> impl Iterator<Item = String> {
    stack.iter().map(u32::to_string)
}

/// `A->C`.
pub fn arrow(from: Peg, to: Peg, names: &Names) -> String {
    format!("{}->{}", &names[from], &names[to])
}

/// The moves that the rules allow, in the order in which they are listed.
pub fn allowed_moves(rules: &Rules) -> impl Iterator<Item = (Peg, Peg)> {
    let pegs = Peg::all(rules.pegs());
    pegs.clone().cartesian_product(pegs).filter(|&(from, to)| rules.allows(from, to))
}

/// The name of the rules, or else their moves. Costs are left out.
pub fn rules(rules: &Rules, names: &Names) -> String {
    let allows_the_same = |named: Rules| allowed_moves(&named).eq(allowed_moves(rules));
    match NAMED_RULES.iter().find(|(_, make)| make(rules.pegs()).is_ok_and(allows_the_same)) {
        Some(&(name, _)) => name.to_owned(),
        None => allowed_moves(rules).map(|(from, to)| arrow(from, to, names)).join(","),
    }
}

/// A row of costs for each source peg: `0,2,2/1,0,100/1,2,0`.
pub fn costs(rules: &Rules) -> Option<String> {
    rules.costs().map(|rows| rows.iter().map(|row| row.iter().join(",")).join("/"))
}
