//! What the game says.

use super::{Lang, catalogue, figure, puzzle_text};
use crate::game::Game;
use crate::notation::Names;
use crate::puzzle::{Goal, Puzzle};
use crate::solution::{Length, Proof};

impl Lang {
    /// The goal stack by stack, if it is not a tower.
    pub fn goal_position(self, puzzle: &Puzzle, names: &Names) -> Option<String> {
        let Goal::Position(goal) = puzzle.goal() else { return None };
        Some(self.goal_is(puzzle_text::bracketed(goal, names).join(" ")))
    }

    /// How a won game compares with a best solution.
    pub fn victory(self, game: &Game, least: Option<&Length>) -> String {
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
    score(moves, least, left) = "Moves {moves}    Least {least}    To go {left}", "已走 {moves}    最少 {least}    还需 {left}";
    score_best_known(moves, known, left) = "Moves {moves}    Best known {known}    To go {left}", "已走 {moves}    已知最好 {known}    还需 {left}";
    score_with_cost(moves, cost, least, left) =
        "Moves {moves}   Cost {cost}   Least cost {least}   To go {left}",
        "已走 {moves}   代价 {cost}   最小代价 {least}   还需 {left}";
    now_drop() = "Now choose the peg to drop it on.", "再选一根柱，把盘放下。";
    hint(what) = "Hint: move {what}.", "提示：把 {what}。";
    undone() = "Undone.", "已撤销。";
    redone() = "Redone.", "已重做。";
    restarted() = "Back at the start.", "已回到开局。";
    nothing_to_undo() = "There is nothing to undo.", "没有可以撤销的步骤。";
    nothing_to_redo() = "There is nothing to redo.", "没有可以重做的步骤。";

    won(moves) = "You won, in {moves}!", "你赢了，共 {moves}！";
    won_perfectly(moves) = "Perfect! You won in {moves}, the least possible.", "完美！你用 {moves}获胜，一步不多。";
    won_longer(moves, least) = "You won in {moves}! It can be done in {least}.", "你用 {moves}获胜！最少只需 {least} 步。";
    won_beside_best_known(moves, known) = "You won in {moves}! The best known is {known}.", "你用 {moves}获胜！已知的最好结果是 {known} 步。";
    won_cheapest(moves, cost) = "Perfect! You won in {moves} at cost {cost}, the least possible.", "完美！你用 {moves}获胜，代价 {cost}，不能再小了。";
    won_dearer(moves, cost, least) = "You won in {moves} at cost {cost}! It can be done for {least}.", "你用 {moves}获胜，代价 {cost}！最小代价是 {least}。";
}
