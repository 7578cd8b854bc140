//! Prompts and progress, for the person at the terminal.

use crate::words::catalogue;

catalogue! {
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

    rows_graded(rows) = "rows graded: {rows}", "已评分 {rows} 行";
    slow_row(line) =
        "The row on line {line} is slow: the length of its best solution takes a large search. A small budget, such as --memory 64M, cuts that short and leaves \"shortest\" null.",
        "第 {line} 行较慢：求它的最少步数需要大规模搜索。把内存上限调小（如 --memory 64M）可以提前结束搜索，这时 \"shortest\" 为 null。";
    tally(rows, verdicts) = "Rows: {rows}. {verdicts}", "共 {rows} 行。{verdicts}";

    on_path(step) = "The solution reaches this position at step {step}.", "解法在第 {step} 步到达这个局面。";
    at_the_start() = "This is the start.", "这就是起始局面。";
    off_path() = "The solution does not pass through this position.", "解法不经过这个局面。";
    left_on_best_known(moves) = "Moves left in this solution, the best known: {moves}.", "按这个已知最好的解法，还剩 {moves} 步。";
    distance_unknown() =
        "The distance from there takes a large search",
        "从这里到目标的距离需要大规模搜索",
        advice "; `hanoi count` with this position tries it.", "，可以对这个局面运行 hanoi count 试试。";

    fold_opens_with(heading, option) = "{heading}: {option}", "{heading}：{option}";
}
