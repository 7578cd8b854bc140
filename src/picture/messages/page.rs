//! The words of the views that the page of `draw` shares with the app, and those of that page alone.

use std::collections::BTreeMap;

use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::solution::{Length, Proof};
use crate::words::{Lang, catalogue};

/// The key by which a script asks for it, then English and Chinese. Braces mark what the script fills in.
pub(crate) type Label = (&'static str, &'static str, &'static str);

const LABELS: &[Label] = &[
    ("board", "Board", "盘面"),
    ("pegHolds", "Peg {peg}, from the bottom: {disks}.", "{peg} 柱，自下而上：{disks}。"),
    ("pegIsEmpty", "Peg {peg} is empty.", "{peg} 柱是空的。"),
    ("goal", "goal", "目标"),
    ("disks", "disks", "盘"),
    ("source", "source", "起点"),
    ("spare", "spare", "中转"),
    ("target", "target", "终点"),
    ("play", "Play", "播放"),
    ("pause", "Pause", "暂停"),
    ("first", "To the start", "回到开头"),
    ("back", "One step back", "上一步"),
    ("forward", "One step forward", "下一步"),
    ("last", "To the end", "跳到结尾"),
    ("scrubber", "Step", "步号"),
    ("speed", "Speed", "速度"),
    ("perSecond", "{speed} / s", "{speed} 步/秒"),
    ("stepBy", "Step by", "单步方式"),
    ("by_move", "move", "逐次移动"),
    ("by_line", "line", "逐行"),
    ("by_call", "call", "逐次调用"),
    ("by_return", "return", "逐次返回"),
    ("goToStep", "Go to step", "跳到第几步"),
    ("stepExample", "such as 5", "如 5"),
    ("go", "Go", "跳转"),
    (
        "stepsHeld",
        "This page holds steps {first} to {last}. Type one in digits.",
        "本页只有第 {first}～{last} 步，请用数字输入其中一步。",
    ),
    ("algorithm", "Algorithm", "算法"),
    ("stack", "Call stack", "调用栈"),
    ("noCall", "No call is running.", "当前没有调用。"),
    ("jumpTo", "Go to the start of {call}", "跳到 {call} 的开头"),
    ("tree", "Recursion tree", "递归树"),
    ("treeHint", "Choose a node to go there", "点击结点即可跳转"),
    ("treeNode", "{label}, {steps}", "{label}，{steps}"),
    ("noStep", "no move", "没有移动"),
    ("oneStep", "step {first}", "第 {first} 步"),
    ("manySteps", "steps {first}–{last}", "第 {first}～{last} 步"),
];

impl Lang {
    pub(crate) fn labels(self, labels: &[Label]) -> impl Iterator<Item = (&'static str, String)> {
        labels
            .iter()
            .map(move |&(key, english, chinese)| (key, if self == Self::En { english } else { chinese }.into()))
    }

    /// The labels of the shared views, and the sentences that a script puts together.
    pub fn page_words(self) -> BTreeMap<&'static str, String> {
        let sentences = [
            ("start", self.page_start()),
            ("move", self.do_move(self.the_disk("{disk}"), "{from}", "{to}")),
            ("calls", self.page_calls("{call}")),
            ("returns", self.page_returns("{call}")),
            ("progress", self.page_step("{step}", "{moves}")),
            ("linesToMove", self.page_lines_to_move("{made}", "{lines}")),
            ("linesToEnd", self.page_lines_to_end("{made}", "{lines}")),
            ("progressAtStart", self.page_before_steps("{moves}")),
        ];
        self.labels(LABELS).chain(sentences).collect()
    }

    /// How long a solution is, and how good.
    pub fn page_length(self, length: &Length) -> String {
        let moves = self.moves(&length.moves);
        match (&length.cost, length.proof) {
            (Some(cost), _) => self.page_cheapest(moves, cost),
            (None, Proof::None) => self.page_best_known(moves),
            (None, _) => self.page_least(moves),
        }
    }

    /// What a puzzle's title leaves out: its rules, and a goal that is not a tower.
    pub fn terms(self, puzzle: &Puzzle, names: &Names) -> Vec<String> {
        [self.rules(puzzle, names), self.goal_position(puzzle, names)].into_iter().flatten().collect()
    }
}

catalogue! {
    page_start() = "The start", "初始局面";
    page_calls(call) = "Call {call}", "调用 {call}";
    page_returns(call) = "{call} returns", "{call} 返回";
    page_step(step, moves) = "Step {step} of {moves}", "第 {step} 步，共 {moves} 步";
    page_before_steps(moves) = "Step 0 of {moves}", "尚未移动，共 {moves} 步";
    page_lines_to_move(made, lines) = "{made} · lines to the next move: {lines}", "{made} · 再执行 {lines} 行就移动";
    page_lines_to_end(made, lines) = "{made} · lines to the end: {lines}", "{made} · 再执行 {lines} 行就结束";
    page_solved() = "Solved!", "完成！";
    page_excerpt(first, last) = "This page holds only steps {first}–{last}.", "本页只包含第 {first}～{last} 步。";
    page_excerpt_ends() = "This page ends here; the solution goes on.", "本页到此为止，后面还有步骤。";
    page_keys() = "Space plays and pauses. ← and → step. Home and End jump. + and − change the speed.", "空格键播放或暂停，← → 单步，Home、End 跳到首尾，+ − 调整速度。";
    page_needs_script() = "This page needs JavaScript.", "本页需要启用 JavaScript。";
    page_best_known(moves) = "{moves}, the best known", "共 {moves}，是已知的最好结果";
    page_least(moves) = "{moves}, the least possible", "共 {moves}，这是最少的步数";
    page_cheapest(moves, cost) = "{moves} at cost {cost}, the least possible", "共 {moves}，代价 {cost}，这是最小的代价";
}
