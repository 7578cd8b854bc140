//! Errors that only the command can meet. Each names the cause and, where there is one, the fix.

use std::io::{self, ErrorKind};

use crate::words::{Lang, catalogue};

impl Lang {
    /// Why the system refused, in its own words if the reason is a rare one.
    pub(in crate::cli) fn cause(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => self.not_found(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => self.permission_denied(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.disk_full(),
            ErrorKind::FileTooLarge => self.file_too_large(),
            ErrorKind::NotADirectory => self.not_found(),
            ErrorKind::IsADirectory => self.is_a_folder(),
            _ => error.to_string(),
        }
    }
}

catalogue! {
    not_with_copies(command) =
        "`hanoi {command}` does not work with equal disks. Leave out --copies and --keep-order.",
        "hanoi {command} 不支持同样大的盘。请去掉 --copies 和 --keep-order。";
    error_label() = "error: ", "错误：";

    unknown_command(name) = "there is no command {name}", "没有 {name} 这个命令";
    start_without_command(start) =
        "a command must come first. To see the moves: hanoi solve {start}",
        "请先写命令。要查看步骤，请运行：hanoi solve {start}";
    unknown_argument(argument) = "unexpected argument {argument}", "无法识别参数 {argument}";
    missing_argument(arguments) = "missing {arguments}", "缺少 {arguments}";
    conflicting_arguments(one, other) = "{one} cannot be used with {other}", "{one} 不能与 {other} 同时使用";
    missing_value(argument) = "{argument} needs a value", "{argument} 需要一个值";
    takes_no_value(argument) = "{argument} takes no value", "{argument} 不需要值";
    bad_value(value, argument, expected) = "{value} does not suit {argument}: {expected}", "{argument} 不能是 {value}：{expected}";
    expected_one_of(values) = "use one of {values}", "可选的值有 {values}";
    expected_number(least, most) = "use a whole number from {least} to {most}", "请用 {least} 到 {most} 之间的整数";
    expected_size() = "use a size such as 512M or 4G", "请写成 512M、4G 这样的大小";
    argument_not_unicode() = "an argument is not valid UTF-8", "有参数不是有效的 UTF-8 文本";
    bad_arguments() = "the arguments cannot be understood", "无法理解这些参数";
    did_you_mean(what) = "Did you mean {what}?", "你是想输入 {what} 吗？";
    see_help() = "Add --help to see the usage and examples.", "加上 --help 可以查看用法和示例。";

    several_starts(numbers) =
        "START is one number of disks, and this holds {numbers} numbers. Give each case by itself; only `hanoi count` answers many, from standard input.",
        "START 只能是一个盘数，这里却有 {numbers} 个数。请每组数据单独运行；只有 hanoi count 能从标准输入读入多组。";
    tokens_need_format() =
        "--tokens loosens a stated format. Add --format, or leave out --tokens to read any common layout.",
        "--tokens 用来放宽指定的格式。请加上 --format；或去掉 --tokens，按常见写法自动识别。";
    loop_has_no_depth() = "--method loop makes no calls to unfold. Leave out --depth.", "--method loop 没有递归调用可以展开。请去掉 --depth。";
    view_needs_still() = "--view makes an .svg or a .png.", "--view 只能生成 .svg 或 .png。";
    plan_has_no_step() = "--view plan shows the whole solution. Leave out --at.", "--view plan 画的是整个解法，请去掉 --at。";
    locate_needs_position() =
        "locate looks for a position, such as 3/2,1/ or BBA, not a number. For the position at a step, use `hanoi state`.",
        "locate 查找的是局面（如 3/2,1/ 或 BBA），不是数字。要看某一步的局面，请用 hanoi state。";
    file_before_start(name) =
        "{name} is a file, and the number of disks comes first: hanoi check 3 {name}",
        "{name} 是一个文件，而盘数要写在前面：hanoi check 3 {name}";
    explore_needs_tower() = "explore starts from a tower. Give a number of disks.", "explore 从整座塔出发，请给出盘数。";
    no_threads() = "the system gives no threads. Try a smaller --threads.", "系统无法创建线程。请调低 --threads。";
    shortest_not_known() =
        "the list solves the puzzle, but the least length is too large a search, so --optimal cannot be decided. Try more --memory.",
        "这些步骤解出了题目，但最少步数所需的搜索过大，无法判定 --optimal。可以试试调高 --memory。";
    no_files() = "the folder holds no files to check. Hidden files are left out.", "文件夹里没有可检查的文件（隐藏文件不算）。";
    files_not_judged(files) = "some files could not be judged ({files}).", "有 {files} 个文件无法判定。";
    rows_not_graded(rows) = "some rows could not be graded ({rows}); each has a \"grade_error\".", "有 {rows} 行无法评分，原因见各行的 \"grade_error\"。";
    cannot_shuffle() = "no shuffled position can reach the goal under these rules. Leave out --shuffle.", "在这些规则下，找不到能到达目标的随机局面。请去掉 --shuffle。";

    cannot_read(name, cause) = "cannot read {name}: {cause}", "无法读取{name}：{cause}";
    cannot_write(name, cause) = "cannot write to {name}: {cause}", "无法写入{name}：{cause}";
    stdin_twice() = "standard input can supply only one thing. Give the other as an argument or as file:PATH.", "标准输入只能提供一项内容。另一项请写在参数里，或用 file:路径。";
    interrupted(name) = "stopped; {name} is as it was.", "已中止，{name} 保持原样。";
    does_not_fit(size, room) =
        "the output takes at least {size}, and there is room for {room}. Nothing was written.\nWrite a part with --range, or pipe the moves to their reader.",
        "输出至少有 {size}，可用空间只有 {room}，因此没有写入。\n可以用 --range 只写一部分，或用管道直接交给读取的程序。";
    too_many_for_terminal(moves) =
        "{moves} moves are too many for a terminal, whose limit is a million.\nSee some with --range 1..100, pipe them (| more), or save them with -o FILE.",
        "共 {moves} 步，超过了终端一百万步的上限。\n可以用 --range 1..100 看一部分，用管道（| more）翻看，或用 -o 文件名 保存。";
    tree_too_tall() =
        "at this depth the tree has over a million lines, too many for a terminal. Use a smaller --depth, --at K, or a pipe.",
        "这个深度下调用树超过一百万行，终端放不下。请调低 --depth，或改用 --at K、管道。";

    unknown_picture(name) =
        "{name} must end in .svg or .gif (an animation), .png (a still) or .html (an interactive page).",
        "{name} 必须以 .svg 或 .gif（动画）、.png（图片）或 .html（交互网页）结尾。";
    png_with_range() = "a .png cannot move. Add --sheet to lay out the range, or write a .gif.", ".png 不能播放动画。可以加上 --sheet 把各步排在一张图上，或改用 .gif。";
    sheet_needs_still() = "--sheet makes an .svg or a .png.", "--sheet 只能生成 .svg 或 .png。";
    still_with_range() = "a picture is either a still (--at) or an animation (--range). Leave one out.", "--at 画静止的局面，--range 画动画，请去掉其中一个。";
    at_outside_range() = "--at must lie within --range.", "--at 必须在 --range 之内。";

    standard_input() = "standard input", "标准输入";
    standard_output() = "standard output", "标准输出";
    not_found() = "no such file or folder", "文件或目录不存在";
    permission_denied() = "permission denied", "没有权限";
    disk_full() = "the disk is full", "磁盘已满";
    file_too_large() = "the file would pass the size that `ulimit -f` or the disk allows", "文件会超过 ulimit -f 或磁盘允许的大小";
    is_a_folder() = "it is a folder", "这是一个目录";

    too_many_to_draw(moves, most) =
        "{moves} moves are too many for this kind of picture, whose limit is {most}.",
        "共 {moves} 步，超过了这种图 {most} 步的上限。",
        advice "\nDraw a part with --range 1..100, or one position with --at K.", "\n可以用 --range 1..100 画一部分，或用 --at K 画一个局面。";
    empty_range(last) = "the range holds no move: the last step is {last}.", "这个范围里没有移动：最后一步是第 {last} 步。";
}
