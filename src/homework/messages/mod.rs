//! The words for marked programs.

mod blame;
mod class;
mod demands;
mod endings;

use super::judgement::Status;
use crate::words::{Lang, catalogue};

impl Lang {
    pub(crate) fn status_name(self, status: Status) -> String {
        match status {
            Status::Right => self.program_right(),
            Status::Wrong => self.program_wrong(),
            Status::NotRun => self.program_not_run(),
        }
    }
}

catalogue! {
    program_right() = "right", "正确";
    program_wrong() = "wrong", "有错";
    program_not_run() = "not run", "未能判定";
    homework_colon() = ": ", "：";
    with_score(score) = ", {score} out of 100", "，{score} 分";
    disks_from_to(first, last) = "{first} to {last} disks", "{first}～{last} 个盘";
    on_line(line, what) = "Line {line}: {what}", "第 {line} 行：{what}";
    on_line_of(file, line, what) = "Line {line} of {file}: {what}", "{file} 第 {line} 行：{what}";
    with_disks(disks, what) = "With {disks}: {what}", "{disks}时：{what}";
    change_to(old, new) = "Change `{old}` to `{new}`.", "请把 `{old}` 改成 `{new}`。";
    take_out(old) = "Take out `{old}`.", "请删去 `{old}`。";
    put_in(new) = "Add `{new}`.", "请加上 `{new}`。";
    once_mended(what) = "That is not all. {what}", "此外还有问题。{what}";

    right_at(sizes) = "Right for {sizes}.", "{sizes}都正确。";
    gives_count_for(pegs) = "It gives the number of moves on {pegs} pegs.", "程序求的是 {pegs} 根柱时的步数。";
    tower_ends_on(peg) = "Its tower ends on {peg}.", "塔最后移到了 {peg} 柱。";
    was_called_as(call) = "Its function was called for it, as in `{call}`.", "批改时直接调用了其中的函数，如 `{call}`。";
    declines(sizes) = "It declines {sizes}.", "程序不接受 {sizes}。";
    overflows_from(disks) = "With {disks} disks the count is too large for its numbers, and is wrong.", "到 {disks} 个盘时，步数超出了所用数值类型的范围，结果就不对了。";

    is_no_program() = "This is no program in C, C++, Java or Python. Hand in the source file itself.", "这不是 C、C++、Java 或 Python 程序。请提交源代码文件。";
    is_in_other_language(language, command) =
        "This is {language}, which is not run here. Run it yourself, and check what it prints.", "这是 {language} 程序，无法在这里运行。请自己运行，再检查它的输出。",
        advice " For 3 disks: echo 3 | {command} | hanoi check 3", "以 3 个盘为例：echo 3 | {command} | hanoi check 3";
    is_empty_program() = "The file is empty.", "文件是空的。";
    program_too_long(most) = "The program is longer than {most} KiB, which is the limit.", "程序超过了 {most} KiB 的上限。";

    it_prints(disks) = "With {disks} it prints:", "{disks}时，程序输出：";
    size_was_replaced(disks, line) = "Each size was put in the place of the {disks} on line {line}.", "第 {line} 行的盘数 {disks} 被依次换成了要试的盘数。";
    move_was_printed_by(line) = "Line {line} of the program made that move:", "这一步来自程序第 {line} 行：";
    in_these_calls() = "These calls were running, the outermost first:", "当时正在执行的调用（从外到内）：";
    called_from(call, line) = "{call}  from line {line}", "{call}  在第 {line} 行调用";
    heading_why() = "Why", "错因";
    heading_fix() = "The fix", "改法";
    fix_was_run(sizes) = "So changed, it was run and is right for {sizes}.", "改后的程序已经运行过，{sizes}都正确。";
    no_fix_found() = "No small change was found that makes it right.", "没有找到能让它变正确的小改动。";

    was_pasted(debris) = "It was read without what came along when it was pasted ({debris}); take that out before you run it.", "代码里有粘贴时带进来的内容（{debris}），已略过；自己运行之前请先删掉。";
    debris_spaces() = "no-break spaces", "不换行空格";
    debris_fences() = "lines of ```", "``` 标记";
    debris_bullets() = "a mark before each line", "每行开头的符号";
    debris_numbers() = "line numbers", "行号";

    is_never_called(name) = "`{name}` is defined, but nothing calls it.", "定义了 `{name}`，却没有任何地方调用它。";
    is_called_within(name) = "the call that should start `{name}` stands inside it, so it never runs.", "本该启动 `{name}` 的调用写在了它自己里面，永远执行不到。";
    call_is_not_reached(name) = "this call of `{name}` is never reached.", "这次对 `{name}` 的调用永远执行不到。";
    tied_to_its_size() = "It fails at the sizes that it was given here, but its arrays may be made for its own alone. Let it read the number of disks.", "换成别的盘数后程序出错，但其中的数组可能本来就只适用于写定的盘数。请改成读入盘数。";
    solves_several_towers() = "It runs the recursion more than once, and only one tower can be judged.", "程序多次启动了递归，而一次只能批改一座塔的解法。";
    output_is_unread() = "What it prints could not be read as moves.", "没能从输出里读出移动步骤。";
    declines_all() = "It prints a message, and no moves.", "程序只输出了提示，没有输出步骤。";
    prints_no_list() = "No moves were found in what it prints.", "在输出里没有找到移动步骤。";
    prints_no_count() = "It prints no number of moves.", "程序没有输出步数。";
    prints_wrong_count(listed) = "The total that it prints is not the number of its moves, which is {listed}.", "程序输出了 {listed} 步，输出的总步数却不是 {listed}。";
    line_prints_false_total(line, total, fewest) = "Line {line} prints {total}, and the number of moves is {fewest}.", "第 {line} 行输出了 {total}，而步数应是 {fewest}。";
    gives_false_total(total, fewest) = "It gives {total}, and the number of moves is {fewest}.", "程序给出的是 {total}，而步数应是 {fewest}。";
    goal_varies(peg) = "The tower ends on {peg}, which is not its goal at every size.", "塔移到了 {peg} 柱，而各个盘数的终点应当是同一根目标柱。";
    misses_goal(peg) = "The moves are a best solution, but the tower ends on {peg}, which is not the goal.", "步骤是最优的，但塔移到了 {peg} 柱，而不是要求的目标柱。";
    misses_format(line) = "The moves are right, but line {line} of the output is not in the demanded format.", "步骤正确，但输出的第 {line} 行不符合要求的格式。";

    kind_never_started() = "never started", "没有调用";
    kind_not_compiled() = "does not compile", "无法编译";
    kind_crash() = "a crash", "运行出错";
    kind_endless() = "no end", "无法结束";
    kind_demand() = "a demand is missed", "不符合要求";
    kind_numbers() = "false numbers", "数字有误";
    kind_recursion() = "the recursion", "递归有误";
    kind_unknown() = "cause not found", "原因未查明";
}
