//! What `check` and `grade` say.

use crate::words::catalogue;

catalogue! {
    verdict_optimal(moves) = "Optimal: solved in {moves}, the least possible.", "最优：用 {moves}完成，这是最少的步数。";
    verdict_cheapest(moves, cost) = "Optimal: solved in {moves} at cost {cost}, the least possible.", "最优：用 {moves}完成，代价 {cost}，这是最小的代价。";
    verdict_best_known(moves) = "Solved in {moves}, as short as the best known solution.", "用 {moves}完成，达到了已知的最好结果。";
    verdict_solved(moves) = "Solved in {moves}. The least length is not known.", "用 {moves}完成。最少步数未知。";
    verdict_longer(moves, least) = "Solved in {moves}, but the least is {least}.", "用 {moves}完成，但最少只需 {least} 步。";
    verdict_longer_than_known(moves, known) = "Solved in {moves}, but the best known is {known}.", "用 {moves}完成，但已知最好的解法只需 {known} 步。";
    verdict_dearer(moves, cost, least) = "Solved in {moves} at cost {cost}, but the least cost is {least}.", "用 {moves}完成，代价 {cost}，但最小代价是 {least}。";
    verdict_unfinished(moves) = "Unfinished: {moves}, all legal, but the goal is not reached.", "未完成：共 {moves}，每一步都合法，但还没有移完。";
    verdict_wrong_count() = "Wrong count, although the moves solve the puzzle.", "移动步骤都对，但总步数写错了。";
    verdict_illegal(step) = "Illegal at move {step}.", "第 {step} 步不合法。";
    verdict_unreadable(step) = "Move {step} cannot be read.", "第 {step} 步读不出来。";
    verdict_no_moves() = "No moves were found. A move looks like A->C, 1 3, or Move disk 1 from A to C.", "没有找到移动步骤。一步可以写成 A->C、1 3 或“把1号盘从A移到C”。";

    quoted_line(line, text) = "line {line}: {text}", "第 {line} 行：{text}";
    name_the_pegs() = " If they have other names, give those with --names.", "如果柱另有名字，请用 --names 指明。";
    if_largest_first() = " If the largest disk is the one called 1, add --largest-first.", "如果 1 号盘指的是最大的盘，请加上 --largest-first。";
    if_start_is_meant(peg, options) = " If the tower starts on {peg}, add {options}.", "如果塔一开始在 {peg} 柱上，请加上 {options}。";
    not_one_move() = "No single move leads to this board from the one before.", "从上一个局面走一步，到不了这个局面。";
    wrong_support() =
        "This move is wrong about what the disk leaves, or what it lands on.",
        "这一步写错了盘从什么上面拿起，或者落在什么上面。";
    unreadable_move() =
        "This looks like a move, but cannot be read as one.",
        "这一行像是一步移动，却读不出来。",
        advice " --format can state the layout.", "可以用 --format 指明格式。";
    does_not_match_format() = "This line does not match the format.", "这一行不符合要求的格式。";
    expected_start() = "A right answer would begin:", "正确的输出应该这样开头：";
    expected_here() = "A right answer would go on:", "这里应该输出：";
    expected_end() = "A right answer would end before this line.", "输出到上一行就应该结束。";
    ends_too_early() = "The text ends here, and the format needs more.", "文本到此结束，但按格式还应有内容。";
    board_before_fault() = "The board before that move:", "这一步之前的局面：";
    board_at_end() = "The board after the last move:", "最后的局面：";
    on_course_so_far() = "Up to there, the moves follow a best solution.", "到这里为止，每一步都是最优走法。";
    went_astray(step, made, better) =
        "Move {step} ({made}) left every best solution; {better} would have been right.",
        "第 {step} 步（{made}）不是最优走法，应该走 {better}。";
    went_past_goal(step, made) = "Move {step} ({made}) was not needed.", "第 {step} 步（{made}）是多余的。";

    cause_wrong_peg(built, goal) = "The tower is complete, but on {built} instead of {goal}.", "整座塔移到了 {built} 柱，而不是 {goal} 柱。";
    if_peg_is_meant(built, option) = " If {built} is meant, add --to {option}.", "如果目标本来就是 {built} 柱，请加上 --to {option}。";
    cause_parity() =
        "The first move goes to the target if the number of disks is odd, and to the spare peg if it is even.",
        "盘数为奇数时，第一步应移到终点柱；为偶数时，应移到中转柱。";
    cause_count_mismatch(listed) = "The text states a number of moves that is not the {listed} it lists.", "写出的总步数与实际列出的步骤对不上（实际 {listed} 步）。";
    cause_elided() = "An ellipsis leaves moves out; only those before it were judged.", "省略号略去了一些步骤，只检查了它之前的部分。";
    cause_truncated() = "The list is cut off.", "列表被截断了。";
    cause_passed_goal() = "The goal was reached on the way, and the moves went on.", "中途已经到达目标，之后却还在移动。";
    cause_crashed() = "The text ends in the report of a crash.", "输出的末尾是程序崩溃的报错。";
    cause_step_numbers() = "The step numbers do not run 1, 2, 3.", "步号没有按 1、2、3 依次递增。";
    cause_wrong_state(step) = "The board shown after move {step} is not the one that the moves lead to.", "第 {step} 步之后列出的局面与实际走出的局面不符。";

    read_as(how) = "Read as: {how}.", "读取方式：{how}。";
    read_pegs(pegs) = "pegs {pegs}", "柱名是 {pegs}";
    read_disk_by_label() = "disks as labelled", "按标注核对盘号";
    read_disk_by_place(place) = "number {place} of a move is its disk", "每步的第 {place} 个数是盘号";
    read_skipped(lines) = "other lines skipped: {lines}", "略过了 {lines} 行其他内容";

    cause_wrong_order() = "The tower is complete, but equal disks are not in their first order.", "整座塔已经移到位，但同样大的盘没有保持原来的顺序。";
}
