//! What the app in the browser says.

mod class;
mod guide;
mod quiz;

use std::collections::BTreeMap;

use crate::check::CheckError;
use crate::limit::Limit;
use crate::notation::ParseError;
use crate::picture::messages::Label;
use crate::search::SearchError;
use crate::solution::SolveError;
use crate::words::{Lang, Refusal, catalogue, quoted};

const LABELS: &[Label] = &[
    ("name", "Tower of Hanoi", "汉诺塔"),
    ("otherLanguage", "中文", "English"),
    ("parts", "Parts", "栏目"),
    ("part_play", "Play", "游戏"),
    ("part_learn", "Learn", "学习"),
    ("part_write", "Write", "编程"),
    ("part_check", "Check", "批改"),
    ("part_calculate", "Calculate", "计算"),
    ("part_quiz", "Quiz", "测验"),
    ("puzzle", "Puzzle", "题目"),
    ("diskCount", "Disks", "盘数"),
    ("fewerDisks", "One disk fewer", "减一个盘"),
    ("moreDisks", "Add a disk", "加一个盘"),
    ("pegCount", "Pegs", "柱数"),
    ("rules", "Rules", "规则"),
    ("rule_classic", "classic", "经典"),
    ("rule_adjacent", "adjacent", "相邻"),
    ("rule_cyclic", "cyclic", "循环"),
    ("rule_star", "star", "星形"),
    ("rule_other", "custom", "自定义"),
    ("moreOptions", "More options", "更多设置"),
    ("option_start", "Start: disks, or a position", "起始：盘数或局面"),
    ("option_to", "Goal: a peg, any, or a position", "目标：柱名、any 或局面"),
    ("option_names", "Names of the pegs", "柱名"),
    ("option_rules", "Allowed moves", "允许的移动"),
    ("option_costs", "Costs, a row for each peg", "代价（每根起点柱一行）"),
    ("example", "such as {example}", "如 {example}"),
    ("apply", "Apply", "确定"),
    ("reset", "Back to three disks", "恢复为三个盘"),
    (
        "brokenProgram",
        "This link cannot be opened as it is. Its program is cut short or damaged: ask for the whole link, or for the file.",
        "无法按这个链接打开。链接里的程序被截断或已损坏，请让对方重发完整的链接，或直接发文件。",
    ),
    ("retry", "Try again", "重试"),
    ("savePicture", "Save a picture of the board", "保存盘面图片"),
    ("copyLink", "Copy link", "复制链接"),
    ("dismiss", "Dismiss", "知道了"),
    ("working", "Working…", "正在计算……"),
    ("stop", "Stop", "停止"),
    ("stopped", "Stopped.", "已停止。"),
    (
        "crashed",
        "That took more memory than this browser gives. Try a smaller puzzle.",
        "浏览器提供的内存不够用，请换一道小一些的题。",
    ),
    ("undo", "Undo", "撤销"),
    ("redo", "Redo", "重做"),
    ("restart", "Restart", "重来"),
    ("hint", "Hint", "提示"),
    ("solve", "Solve from here", "从这里演示"),
    ("shuffle", "Shuffle", "随机开局"),
    ("typeMove", "Type a move", "输入走法"),
    ("makeMove", "Move", "移动"),
    ("oneMore", "One more disk", "再加一个盘"),
    ("again", "Play again", "再玩一次"),
    (
        "playKeys",
        "Keys: 1, 2, 3 or a peg's letter lifts and drops; {undo} undoes, {redo} redoes, {hint} hints.",
        "快捷键：1、2、3 或柱的字母拿起、放下；{undo} 撤销，{redo} 重做，{hint} 提示。",
    ),
    ("program", "Program", "程序"),
    ("codeLanguage", "Programming language", "编程语言"),
    ("table", "Table", "表格"),
    ("waysToLearn", "Ways to learn", "学习方式"),
    ("mode_plan", "Plan", "思路"),
    ("mode_steps", "Steps", "单步"),
    ("mode_lesson", "Lesson", "讲解"),
    ("toTextbook", "Back to the textbook's tower", "回到教材里的汉诺塔"),
    ("stepOrPower", "5, 2^63", "5、2^63"),
    ("yourProgram", "Your program", "你的程序"),
    ("run", "Run", "运行"),
    ("modes", "Ways to write", "编程方式"),
    ("mode_blanks", "Blanks", "填空"),
    ("mode_own", "Your own program", "自己写程序"),
    (
        "programHint",
        "Type, paste or drop a whole program in C, C++, Java or Python.",
        "在这里输入、粘贴或拖入完整的 C、C++、Java 或 Python 程序。",
    ),
    ("useTextbook", "Textbook's", "教材示例"),
    ("openFile", "Open file", "打开文件"),
    ("oneProgram", "Write takes one program. For many, use Check.", "“编程”一次只能打开一个程序。多个文件请用“批改”。"),
    ("printed", "Output", "程序输出"),
    ("nothingPrinted", "Nothing yet.", "还没有输出。"),
    ("trustCalls", "Each call as one jump", "把调用看成一步"),
    ("helpWhere", "Where is the mistake?", "错在哪里？"),
    ("helpWhy", "Why?", "为什么？"),
    ("helpHow", "Show the fix", "看改法"),
    ("applyFix", "Apply the fix", "照此修改"),
    ("output", "A program, or its output", "程序，或程序的输出"),
    (
        "outputHint",
        "Paste moves or source code here, or drop a file anywhere on this page.",
        "把步骤或源代码粘贴到这里，也可以把文件拖到页面上。",
    ),
    ("checkIt", "Check it", "开始批改"),
    ("chooseFiles", "Choose files", "选择文件"),
    ("chooseFolder", "Choose a folder", "选择文件夹"),
    ("stepThrough", "Step through it", "单步运行"),
    (
        "sizeWasTaken",
        "Disks: {disks}, taken from the text. To judge it for another size, set Disks above.",
        "盘数 {disks} 是从文本推断的。要按别的盘数批改，请在上方设置盘数。",
    ),
    ("usualTower", "Back to the usual tower", "恢复为通常的题目"),
    ("restoreTyped", "Bring back what you last typed", "找回上次输入的程序"),
    ("takeSize", "Take the size from the text", "从文本推断盘数"),
    ("statedFormat", "The layout of a move, if it must be exact", "每一步的格式（要求严格一致时填写）"),
    ("isAnswerOnly", "Read only its <answer> block", "只读取 <answer> 块"),
    ("isProse", "Find the answer in prose", "从大段文字中找出答案"),
    ("isLargestFirst", "Disk 1 is the largest", "1 号盘是最大的盘"),
    ("pasted", "Pasted text", "粘贴的文本"),
    (
        "tooLarge",
        "This is over the limit of {most} MiB for one file. The command hanoi takes larger ones.",
        "单个文件不能超过 {most} MiB。更大的可以用命令 hanoi 批改。",
    ),
    (
        "tooManyFiles",
        "A class holds at most {most} files here. Mark it in batches, or with the command hanoi.",
        "这里一个班最多 {most} 个文件。请分批批改，或使用命令 hanoi。",
    ),
    ("unreadable", "This file cannot be read. Choose it again.", "无法读取这个文件，请重新选择。"),
    ("verdict", "Verdict", "批改结果"),
    (
        "checkIdle",
        "The verdict appears here, with a replay up to the first wrong move.",
        "批改结果会显示在这里，还可以回放到出错的那一步。",
    ),
    ("count", "The count", "总步数"),
    ("modulus", "Modulo M", "对 M 取余"),
    ("seek", "Move K, and the position after it", "第 K 步及此后的局面"),
    ("stepK", "K", "K"),
    ("calculate", "Calculate", "计算"),
    ("list", "The list of moves", "步骤列表"),
    ("format", "Format", "格式"),
    ("range", "Steps", "范围"),
    ("copy", "Copy", "复制"),
    ("copied", "Copied.", "已复制。"),
    ("notCopied", "The browser did not allow copying. Save it instead.", "浏览器不允许复制，请改用保存。"),
    ("copyByHand", "The browser did not allow copying. Copy it from here:", "浏览器不允许复制，请从这里手动复制："),
    ("save", "Save", "保存"),
    ("seed", "Quiz number", "试卷编号"),
    ("newQuiz", "New questions", "换一套题"),
    ("retake", "Take it again", "再做一遍"),
    ("print", "Print with a key", "打印（附答案）"),
    ("question", "Question {number}", "第 {number} 题"),
    ("yourAnswer", "Your answer", "你的答案"),
    ("submit", "Submit", "提交"),
    ("quizScore", "{right} of {all} right at the first try", "第一次就答对 {right} 题，共 {all} 题"),
    ("quizRight", "Right!", "答对了！"),
    ("quizRightLate", "Right, but only the first try scores.", "答对了，不过只有第一次作答计分。"),
    ("quizWrong", "Not quite.", "不对。"),
    ("quizAnswer", "The answer: {answer}.", "正确答案：{answer}。"),
    (
        "quizWhyLater",
        "The explanation comes when you have tried questions 1 to {last}.",
        "答完第 1～{last} 题后显示解析。",
    ),
    ("pupil", "Name:", "姓名："),
    ("key", "Key", "参考答案"),
];

impl Lang {
    pub fn app_words(self) -> BTreeMap<&'static str, String> {
        let own = [LABELS, class::LABELS, guide::LABELS].into_iter().flat_map(|labels| self.labels(labels));
        self.page_words().into_iter().chain(own).collect()
    }

    /// A refusal as a sentence. Where the command advises a flag, this names the app's own controls.
    pub fn refusal_in_app(self, refusal: &Refusal) -> String {
        let words = match refusal {
            Refusal::Parse(ParseError::Position { text }) => self.app_bad_start(quoted(text)),
            Refusal::Parse(ParseError::Number { text }) => self.app_bad_number(quoted(text)),
            Refusal::Parse(ParseError::NameCount { names, pegs }) => self.app_name_count(names, pegs),
            Refusal::Parse(ParseError::FromWithPosition) => self.app_source_with_position(),
            Refusal::Parse(ParseError::Field { text }) => self.app_bad_field(quoted(text)),
            Refusal::Parse(ParseError::Limit(Limit::CountBits))
            | Refusal::Check(CheckError::Solve(SolveError::Limit(Limit::CountBits))) => self.app_count_too_large(),
            Refusal::Check(CheckError::Solve(SolveError::ZeroModulus)) => self.app_zero_modulus(),
            Refusal::Check(CheckError::Solve(SolveError::Search(
                SearchError::TooLarge { .. } | SearchError::OutOfMemory { .. },
            ))) => self.two_sentences(refusal.describe(self).words, self.app_use_fewer_disks()),
            _ => refusal.describe(self).words,
        };
        let mut letters = words.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }
}

catalogue! {
    broken_link(why) = "This link cannot be opened as it is. {why}", "无法按这个链接打开。{why}";
    link_bad_value(key, value) = "The value of \"{key}\" cannot be {value}.", "参数 {key} 的值不能是 {value}。";
    value_too_long(most) = "A value is over the limit of {most} bytes.", "输入的内容超过了 {most} 字节的上限。";
    board_too_large(disks, pegs) =
        "A board shows at most {disks} disks and {pegs} pegs. Choose fewer, or use Calculate, which takes far more.",
        "盘面最多显示 {disks} 个盘、{pegs} 根柱。请减少一些，或改用“计算”，那里可以算得更多。";
    app_bad_start(text) =
        "{text} is neither a whole number of disks nor a position. Write a number (8), or the stacks from bottom to top (3/2,1/).",
        "{text} 既不是盘数，也不是局面。请写盘数（如 8），或自下而上写出各柱（如 3/2,1/）。";
    app_name_count(names, pegs) = "There are {pegs} pegs, but {names} names. Give each peg one name.", "有 {pegs} 根柱，柱名却有 {names} 个。请给每根柱起一个名字。";
    app_source_with_position() = "A position already says where the disks are. Leave out \"from\".", "局面已经说明了盘的位置，请去掉参数 from。";
    app_bad_field(text) = "{text} is not a field. A format has step, disk, from and to, each in braces.", "格式里不能用 {text}。可用的有 step、disk、from、to，写在花括号里。";
    app_count_too_large() = "The count is too long to write out. Give M to get its remainder.", "步数太大，无法完整写出。可以填写 M，求它的余数。";
    app_zero_modulus() = "M must be at least 1.", "M 至少是 1。";
    app_use_fewer_disks() = "Use fewer disks.", "请减少盘数。";
    app_bad_number(text) = "{text} is not a whole number. Write it like 8, 1000 or 2^63.", "{text} 不是整数。请写成 8、1000 或 2^63 这样的形式。";
    peg_is_in_use(peg) =
        "The position has disks on {peg}, so that peg must stay. Set Disks first, to begin from a tower.",
        "局面里 {peg} 柱上还有盘，不能去掉这根柱。可以先设置盘数，改为从一座塔开始。";

    offer_disks(disks) = "Try {disks}", "改用 {disks}";
    offer_ends(from, to) = "The tower goes from {from} to {to}", "改为从 {from} 柱移到 {to} 柱";
    offer_start(peg) = "The tower starts on {peg}", "把起点改为 {peg} 柱";
    offer_goal(peg) = "The goal is {peg}", "把终点改为 {peg} 柱";
    offer_names(names) = "From left to right, the pegs are {names}", "柱名从左到右是 {names}";
    offer_naming() = "Name the pegs…", "填写柱名……";
    offer_format() = "State the layout…", "指明格式……";
    offer_largest_first() = "Disk 1 is the largest", "1 号盘是最大的盘";
    offer_prose() = "Take the last solution", "只取最后一份解答";
    offer_answer_only() = "Read only the <answer> block", "只读取 <answer> 块";
    offer_check() = "Run it yourself, and paste its output into Check", "自己运行后，把输出粘贴到“批改”里";
    judged_as_tower(from, to, pegs) = "The tower must go from {from} to {to}, on {pegs} pegs.", "批改标准：{pegs} 根柱，把塔从 {from} 柱移到 {to} 柱。";
    judged_from(position) = "The moves must begin at this position, and not at a tower: {position}", "批改标准：不是从一座塔开始，而是从这个局面开始：{position}";
    programs_are_classic() = "Programs are still marked for a tower on three pegs, under the classic rules.", "程序仍按三根柱、经典规则下的一座塔批改。";
    how_many_disks() = "For how many disks is this list? The text does not tell.", "这是几个盘的步骤？从文本里看不出来。";

    how_to_drag() = "Drag a disk, or tap one peg and then another. A disk may never lie on a smaller one.", "拖动圆盘，或先后点两根柱。大盘不能压在小盘上。";
    how_to_type(from, to) = "Type the two pegs of one move, such as {from} {to}.", "请输入一步的起点和终点，如 {from} {to}。";
    moved(what) = "Moved {what}.", "已把 {what}。";
    solved_with_help(moves) = "Solved in {moves}, with help. Now try it alone!", "演示完毕，共 {moves}。自己再试一次吧！";
    game_too_long(most) = "A game holds at most {most} moves. Learn reaches any step.", "一局最多走 {most} 步。在“学习”里可以查看任意一步。";
    no_shuffle() = "No shuffled position can reach the goal under these rules.", "在这种规则下，找不到能到达目标的随机局面。";
    score_moves() = "Moves", "已走";
    score_cost() = "Cost", "代价";
    score_least() = "Least", "最少";
    score_least_cost() = "Least cost", "最小代价";
    score_known() = "Best known", "已知最好";
    score_left() = "To go", "还需";

    program_meets_base(disks) = "n is {disks}: this is the base case", "n = {disks}，到了递归出口";
    program_passes_base(disks) = "n is {disks}: not the base case", "n = {disks}，还没到递归出口";
    program_first_call() = "Next comes the first call", "准备第一次递归调用";
    program_second_call() = "Next comes the second call", "准备第二次递归调用";
    program_resumes(call) = "Back in {call}", "回到 {call}";
    program_ends() = "The program has ended", "程序结束";
    program_tries(from, to) = "The program prints {from}->{to}", "程序输出 {from}->{to}";
    program_breaks_rule(step, why) = "Move {step} breaks a rule. {why}", "第 {step} 步不合法：{why}";
    program_never_stops() = "The calls never meet the base case, so the stack would overflow.", "始终到不了递归出口，会导致栈溢出。";
    program_misses_goal() = "The program ends, but the tower is not on its target.", "程序结束了，塔却没有移到终点柱。";
    look_again(parts) = "Look again at: {parts}.", "请再检查：{parts}。";
    part_base_case() = "the base case", "递归出口";
    part_first_call() = "the first call", "第一次递归调用";
    part_second_call() = "the second call", "第二次递归调用";
    blank_stop() = "The n at which the recursion stops", "递归出口处 n 的值";
    blank_base() = "What the base case does", "在递归出口做什么";
    blank_argument(part, number) = "Argument {number} of {part}", "{part}的第 {number} 个参数";
    base_moves(from, to) = "print {from} -> {to}", "输出 {from} -> {to}";
    base_rests() = "do nothing", "什么也不做";
    blanks_are_left() = "Fill in every blank, then run the program.", "请填完所有的空，再运行程序。";
    exercise_differs(disks, most) =
        "This exercise uses {disks} on three pegs, under the classic rules. It takes 1 to {most} disks.",
        "本练习使用三根柱、{disks}和经典规则，盘数可取 1～{most}。";
    exercise_takes(most) = "Write takes 1 to {most} disks. Learn takes far more.", "“编程”的盘数可取 1～{most}，更多的盘请用“学习”。";
    moves_made(moves) = "Moves made: {moves}", "已走 {moves} 步";

    to_be_recognised() = "Any language", "自动识别";
    recognised_as(language) = "{language} (recognised)", "{language}（自动识别）";
    program_is_awaited() = "Write a program, then run it.", "请先写程序，再运行。";
    size_is_replaced(own, line, disks) = "It is run with {disks} in the place of the {own} on line {line}.", "运行时，第 {line} 行的盘数 {own} 换成了 {disks}。";
    size_is_typed(disks) = "Its input is {disks}, the number of disks.", "程序读入的是盘数 {disks}。";
    line_runs(line) = "Line {line}", "执行第 {line} 行";
    main_program() = "main", "主程序";
    run_is_cut() = "Only its beginning is shown.", "这里只演示开头的一段。";
    right_only_here(disks) = "It is right for {disks}, but that is not all.", "{disks}时是对的，但还要看别的盘数。";
    printed_on_line(line) = "Line {line} printed it.", "这一步是第 {line} 行输出的。";
    printed_in_call(line, call, caller) =
        "Line {line} printed it, in {call}, which line {caller} called.",
        "这一步是第 {line} 行输出的，当时正在执行第 {caller} 行调用的 {call}。";
    help_look_at(lines) = "Look at {lines}.", "请看{lines}。";
    help_shows_on(line) = "It shows on line {line}, though the mistake may lie elsewhere.", "问题在第 {line} 行显现出来，但错误也可能在别处。";
    help_has_no_line() = "No one line could be blamed. Step through the program, and compare it with Learn.", "没能确定是哪一行的问题。请单步运行，并与“学习”里的程序对照。";

    its_task_is(task) = "Its task: move {task}", "它的任务：{task}";
    call_is_trusted(what) = "Trust the call: it moves {what}", "相信这次调用：它会{what}";
    makes_own_move(what) = "Its own move: {what}", "自己动手的一步：{what}";
    function_ends() = "The function ends", "函数结束";
    one_disk_needs_no_call() = "One disk takes one move. All larger sizes rest on that.", "一个盘只需一步，更大的盘数都以它为基础。";
    why_trust_works(disks, fewer) =
        "So it works for {disks} disks if it works for {fewer}. The same steps lead down to the base case, so it works for any number.",
        "可见，只要能移 {fewer} 个盘，就能移 {disks} 个盘。照此一直推到递归出口，所以任何盘数都行。";

    replay_begins_late(before) = "The replay begins after move {before}", "从第 {before} 步之后开始回放";

    count_is_least() = "This is the least number of moves.", "这是最少的步数。";
    count_is_only_known() = "This is the best known number of moves. It is not proved to be the least.", "这是已知最好的步数，尚未证明是最少的。";
    count_is_cost() = "This is the least cost.", "这是最小的代价。";
    cheapest_takes(moves) = "It takes {moves}.", "共 {moves}。";
    too_many_digits(about, most) =
        "The count is {about}, over the limit of {most} digits. Give M to get its remainder.",
        "步数为 {about}，超过了 {most} 位的上限。可以填写 M，求它的余数。";
    digits_left_out(digits) = "It has {digits} digits. Copy or save it to get them all.", "共 {digits} 位，复制或保存可得到完整的数。";
    move_is(step, what) = "Move {step}: {what}", "第 {step} 步：{what}";
    list_is_empty() = "There are no moves to list.", "没有可以列出的步骤。";
    list_is_cut(shown, moves) = "These are the first {shown} of {moves}.", "共 {moves}，这里只显示前 {shown} 步。";
    list_too_large(size, most) =
        "The list takes up to {size}, over the limit of {most}. Choose fewer steps, such as 1..1000.",
        "列表约有 {size}，超过了 {most} 的上限。请缩小范围，如 1..1000。";
}
