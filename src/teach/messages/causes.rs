//! What is said of a student's program, and of a class.

use crate::check::{Note, Verdict};
use crate::program::{Mistake, Role};
use crate::words::{Lang, catalogue};

impl Lang {
    pub(crate) fn role_name(self, role: Role) -> String {
        match (role, self) {
            (role, Self::En) => crate::teach::source::parameter(role).into(),
            (Role::Source, Self::Zh) => self.column_source(),
            (Role::Spare, Self::Zh) => self.column_spare(),
            (Role::Target, Self::Zh) => self.column_target(),
        }
    }

    pub(crate) fn role_in_words(self, role: Role) -> String {
        self.the_role(self.role_name(role))
    }

    /// The part of the program that a mistake is in.
    pub(crate) fn part_name(self, mistake: Mistake) -> String {
        match mistake {
            Mistake::BaseCase(_) => self.blamed_base_case(),
            Mistake::BaseMove(_) => self.blamed_base_move(),
            Mistake::FirstCall(_) => self.blamed_first_call(),
            Mistake::Move(_) => self.blamed_move(),
            Mistake::SecondCall(_) => self.blamed_second_call(),
            Mistake::Order(_) => self.blamed_order(),
            Mistake::MainCall(_) => self.blamed_main_call(),
            Mistake::Printing(_) => self.blamed_printing(),
        }
    }

    pub fn note_name(self, note: Note) -> String {
        match note {
            Note::WrongPeg => self.mark_wrong_peg(),
            Note::WrongFirstMove => self.mark_wrong_first_move(),
            Note::CountMismatch => self.mark_wrong_count(),
            Note::Elided => self.mark_elided(),
            Note::Truncated => self.mark_truncated(),
            Note::PassedGoal => self.mark_passed_goal(),
            Note::Crashed => self.mark_crashed(),
            Note::StepNumbers => self.mark_step_numbers(),
            Note::WrongState => self.mark_wrong_state(),
            Note::Unsure => self.mark_unsure(),
            Note::EarlierTurns => self.mark_earlier_turns(),
        }
    }

    /// A verdict in a word or two; `None` is that of a file that could not be judged.
    pub fn mark_name(self, verdict: Option<Verdict>) -> String {
        match verdict {
            Some(Verdict::Optimal) => self.mark_optimal(),
            Some(Verdict::BestKnown) => self.mark_best_known(),
            Some(Verdict::Solved) => self.mark_solved(),
            Some(Verdict::Unfinished) => self.mark_unfinished(),
            Some(Verdict::Illegal) => self.mark_illegal(),
            Some(Verdict::NoMoves) => self.mark_no_moves(),
            None => self.mark_not_judged(),
        }
    }
}

catalogue! {
    blamed_base_case() = "base case", "递归出口";
    blamed_base_move() = "base case's move", "递归出口里的移动";
    blamed_first_call() = "first call", "第一次递归调用";
    blamed_move() = "middle move", "中间那次移动";
    blamed_second_call() = "second call", "第二次递归调用";
    blamed_order() = "order of statements", "语句顺序";
    blamed_main_call() = "main call", "最外层调用";
    blamed_printing() = "printing", "输出语句";

    the_cause(what) = "Likely cause: {what}.", "错因：{what}。";
    one_cause(what) = "One possible cause: {what}.", "可能的错因：{what}。";
    another_cause(what) = "Or else: {what}.", "也可能是：{what}。";
    and_also() = ". Also, ", "。另外，";
    never_ends() = " The calls then go on until the stack overflows.", "这样递归停不下来，直到栈溢出。";
    did_it_end() = " Such a program never ends by itself: did yours crash, or did you stop it?", "这样的程序自己停不下来：你的程序是不是崩溃了，或者被中途终止了？";
    evidence_of_one() = "The textbook program with just that mistake prints exactly this list.", "把教材上的程序在这一处故意写错，输出就和你的完全一样。";
    evidence_of_two() = "The textbook program with just those two mistakes prints exactly this list.", "把教材上的程序在这两处故意写错，输出就和你的完全一样。";
    many_causes(parts) = "Several mistakes would each print exactly this list: in the {parts}. More disks may tell them apart.", "有好几种错误都会输出这样的结果：{parts}。换更大的盘数再试，也许能区分开。";
    right_for_other_size(listed, asked, disks) =
        "These are the right moves for {listed}, and the puzzle has {asked}.", "这是 {listed}的正确解法，而题目是 {asked} 个盘。",
        advice " If that is meant, run: hanoi check {disks}", "如果本来就是这样，请运行：hanoi check {disks}";
    if_size_was_given(asked, parts) = "If the program was given {asked}, look at its {parts}.", "如果程序读入的确实是 {asked}，请检查{parts}。";

    no_base_case() = "your function has no base case", "函数没有递归出口";
    no_return() = "your base case does not end in a return, so the rest runs too", "递归出口里少了 return（或 else），后面的语句照样执行";
    stops_wrongly(yours, right) = "your recursion stops at {yours}; it should stop at {right}", "递归出口的条件是 {yours}，应该是 {right}";
    no_base_move() = "your base case returns without moving its one disk", "递归出口直接返回了，没有移动那一个盘";
    moves_without_disk() = "your base case makes a move, though no disk is left", "递归出口处已经没有盘了，却还输出了一步";
    part_is_missing(part) = "your {part} is missing", "少了{part}";
    prints_wrongly(part, yours, right) = "your {part} prints {yours}; it should print {right}", "{part}输出的是 {yours}，应该输出 {right}";
    prints_wrong_disk(part, disk) = "your {part} calls its disk {disk}; it is disk n", "{part}把盘号写成了 {disk}，应该是 n";
    does_wrongly(part, yours, right) = "your {part} moves {yours}; it should move {right}", "{part}是把{yours}，应该把{right}";
    task_without_spare(disks, from, to) = "{disks} from {from} to {to}", "{disks}从{from}移到{to}";
    task_with_spare(disks, from, to, via) = "{disks} from {from} to {to} by way of {via}", "{disks}从{from}借助{via}移到{to}";
    the_smaller_disks() = "the smaller disks", "上面的小盘";
    so_many_disks(size) = "{size} of the disks", " {size} 个盘";
        within_words(count) = "{count}", " {count}";
    peg_in_words(name) = "{name}", " {name} 柱";
    the_role(role) = "the {role}", "{role}柱";
    wrong_order(yours, right) = "your statements come in the order {yours}; it should be {right}", "语句的顺序是{yours}，应该是{right}";
    asks_for_other_disks(yours, right) = "your main call asks for {yours}, not {right}", "主程序传入的是 {yours}，应为 {right} 个盘";
    prints_backwards() = "every move is printed backwards, from the target to the source", "每一步都输出反了，写成了从终点到起点";
    prints_letters(from, to) = "every move prints the letters {from} and {to}, and not the parameters", "每一步输出的都是固定的字母 {from} 和 {to}，而不是参数";

    symptom_silence() =
        "The program printed nothing. Does it call its function? Does it wait for input, or crash before its output is written? Run it by itself and see.",
        "程序没有任何输出。是没有调用函数，在等待输入，还是还没输出就崩溃了？单独运行一次程序就能看出来。";
    symptom_overflow() =
        "Such a crash comes of a recursion that never ends. See that there is a base case, that it returns, and that each call passes n - 1.",
        "这种崩溃多半是递归停不下来。请检查有没有递归出口，出口里有没有 return，两次调用传的是不是 n - 1。";
    symptom_counter() =
        "Every move has the same number: the counter stands still. Add 1 to it at each move, and keep it outside the function, since each call has its own copy of a parameter or local variable.",
        "每一步的序号都一样，计数器没有增加。每移动一次要加 1，而且计数器要放在函数外面：参数和局部变量在每次调用里都是单独的一份。";
    symptom_xor(stated, right) =
        "The count {stated} is what 2^n-1 gives in C, Java and Python, where ^ is exclusive or. Write (1 << n) - 1 to get {right}.",
        "步数 {stated} 正是 2^n-1 在 C、Java、Python 里算出的结果：^ 是异或，不是乘方。写成 (1 << n) - 1 才是 {right}。";
    symptom_half(stated, right) =
        "The count {stated} is about half of {right}. If it is counted, see that every move adds 1, in the base case too; if it is computed, write (1 << n) - 1.",
        "步数 {stated} 只有 {right} 的一半左右。如果是逐步累加的，请检查每次移动（包括递归出口里的）是否都加了 1；如果是用公式算的，应写成 (1 << n) - 1。";

    column_file() = "file", "文件";
    column_verdict() = "verdict", "结果";
    column_legal_moves() = "legal moves", "合法步数";
    column_remark() = "mistake", "错因";
    mark_optimal() = "optimal", "最优";
    mark_best_known() = "best known", "已知最好";
    mark_solved() = "solved", "完成但非最优";
    mark_unfinished() = "unfinished", "未完成";
    mark_illegal() = "illegal", "不合法";
    mark_no_moves() = "no moves", "没有步骤";
    mark_not_judged() = "not judged", "无法判定";
    mark_wrong_count() = "wrong count", "总步数写错";
    mark_unsure() = "unsure: the text can be read in two ways", "不确定：有两种读法";
    mark_crashed() = "crashed", "程序崩溃";
    mark_wrong_peg() = "tower on the wrong peg", "塔移到了别的柱上";
    mark_wrong_first_move() = "wrong first move", "第一步走错";
    mark_elided() = "moves left out", "省略了步骤";
    mark_truncated() = "cut off", "输出被截断";
    mark_passed_goal() = "went on past the goal", "完成后仍在移动";
    mark_step_numbers() = "wrong step numbers", "步号有误";
    mark_wrong_state() = "wrong board shown", "列出的局面有误";
    mark_earlier_turns() = "moves in earlier turns", "之前几轮里也有步骤";
    either() = " or ", "或";
}
