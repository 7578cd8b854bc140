//! Phrases that several commands use, and the quoting of users' text.

use itertools::Itertools;

use super::puzzle_text::{allowed_moves, arrow};
use super::{Lang, catalogue};
use crate::check::Fault;
use crate::count::Count;
use crate::notation::Names;
use crate::puzzle::{Goal, IllegalMove, Move, Puzzle, Start};

/// The text with control codes made visible, so that it cannot act on a terminal.
pub fn printable(text: &str) -> String {
    let acts = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| {
            if c == '\t' {
                " ".into()
            } else if acts(c) {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text))
}

impl Lang {
    /// Names of pegs, with the middle of a long list left out.
    pub fn peg_list<'a>(self, names: impl Iterator<Item = &'a str>) -> String {
        let mut names = names.collect_vec();
        if names.len() > 8 {
            names.splice(3..names.len() - 1, ["..."]);
        }
        names.join(&self.comma())
    }

    pub fn illegal(self, illegal: IllegalMove, names: &Names) -> String {
        match illegal {
            IllegalMove::SamePeg { peg } => self.same_peg(&names[peg]),
            IllegalMove::EmptyPeg { peg } => self.empty_peg(&names[peg]),
            IllegalMove::WrongDisk { peg, top } => self.wrong_disk(&names[peg], top),
            IllegalMove::NotAllowed { from, to } => self.not_allowed(&names[from], &names[to]),
            IllegalMove::LargerOnSmaller { disk, onto } => self.larger_on_smaller(disk, onto),
            _ => self.no_such_peg(self.peg_list(names.iter())),
        }
    }

    /// The same of a move in a text, which may name its disk.
    pub fn illegal_as_written(self, illegal: IllegalMove, fault: &Fault, names: &Names) -> String {
        match (illegal, fault.named_disk) {
            (IllegalMove::WrongDisk { peg, top }, Some(named)) => self.wrong_named_disk(&names[peg], top, named),
            _ => self.illegal(illegal, names),
        }
    }

    /// How far the goal is, if it is that many moves away.
    pub fn how_far(self, moves: &Count) -> String {
        if *moves == Count::ZERO { self.at_the_goal() } else { self.distance_left(self.moves(moves)) }
    }

    /// `disk 3 from A to C`.
    pub fn a_move(self, made: Move, names: &Names) -> String {
        self.disk_from_to(made.disk, &names[made.from], &names[made.to])
    }

    /// `Tower of Hanoi: 3 disks from A to C`.
    pub fn title(self, puzzle: &Puzzle, names: &Names) -> String {
        let disks = self.disks(puzzle.disks());
        match (puzzle.start(), puzzle.goal()) {
            (Start::Tower(_, from), Goal::Peg(to)) => self.title_tower(disks, &names[*from], &names[*to]),
            (_, Goal::Peg(to)) => self.title_gather(disks, &names[*to]),
            (_, Goal::AnyBut(barred)) => self.title_other(disks, &names[*barred]),
            (_, Goal::Any) => self.title_any(disks),
            _ => self.title_position(disks),
        }
    }

    /// What sets the rules apart from the classic ones, if anything.
    pub fn rules(self, puzzle: &Puzzle, names: &Names) -> Option<String> {
        const MOST_LISTED: usize = 14;
        let rules = puzzle.rules();
        if rules.is_classic() {
            return self.equal_disks(puzzle);
        }
        let mut listed = allowed_moves(rules).map(|(from, to)| {
            let cost = rules.costs().map(|costs| format!(" {}", costs[from.index()][to.index()])).unwrap_or_default();
            arrow(from, to, names) + &cost
        });
        let list =
            listed.by_ref().take(MOST_LISTED).join(&self.comma()) + if listed.next().is_some() { " ..." } else { "" };
        Some(if rules.costs().is_some() { self.costs_are(list) } else { self.only_moves(list) })
    }
}

catalogue! {
    comma() = ", ", "、";
    two_sentences(first, second) = "{first} {second}", "{first}{second}";
    semicolon() = "; ", "；";

    title_tower(disks, from, to) = "Tower of Hanoi: {disks} from {from} to {to}", "汉诺塔：把 {disks}从 {from} 柱移到 {to} 柱";
    title_gather(disks, to) = "Tower of Hanoi: gather {disks} on {to}", "汉诺塔：把 {disks}集中到 {to} 柱";
    title_any(disks) = "Tower of Hanoi: gather {disks} on any peg", "汉诺塔：把 {disks}集中到任意一根柱";
    title_other(disks, barred) = "Tower of Hanoi: {disks} to any peg but {barred}", "汉诺塔：把 {disks}移到 {barred} 柱以外的任意一根柱";
    title_position(disks) = "Tower of Hanoi: {disks} to a given position", "汉诺塔：把 {disks}摆成指定局面";
    only_moves(moves) = "Allowed moves: {moves}", "只允许这些移动：{moves}";
    costs_are(moves) = "Moves and their costs: {moves}", "各种移动的代价：{moves}";
    disk_from_to(disk, from, to) = "disk {disk} from {from} to {to}", "{disk} 号盘从 {from} 移到 {to}";

    no_such_peg(pegs) = "There is no such peg: the pegs are {pegs}.", "没有这根柱：柱只有 {pegs}。";
    same_peg(peg) = "The move starts and ends on {peg}.", "起点和终点都是 {peg} 柱。";
    empty_peg(peg) = "There is no disk on {peg}.", "{peg} 柱上没有盘。";
    wrong_disk(peg, top) = "The top disk of {peg} is disk {top}, not the one named.", "{peg} 柱最上面是 {top} 号盘，不是你输出的那个盘。";
    wrong_named_disk(peg, top, named) = "The top disk of {peg} is disk {top}, not disk {named}.", "{peg} 柱最上面是 {top} 号盘，不是你输出的 {named} 号盘。";
    not_allowed(from, to) = "The rules allow no move from {from} to {to}.", "规则不允许从 {from} 柱移到 {to} 柱。";
    larger_on_smaller(disk, onto) = "Disk {disk} cannot go on the smaller disk {onto}.", "{disk} 号盘不能压在更小的 {onto} 号盘上。";

    at_the_goal() = "This is the goal.", "这就是目标局面。";
    distance_left(moves) = "From there the goal is {moves} away.", "从这里到目标还需 {moves}。";
    goal_unreachable() = "From there the goal cannot be reached.", "从这里无法到达目标。";
}
