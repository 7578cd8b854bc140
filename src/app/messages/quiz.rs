//! The quiz's questions and reasons.

use crate::words::catalogue;

catalogue! {
    quiz_title(seed) = "Tower of Hanoi quiz, no. {seed}", "汉诺塔小测验（第 {seed} 套）";
    quiz_settings(seed, disks, pegs, from, to) =
        "For the same questions: quiz number {seed}, Disks {disks}, Pegs {pegs}, from {from} to {to}.",
        "得到同一套题的设置：试卷编号 {seed}，盘数 {disks}，柱数 {pegs}，从 {from} 柱到 {to} 柱。";
    quiz_pegs(pegs) =
        "The pegs are {pegs}, and disk 1 is the smallest. Calls are written hanoi(n, source, spare, target).",
        "柱为 {pegs}，最小的盘是 1 号。调用写作 hanoi(n, 起点, 中转, 终点)。";
    quiz_task(disks, from, to) = "{disks} from {from} to {to}", "把 {disks}从 {from} 柱移到 {to} 柱";
    quiz_count(task) = "What is the least number of moves that takes {task}?", "{task}，最少需要多少步？";
    quiz_count_known(task) = "How many moves does the best known method take to bring {task}?", "用已知最好的方法{task}，需要多少步？";
    quiz_move(task, step) = "The recursion takes {task}. Which is move {step}?", "用递归算法{task}，第 {step} 步怎么走？";
    quiz_call(main, step) =
        "The program begins with {main}. Which call is running, innermost, when move {step} is made?",
        "程序从 {main} 开始执行。走第 {step} 步时，最内层正在执行的是哪个调用？";
    quiz_sum(sum, total) = "In all, {sum} = {total}.", "合计 {sum} = {total} 步。";
    quiz_makes(call, first, last) = "{call} makes moves {first}–{last}.", "{call} 负责第 {first}～{last} 步。";
    quiz_makes_one(call, step) = "{call} makes only move {step}.", "{call} 只负责第 {step} 步。";
    quiz_so(step, what) = "Move {step} is that call's own: {what}.", "第 {step} 步由这次调用直接完成：{what}。";
    quiz_largest(task) =
        "The recursion with the best split takes {task}. At which move does the largest disk move?",
        "用最优划分的递归算法{task}，最大的盘在第几步移动？";
    quiz_halves(moves, half) =
        "It takes {moves} moves: {half} to free the largest disk, one for it, and {half} more.",
        "共 {moves} 步：先用 {half} 步移开上面的盘，再用 1 步移动最大的盘，最后还要 {half} 步。";
    quiz_largest_is(step) = "So the largest disk moves at move {step}.", "所以最大的盘在第 {step} 步移动。";
    quiz_split(task, aside, fewer) =
        "To take {task}, set the top {aside} aside on a spare peg, move the rest with {fewer} pegs, and bring the top {aside} onto them. With the best known method for each part, how many moves is that?",
        "要{task}：先把上面 {aside}移到一根中转柱上，再用 {fewer} 根柱移动其余的盘，最后把那 {aside}移到终点柱。每个阶段都用已知最好的方法，共需多少步？";
    quiz_split_part(disks, pegs, moves) = "With {pegs} pegs, {disks}: {moves}.", "用 {pegs} 根柱移动 {disks}：{moves}。";
    quiz_unanswered() = "Give an answer first.", "请先作答。";
    quiz_needs_recursion() =
        "The quiz is about a recursion that counts moves. Choose three pegs, or more under the classic rules, and no costs.",
        "测验考的是递归解法。请选三根柱，或在经典规则下选更多的柱，并且不设代价。";
}
