//! Phrases that several commands use, and the quoting of users' text.

use std::io::{self, ErrorKind};

use hanoi::{Goal, IllegalMove, Move, Names, Peg, Puzzle, Rules, Start};
use itertools::Itertools;

use super::Lang;

/// The text with control codes made visible, so that it cannot act on a terminal.
pub(crate) fn printable(text: &str) -> String {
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

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text))
}

/// `A->C`.
pub(crate) fn arrow(from: Peg, to: Peg, names: &Names) -> String {
    format!("{}->{}", &names[from], &names[to])
}

/// The moves that the rules allow, in the order in which they are listed.
pub(crate) fn allowed_moves(rules: &Rules) -> impl Iterator<Item = (Peg, Peg)> {
    let pegs = Peg::all(rules.pegs());
    pegs.clone().cartesian_product(pegs).filter(|&(from, to)| rules.allows(from, to))
}

impl Lang {
    /// Why the system refused, in its own words if the reason is a rare one.
    pub(crate) fn cause(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => self.not_found(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => self.permission_denied(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.disk_full(),
            ErrorKind::IsADirectory => self.is_a_folder(),
            _ => error.to_string(),
        }
    }

    /// Names of pegs, with the middle of a long list left out.
    pub(crate) fn peg_list<'a>(self, names: impl Iterator<Item = &'a str>) -> String {
        let mut names = names.collect_vec();
        if names.len() > 8 {
            names.splice(3..names.len() - 1, ["..."]);
        }
        names.join(&self.comma())
    }

    pub(crate) fn illegal(self, illegal: IllegalMove, names: &Names) -> String {
        match illegal {
            IllegalMove::SamePeg { peg } => self.same_peg(&names[peg]),
            IllegalMove::EmptyPeg { peg } => self.empty_peg(&names[peg]),
            IllegalMove::WrongDisk { peg, top } => self.wrong_disk(&names[peg], top),
            IllegalMove::NotAllowed { from, to } => self.not_allowed(&names[from], &names[to]),
            IllegalMove::LargerOnSmaller { disk, onto } => self.larger_on_smaller(disk, onto),
            _ => self.no_such_peg(self.peg_list(names.iter())),
        }
    }

    /// `disk 3 from A to C`.
    pub(crate) fn a_move(self, made: Move, names: &Names) -> String {
        self.disk_from_to(made.disk, &names[made.from], &names[made.to])
    }

    /// `Tower of Hanoi: 3 disks from A to C`.
    pub(crate) fn title(self, puzzle: &Puzzle, names: &Names) -> String {
        let disks = self.disks(puzzle.disks());
        match (puzzle.start(), puzzle.goal()) {
            (Start::Tower(_, from), Goal::Peg(to)) => self.title_tower(disks, &names[*from], &names[*to]),
            (_, Goal::Peg(to)) => self.title_gather(disks, &names[*to]),
            (_, Goal::Any) => self.title_any(disks),
            _ => self.title_position(disks),
        }
    }

    /// What sets the rules apart from the classic ones, if anything.
    pub(crate) fn rules(self, puzzle: &Puzzle, names: &Names) -> Option<String> {
        const MOST_LISTED: usize = 14;
        let rules = puzzle.rules();
        if rules.is_classic() {
            return None;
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
    semicolon() = "; ", "；";
    standard_input() = "standard input", "标准输入";
    standard_output() = "standard output", "标准输出";
    not_found() = "no such file or folder", "文件或目录不存在";
    permission_denied() = "permission denied", "没有权限";
    disk_full() = "the disk is full", "磁盘已满";
    is_a_folder() = "it is a folder", "这是一个目录";

    reading_terminal(what, keys) = "Type {what}; {keys} ends the input.", "请输入{what}，按 {keys} 结束。";
    awaiting_start() = "a number of disks or a position", "盘数或局面";
    awaiting_starts() = "numbers of disks or positions", "盘数或局面（可以有多个）";
    awaiting_position() = "a position", "局面";
    awaiting_steps() = "step numbers", "步号";
    awaiting_moves() = "the moves", "移动步骤";
    awaiting_rows() = "rows of JSON", "每行一个 JSON 对象";

    searching(depth, memory) = "searching: distance {depth}, {memory}", "正在搜索：距离 {depth}，内存 {memory}";
    count_is_best_known() =
        "On five or more pegs this is the best known count, not a proved one; --search can prove small cases.",
        "五根柱及以上时，这只是已知的最好结果，尚未证明最少；盘数不多时可用 --search 验证。";

    title_tower(disks, from, to) = "Tower of Hanoi: {disks} from {from} to {to}", "汉诺塔：把 {disks}从 {from} 柱移到 {to} 柱";
    title_gather(disks, to) = "Tower of Hanoi: gather {disks} on {to}", "汉诺塔：把 {disks}集中到 {to} 柱";
    title_any(disks) = "Tower of Hanoi: gather {disks} on any peg", "汉诺塔：把 {disks}集中到任意一根柱";
    title_position(disks) = "Tower of Hanoi: {disks} to a given position", "汉诺塔：把 {disks}摆成指定局面";
    only_moves(moves) = "Allowed moves: {moves}", "只允许这些移动：{moves}";
    costs_are(moves) = "Moves and their costs: {moves}", "各种移动的代价：{moves}";
    disk_from_to(disk, from, to) = "disk {disk} from {from} to {to}", "{disk} 号盘从 {from} 移到 {to}";

    no_such_peg(pegs) = "There is no such peg: the pegs are {pegs}.", "没有这根柱：柱只有 {pegs}。";
    same_peg(peg) = "The move starts and ends on {peg}.", "起点和终点都是 {peg} 柱。";
    empty_peg(peg) = "There is no disk on {peg}.", "{peg} 柱上没有盘。";
    wrong_disk(peg, top) = "The top disk of {peg} is disk {top}, not the one named.", "{peg} 柱最上面是 {top} 号盘，不是这里写的盘。";
    not_allowed(from, to) = "The rules allow no move from {from} to {to}.", "规则不允许从 {from} 柱移到 {to} 柱。";
    larger_on_smaller(disk, onto) = "Disk {disk} cannot go on the smaller disk {onto}.", "{disk} 号盘不能压在更小的 {onto} 号盘上。";

    on_path(step) = "The solution reaches this position at step {step}.", "解法在第 {step} 步到达这个局面。";
    off_path() = "The solution does not pass through this position.", "解法不经过这个局面。";
    distance_left(moves) = "From there the goal is {moves} away.", "从这里到目标还需 {moves}。";
    left_on_best_known(moves) = "Moves left in this solution, the best known: {moves}.", "按这个已知最好的解法，还剩 {moves} 步。";
    goal_unreachable() = "From there the goal cannot be reached.", "从这里无法到达目标。";
    distance_unknown() =
        "The distance from there takes a large search; `hanoi count` with this position tries it.",
        "从这里到目标的距离需要大规模搜索，可以对这个局面运行 hanoi count 试试。";
}
