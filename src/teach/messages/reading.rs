//! How a text was read.

use crate::words::catalogue;

catalogue! {
    unsure() = "Unsure: the text can be read in two ways.", "不确定：这段文字有两种读法。";
    lines_from_to(first, last) = "lines {first} to {last}", "第 {first}～{last} 行";
    line_number(line) = "line {line}", "第 {line} 行";
    first_reading(lines) = "The verdict above is for the moves in {lines}.", "上面的结论针对的是{lines}的步骤。";
    other_reading(lines, verdict, moves) = "Another reading takes the moves in {lines}: {verdict}, with {moves} legal.", "另一种读法取{lines}的步骤，结果是“{verdict}”，合法的有 {moves} 步。";
    other_reading_of_same(verdict, moves) = "Another reading makes every move in them, however it is worded: {verdict}, with {moves} legal.", "另一种读法把其中提到的每一步都算上，结果是“{verdict}”，合法的有 {moves} 步。";
    was_played(line, text) = "Line {line} was played as a move, but may only speak of one: {text}", "第 {line} 行被算作了一步，但也可能只是说明文字：{text}";
    was_passed_over(line, text) = "Line {line} was skipped as a remark, but may make a move: {text}", "第 {line} 行被当作说明文字略过了，但也可能是一步移动：{text}";
    several_runs(lines) = "All its moves were played as one list, but {lines} may be a solution of their own, as when a program runs for several sizes.", "所有步骤被当作同一份解答，但{lines}也可能单独是一份，比如程序依次求解了几种盘数。";
    settle_by_block() =
        "To settle it, leave only the answer in the text.", "要消除歧义，请只保留答案本身。",
        advice " Or put it in an <answer> block, and pass --extract --answer-only.", "也可以把答案放进 <answer> 块，再加上 --extract --answer-only。";
    settle_by_format() =
        "To settle it, leave only the moves in the text.", "要消除歧义，请只保留移动步骤。",
        advice " Or state their layout with --format.", "也可以用 --format 指明格式。";
    settle_by_extract() =
        "To settle it, leave only one solution in the text.", "要消除歧义，请只保留一份解答。",
        advice " --extract takes the last.", "加上 --extract 则取最后一份。";

    column_lines() = "list in", "位置";
    in_thinking(lines) = "{lines} (thinking)", "{lines}（思考部分）";

    read_disk(arrow, disk) = "{arrow} (disk {disk})", "{arrow}（{disk} 号盘）";
    read_illegal(made) = "{made} [illegal]", "{made}【不合法】";
    read_fault() = "[cannot be played]", "【无法执行】";
    skipped(why) = "skipped: {why}", "略过：{why}";
    skip_no_move() = "no move", "没有移动";
    skip_title() = "a title or an outline", "标题或提纲";
    skip_other_words() = "a move that is only spoken of", "只是提到了一步";
    skip_board() = "a board", "局面";
    skip_count() = "a count of the moves", "步数";
    skip_ellipsis() = "an ellipsis", "省略号";
    skip_crash() = "the report of a crash", "崩溃的报错";
    skip_thinking() = "thinking", "思考部分";
    skip_outside() = "outside the list that was read", "不在所读的列表里";
    skip_past_fault() = "after the fault", "在出错的那一步之后";
}
