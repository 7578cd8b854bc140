//! The help pages. Examples double-quote whatever PowerShell or cmd would take for itself.

use crate::words::catalogue;

catalogue! {
    welcome() =
"hanoi: the Tower of Hanoi, exact at any size

  hanoi solve 3                 print the moves for 3 disks
  hanoi explain 3               see how the recursion works
  hanoi draw 4 -o hanoi.html    make a page to step through
  hanoi play                    play it
  hanoi count 64                count the moves
  hanoi check 3 moves.txt       check your program's output
  hanoi mark hanoi.c            run your program, and find its fix

`hanoi --help` lists every command. 中文：hanoi --lang zh",
"hanoi：汉诺塔，任意盘数，精确求解

  hanoi solve 3                 列出 3 个盘的步骤
  hanoi explain 3               看懂递归的过程
  hanoi draw 4 -o hanoi.html    生成可以逐步演示的网页
  hanoi play                    动手玩
  hanoi count 64                计算步数
  hanoi check 3 moves.txt       检查你的程序的输出
  hanoi mark hanoi.c            运行你的程序，并找出改法

hanoi --help 列出全部命令。English: hanoi --lang en";

    heading_usage() = "Usage:", "用法:";
    heading_commands() = "Commands", "命令";
    heading_arguments() = "Arguments", "参数";
    heading_options() = "Options", "选项";
    heading_puzzle() = "The puzzle", "题目";
    heading_global() = "Global options", "全局选项";

    about_hanoi() = "The Tower of Hanoi, exact at any size", "汉诺塔，任意盘数，精确求解";
    about_solve() = "Print the moves", "列出每一步";
    about_count() = "Count the moves of a best solution", "计算最优解法的步数";
    about_move() = "Print move K, without the moves before it", "直接求第 K 步";
    about_state() = "Print the position after K moves", "求 K 步之后的局面";
    about_locate() = "Find the step at which the solution reaches a position", "求某个局面出现在第几步";
    about_explain() = "Show how the recursion works", "讲解递归的过程";
    about_draw() = "Draw an animation, a still, a handout or an interactive page", "生成动画、图片、讲义或交互网页";
    about_play() = "Play the puzzle", "玩汉诺塔";
    about_check() = "Judge a list of moves; --format, --header, --footer or --end make it strict", "检查移动步骤；指定 --format、--header、--footer 或 --end 则严格比对";
    about_grade() = "Judge the answers in a file of JSON Lines, JSON or CSV", "给 JSON Lines、JSON 或 CSV 文件里的回答评分";
    about_explore() = "Count the positions at each distance from a tower", "从整座塔出发，按步数统计能到达的局面";
    about_completions() = "Print a completion script for a shell", "输出命令行补全脚本";
    about_man() = "Write the man pages to a folder", "把 man 手册写入目录";
    about_help() = "Print the help of a command", "显示某个命令的帮助";

    help_help() = "Print help", "显示帮助";
    help_version() = "Print the version", "显示版本";
    help_lang() = "Language of text for people (default: the locale's)", "提示文字的语言（默认跟随系统）";
    help_threads() = "Threads for search and grading (default: one per core)", "搜索和评分的线程数（默认每核一个）";
    help_memory() = "Memory for a search, such as 4G (default: half of what is available)", "搜索可用的内存，如 4G（默认为可用内存的一半）";

    help_pegs() = "Number of pegs (default: 3)", "柱数（默认 3）";
    help_names() = "Names of the pegs, left to right (default: A,B,C)", "从左到右的柱名（默认 A,B,C）";
    help_from() = "Where the tower starts (default: the first peg)", "塔的起点（默认第一根柱）";
    help_to() = "A peg, a position, any, or other (default: the last peg)", "目标：一根柱、一个局面、any（任意柱）或 other（起点以外的柱），默认最后一根柱";
    help_rules() = "classic, adjacent, cyclic, star, or the allowed moves: AB,BC,CA", "classic 经典、adjacent 相邻、cyclic 循环、star 星形，或 AB,BC,CA 这样的移动列表";
    help_costs() = "Cost of each move on three pegs, a row per source: 0,2,2/1,0,100/1,2,0", "三根柱时每种移动的代价，每根起点柱一行：0,2,2/1,0,100/1,2,0";
    help_copies() = "Equal disks: 2 of every size, or 2,3,1 of each; START is the number of sizes", "同样大的盘：每种 2 个，或从小到大各 2,3,1 个；START 是大小的种数";
    help_keep_order() = "Equal disks must end in the order in which they began", "同样大的盘最后须保持原来的顺序";

    help_start() = "A number of disks, or a position: 3/2,1/ or BBA or file:PATH or -", "盘数或局面：3/2,1/、BBA、file:路径 或 -";
    help_start_or_stdin() = "A number of disks, or a position: 3/2,1/ or BBA or file:PATH (default: standard input)", "盘数或局面：3/2,1/、BBA 或 file:路径（默认读标准输入）";
    help_starts() = "Numbers of disks or positions, each answered in a line (default: standard input)", "盘数或局面，可以有多个，各答一行（默认读标准输入）";
    help_play_start() = "A number of disks, or a position (default: 4)", "盘数或局面（默认 4）";
    help_position() = "The position to find: 3/2,1/ or BBA or file:PATH or -", "要查找的局面：3/2,1/、BBA、file:路径 或 -";
    help_steps() = "Steps, from 1: 60, \"2^63\" or last (default: standard input)", "步号，从 1 起：60、\"2^63\" 或 last（默认读标准输入）";
    help_moves_made() = "The number of moves made: 0 is the start, last the goal", "已走的步数：0 是起始局面，last 是最终局面";
    help_format() =
        "arrow, numbered, sentence, zh, zh-table, pairs, json, jsonl, csv, pddl, states, or a template with {{step}}, {{disk}}, {{from}}, {{to}}, {{onto}}",
        "arrow、numbered、sentence、zh、zh-table、pairs、json、jsonl、csv、pddl、states，或含 {{step}}、{{disk}}、{{from}}、{{to}}、{{onto}} 的模板";
    help_end() = "What follows each move (default: a newline)", "每一步之后的文字（默认换行）";
    help_header() = "A line before the moves; {{count}} is their number", "步骤之前的一行，{{count}} 表示总步数";
    help_footer() = "A line after the moves; {{count}} is their number", "步骤之后的一行，{{count}} 表示总步数";
    help_range() = "Only these steps, from 1, both ends included; either may be left out", "只输出第 A 步到第 B 步（含两端，从 1 数起），A、B 都可省略";
    help_output() = "Write to this file, which is replaced only on success", "写入文件；只有成功才会替换原文件";
    help_mod() = "Give the remainder modulo M, such as 1e9+7", "给出除以 M 的余数，如 1e9+7";
    help_by_disk() = "Count the moves of each disk", "分别统计每个盘的步数";
    help_by_pair() = "Count the moves from each peg to each other", "分别统计每两根柱之间各方向的步数";
    help_search() = "Count by search, never by formula", "用搜索而不用公式";
    help_json() = "Print JSON", "输出 JSON";
    help_depth() = "Unfold the calls to this depth (default: what fits a screen or two)", "把调用树展开到这个深度（默认约一两屏）";
    help_explain_at() = "Show the call stack at move K, or with --method loop how K gives that move", "显示第 K 步时的调用栈；与 --method loop 同用，则说明怎样由 K 算出这一步";
    help_code() = "The language of the program shown (default: c)", "示例程序的语言（默认 c）";
    help_method() = "loop: the solution without recursion (default: recursion)", "loop 讲解不用递归的解法（默认 recursion，即递归）";
    help_topic() = "A folded part of the lesson: counter, overflow or rounds", "单独讲一个专题：counter 计数器、overflow 溢出、rounds 逐轮到位";
    help_view() = "A slide in .svg or .png: the recursion tree, the call stack or the plan", "画一张 .svg 或 .png 课件图：tree 递归树、stack 调用栈、plan 解题思路";
    help_tokens() = "With --format: any run of white space matches any other, as in most judges", "与 --format 同用：不区分空格、制表符、换行及其个数，与多数评测系统一致";
    help_sheet() = "Lay out every step on one .svg or .png, for a handout", "把每一步排在同一张 .svg 或 .png 上，便于印成讲义";
    help_picture() = "The file to write: .svg, .gif, .png or .html", "要写入的文件：.svg、.gif、.png 或 .html";
    help_draw_at() = "Show the position after K moves: a still, or where the page opens", "显示 K 步之后的局面：静止图，或网页打开时的位置";
    help_plain() = "A move a line, for screen readers and scripts", "一行一步的纯文本模式，适合读屏软件和脚本";
    help_shuffle() = "Start from a random position", "从随机局面开始";
    help_seed() = "Shuffle the same way each time", "随机种子，相同的种子得到相同的局面";
    help_moves_file() = "The moves, in any common layout; several files or a folder get a line each (default: standard input)", "移动步骤，常见写法均可；给出多个文件或一个文件夹，则每份一行（默认读标准输入）";
    help_csv() = "Print a line for each file, for a spreadsheet", "输出 CSV 表格，每个文件一行，可用 Excel 打开";
    help_answer_only() = "Count only the last <answer> block, and every move in it", "只看最后一个 <answer> 块，其中每一步都算数";
    help_one_move() = "The answer is the last move that the text makes", "答案只是文中走的最后一步";
    help_all_lists() = "Also judge every other list, in the thinking too", "同时评判文中其他各个列表，包括思考部分里的";
    help_disks_from() = "What the text calls its first disk; by default that is inferred", "文中的盘号从几开始；默认自动判断";
    help_annotate() = "Print the text, with what was read in each line", "逐行列出原文，以及每行读出了什么";
    help_largest_first() = "The text calls the largest disk 1", "文中的 1 号盘是最大的盘";
    help_extract() = "Find the answer in prose, such as a language model's", "从整段文字（如语言模型的回答）中找出答案";
    help_optimal() = "Fail a solution that is longer than the best", "不是最优解法就算不通过";
    help_rows_file() = "Files or folders of rows with \"response\", and \"disks\" or \"start\"; may be gzipped (default: standard input)", "文件或文件夹，每行含 \"response\"，以及 \"disks\" 或 \"start\"；可以是 gzip 压缩文件（默认读标准输入）";
    help_grade_disks() = "The number of disks for rows that do not say", "数据行未给出时使用的盘数";
    help_all_turns() = "Judge the moves of all the assistant's messages, in order", "按顺序评判助手所有消息里的步骤";
    help_retries() = "With --all-turns: refuse a turn with an illegal move, and forgive N such turns", "配合 --all-turns：含非法步骤的一轮整轮作废，最多宽恕 N 轮";
    help_response() = "The field that holds the answer, or a path such as a.b.c (default: response)", "回答所在的字段，或 a.b.c 这样的路径（默认 response）";
    help_explore_disks() = "The number of disks", "盘数";
    help_shell() = "bash, zsh, fish, powershell or elvish", "bash、zsh、fish、powershell 或 elvish";
    help_man_folder() = "The folder, which is made if need be", "目录，不存在则创建";
    help_command() = "The command", "命令名";

    examples_hanoi() =
"Examples:
  hanoi solve 3
  hanoi count 64 --pegs 4
  hanoi solve --help

Exit status: 0 done or yes, 1 no, 2 a bad request.",
"示例:
  hanoi solve 3
  hanoi count 64 --pegs 4
  hanoi solve --help

退出码：0 表示完成或“是”，1 表示“否”，2 表示命令有误。";
    examples_solve() =
"Examples:
  hanoi solve 3 --format sentence
  hanoi solve 20 --format pairs --header \"{{count}}\" -o moves.txt
  hanoi solve 64 --range \"2^63..2^63+9\"
  hanoi solve \"3//2,1\" --to \"2,1//3\"",
"示例:
  hanoi solve 3 --format zh
  hanoi solve 20 --format pairs --header \"{{count}}\" -o moves.txt
  hanoi solve 64 --range \"2^63..2^63+9\"
  hanoi solve \"3//2,1\" --to \"2,1//3\"";
    examples_count() =
"Examples:
  hanoi count 3 10 64
  hanoi count 1e18 --mod 1e9+7
  hanoi count 12 --pegs 4 --rules adjacent

On five or more pegs a tower's count is the best known, unless --search proves it.",
"示例:
  hanoi count 3 10 64
  hanoi count 1e18 --mod 1e9+7
  hanoi count 12 --pegs 4 --rules adjacent

五根柱及以上时，整座塔的步数只是已知的最好结果，除非用 --search 加以证明。";
    examples_move() = "Examples:\n  hanoi move 9 60\n  hanoi move 64 \"2^63\" last --format sentence", "示例:\n  hanoi move 9 60\n  hanoi move 64 \"2^63\" last --format zh";
    examples_state() = "Examples:\n  hanoi state 9 60\n  hanoi state 64 1e18 --json", "示例:\n  hanoi state 9 60\n  hanoi state 64 1e18 --json";
    examples_locate() = "Examples:\n  hanoi locate 3 \"3/2,1/\"\n  hanoi locate 4 BBBA --json", "示例:\n  hanoi locate 3 \"3/2,1/\"\n  hanoi locate 4 BBBA --json";
    examples_explain() =
        "Examples:\n  hanoi explain 3 --code python\n  hanoi explain 3 --method loop\n  hanoi explain 64 --at 1e18\n  hanoi explain 10 --pegs 4",
        "示例:\n  hanoi explain 3 --code python\n  hanoi explain 3 --method loop\n  hanoi explain 64 --at 1e18\n  hanoi explain 10 --pegs 4";
    examples_draw() =
        "Examples:\n  hanoi draw 4 -o hanoi.html\n  hanoi draw 5 -o slide.gif\n  hanoi draw 3 --view tree -o tree.png\n  hanoi draw 3 --sheet -o handout.png\n  hanoi draw 64 --at \"2^63\" -o halfway.svg",
        "示例:\n  hanoi draw 4 -o hanoi.html\n  hanoi draw 5 -o slide.gif\n  hanoi draw 3 --view tree -o tree.png\n  hanoi draw 3 --sheet -o handout.png\n  hanoi draw 64 --at \"2^63\" -o halfway.svg";
    examples_play() = "Examples:\n  hanoi play\n  hanoi play 6 --pegs 4\n  hanoi play 5 --shuffle --seed 7", "示例:\n  hanoi play\n  hanoi play 6 --pegs 4\n  hanoi play 5 --shuffle --seed 7";
    examples_check() =
"Examples:
  echo 5 | python hanoi.py | hanoi check 5
  hanoi check 5 output.txt --optimal --format pairs --header \"{{count}}\"
  hanoi check 3 homework --csv
  hanoi check 8 answer.md --extract --json",
"示例:
  echo 5 | python hanoi.py | hanoi check 5
  hanoi check 5 output.txt --optimal --format pairs --header \"{{count}}\"
  hanoi check 3 homework --csv
  hanoi check 8 answer.md --extract --json";
    examples_grade() =
        "Examples:\n  hanoi grade answers.jsonl\n  hanoi grade answers.jsonl --disks 8 --names \"0,1,2\"",
        "示例:\n  hanoi grade answers.jsonl\n  hanoi grade answers.jsonl --disks 8 --names \"0,1,2\"";
    examples_explore() = "Examples:\n  hanoi explore 3\n  hanoi explore 15 --pegs 4", "示例:\n  hanoi explore 3\n  hanoi explore 15 --pegs 4";
    examples_completions() =
        "Examples:\n  source <(hanoi completions bash)\n  hanoi completions powershell | Out-String | Invoke-Expression",
        "示例:\n  source <(hanoi completions bash)\n  hanoi completions powershell | Out-String | Invoke-Expression";
    examples_man() = "Examples:\n  hanoi man ~/.local/share/man/man1", "示例:\n  hanoi man ~/.local/share/man/man1";
    examples_help() = "Examples:\n  hanoi help solve", "示例:\n  hanoi help solve";
}
