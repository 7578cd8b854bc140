//! What the game says.

use hanoi::{Game, Goal, Length, Names, Proof, Puzzle};
use itertools::Itertools;

use super::{Lang, figure};

impl Lang {
    /// The goal stack by stack, if it is not a tower.
    pub(crate) fn goal_position(self, puzzle: &Puzzle, names: &Names) -> Option<String> {
        let Goal::Position(goal) = puzzle.goal() else { return None };
        let stacks = names.iter().zip(goal.stacks()).map(|(name, stack)| format!("{name}[{}]", stack.iter().join(" ")));
        Some(self.goal_is(stacks.format(" ")))
    }

    /// How a won game compares with a best solution.
    pub(crate) fn victory(self, game: &Game, least: Option<&Length>) -> String {
        let moves = self.moves(&game.moves().into());
        let Some(least) = least else { return self.won(moves) };
        match (game.cost(), least.proof) {
            (Some(cost), _) if cost == *least.least() => self.won_cheapest(moves, cost),
            (Some(cost), _) => self.won_dearer(moves, cost, figure(least.least())),
            (None, Proof::None) => self.won_beside_best_known(moves, figure(&least.moves)),
            (None, _) if least.moves == game.moves().into() => self.won_perfectly(moves),
            (None, _) => self.won_longer(moves, figure(&least.moves)),
        }
    }
}

catalogue! {
    goal_is(stacks) = "Goal, bottom to top: {stacks}", "目标（自下而上）：{stacks}";
    goal_mark() = "goal", "目标";
    score(moves, least, left) = "Moves {moves}    Least {least}    To go {left}", "已走 {moves}    最少 {least}    还需 {left}";
    score_best_known(moves, known, left) = "Moves {moves}    Best known {known}    To go {left}", "已走 {moves}    已知最好 {known}    还需 {left}";
    score_with_cost(moves, cost, least, left) =
        "Moves {moves}   Cost {cost}   Least cost {least}   To go {left}",
        "已走 {moves}   代价 {cost}   最小代价 {least}   还需 {left}";
    how_to_play() =
        "Move one disk at a time, never onto a smaller one.\nType a peg, click it, or use the arrows and Space.",
        "每次移动一个盘，大盘不能压在小盘上。\n按柱名、点击柱子，或用方向键加空格键。";
    now_drop() = "Now choose the peg to drop it on.", "再选一根柱，把盘放下。";
    keys_playing() = "u undo   r redo   n restart   h hint   s solve   q quit", "u 撤销   r 重做   n 重来   h 提示   s 演示   q 退出";
    keys_solving() = "Space pause/go   + - speed   Esc stop   u undo   q quit", "空格 暂停/继续   + - 速度   Esc 停止   u 撤销   q 退出";
    hint(what) = "Hint: move {what}.", "提示：把 {what}。";
    thinking() = "Searching... You can play on meanwhile.", "正在搜索……你可以继续玩。";
    solving(speed) = "Solving at {speed} a second.", "正在演示，每秒 {speed} 步。";
    paused(speed) = "Paused, at {speed} a second.", "已暂停，每秒 {speed} 步。";
    solved_for_you() = "Solved, with help. Undo it with u, or restart with n, to win yourself.", "已借助演示完成。按 u 撤销或按 n 重来，自己赢一次吧。";
    undone() = "Undone.", "已撤销。";
    redone() = "Redone.", "已重做。";
    restarted() = "Back at the start.", "已回到开局。";
    nothing_to_undo() = "There is nothing to undo.", "没有可以撤销的步骤。";
    nothing_to_redo() = "There is nothing to redo.", "没有可以重做的步骤。";
    window_too_small(columns, rows) =
        "The window is too small: this game needs {columns} x {rows}. Enlarge it, or press q and use --plain.",
        "窗口太小：这局游戏需要 {columns} x {rows}。请放大窗口，或按 q 退出后改用 --plain。";

    won(moves) = "You won, in {moves}!", "你赢了，共 {moves}！";
    won_perfectly(moves) = "Perfect! You won in {moves}, the least possible.", "完美！你用 {moves}获胜，一步不多。";
    won_longer(moves, least) = "You won in {moves}! It can be done in {least}.", "你用 {moves}获胜！最少只需 {least} 步。";
    won_beside_best_known(moves, known) = "You won in {moves}! The best known is {known}.", "你用 {moves}获胜！已知的最好结果是 {known} 步。";
    won_cheapest(moves, cost) = "Perfect! You won in {moves} at cost {cost}, the least possible.", "完美！你用 {moves}获胜，代价 {cost}，不能再小了。";
    won_dearer(moves, cost, least) = "You won in {moves} at cost {cost}! It can be done for {least}.", "你用 {moves}获胜，代价 {cost}！最小代价是 {least}。";
    one_more_disk(disks) = "Press Enter to try {disks} disks.", "按回车键挑战 {disks} 个盘。";
    resume_with(command) = "To go on from here: {command}", "要从这里继续，请运行：{command}";

    plain_help(from, to) =
        "Type a move such as \"{from} {to}\", or undo, redo, restart, hint, board, quit.",
        "请输入一步移动（如“{from} {to}”），或输入：撤销、重做、重来、提示、局面、退出。";
    plain_moved(step, what) = "Move {step}: {what}.", "第 {step} 步：{what}。";
    plain_refused(why) = "Refused. {why}", "不能这样走。{why}";
    plain_hint(what, left) = "Hint: move {what}. That way there are {left} to go.", "提示：把 {what}。照此还需 {left}。";
}
