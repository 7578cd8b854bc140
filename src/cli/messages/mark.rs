//! What `mark` says about files and about the system's compilers, and its help.

use crate::words::catalogue;

catalogue! {
    awaiting_program() = "a program", "程序";
    work_not_judged(open, all) = "{open} of {all} could not be judged.", "{all} 份中有 {open} 份未能判定。";
    tool_is_missing(tool) = "It needs {tool}, which was not found. Install it, or add it to PATH.", "需要 {tool}，但没有找到。请先安装，或把它加入 PATH。";
    system_cannot_run(tool, why) = "It could not be run with {tool}: {why}.", "无法用 {tool} 运行：{why}。";
    no_landlock() = "This kernel has no Landlock, so the programs can reach all that you can.", "此内核不支持 Landlock，这些程序能访问你能访问的一切。";

    about_mark() = "Run students' programs in C, C++, Java or Python, judge them and find their fixes", "批改 C、C++、Java 或 Python 程序：运行、判定并找出改法";
    help_programs() = "Programs, folders of them, or .zip files (default: standard input)", "程序文件、文件夹或 .zip 压缩包（默认读标准输入）";
    help_mark_disks() = "The sizes to try (default: 1..5)", "要试的盘数（默认 1..5）";
    help_mark_to() = "The peg where the tower must end (default: any other, but the same at every size)", "塔必须移到的柱（默认不限，但各个盘数须一致）";
    help_mark_pegs() = "The number of pegs (default: 3, or for a count 3 or 4)", "柱数（默认 3；只求步数时也可以是 4）";
    help_task() = "Whether to list the moves or give their number (default: whichever the program does)", "列出步骤还是只求步数（默认按程序的做法批改）";
    help_input() = "What the program reads, with {{disks}} and \\n (default: the number of disks)", "程序读入的内容，可用 {{disks}} 和 \\n（默认只输入盘数）";
    help_require() = "Any of recursion, total and input: it must recurse, print its total, read the number of disks", "可选 recursion、total、input：须用递归、须输出总步数、须读入盘数";
    help_mark_format() = "The exact format of a move, as for check (default: any layout)", "每一步必须采用的格式，写法同 check（默认不限）";
    help_roster() = "A CSV of the class, whose rows and columns the sheet keeps", "班级名单（CSV），成绩表会保留它的行和列";
    help_feedback() = "Write a page for each student into this folder", "为每位学生生成一个评语网页，放进这个文件夹";
    help_hints() = "Say where and why, and leave out the fix", "只说错在哪里、为什么，不给改法";
    help_compile() = "Let the system's compilers judge every program. This runs the students' code", "所有程序都由系统的编译器判定；这会真正执行学生的代码";
    help_mark_csv() = "Print a sheet for Excel or WPS", "输出可用 Excel 或 WPS 打开的成绩表";
    examples_mark() =
"Examples:
  hanoi mark hanoi.py
  hanoi mark class --csv > marks.csv
  hanoi mark class --to C --require recursion --feedback notes",
"示例:
  hanoi mark hanoi.py
  hanoi mark 作业.zip --csv > 成绩.csv
  hanoi mark 作业.zip --to C --require recursion,total --feedback 评语";
}
