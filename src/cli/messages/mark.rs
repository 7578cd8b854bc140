//! What `mark` says about files and about the system's compilers, and its help.

use crate::words::catalogue;

catalogue! {
    awaiting_program() = "a program", "程序";
    bad_sizes(text, most) = "--disks takes a number from 1 to {most}, or a range such as 1..5, not {text}.", "--disks 应是 1 到 {most} 的数，或 1..5 这样的范围，不能是 {text}。";
    tool_is_missing(tool) = "It needs {tool}, which was not found. Install it, or add it to PATH.", "需要 {tool}，但没有找到。请先安装，或把它加入 PATH。";
    system_cannot_run(tool, why) = "It could not be run with {tool}: {why}.", "无法用 {tool} 运行：{why}。";
    no_landlock() = "This kernel has no Landlock, so the programs can reach all that you can.", "此内核不支持 Landlock，这些程序能访问你能访问的一切。";

    about_mark() = "Run students' programs in C, C++, Java or Python, judge them and find their fixes", "批改 C、C++、Java 或 Python 程序：运行、判定并找出改法";
    help_programs() = "Programs, folders of them, or .zip files (default: standard input)", "程序文件、文件夹或 .zip 压缩包（默认读标准输入）";
    help_mark_disks() = "The sizes to try (default: 1..5)", "要试的盘数（默认 1..5）";
    help_mark_to() = "The peg where the tower must end (default: the last)", "塔的终点（默认最后一根柱）";
    help_compile() = "Hand what the built-in evaluator cannot run to the system's compilers. This runs the students' code", "内置解释器不支持的程序交给系统的编译器；这会真正执行学生的代码";
    help_mark_csv() = "Print a sheet for Excel or WPS", "输出可用 Excel 或 WPS 打开的成绩表";
    examples_mark() =
"Examples:
  hanoi mark hanoi.py
  hanoi mark class --csv > marks.csv
  hanoi mark class --disks 1..8 --json",
"示例:
  hanoi mark hanoi.py
  hanoi mark 作业.zip --csv > 成绩.csv
  hanoi mark 作业 --disks 1..8 --json";
}
