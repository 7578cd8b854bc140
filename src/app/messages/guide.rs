//! The line that tells a newcomer what to do on each screen, and what comes next.

use crate::picture::messages::Label;

pub(super) const LABELS: &[Label] = &[
    ("guide", "What to do", "学习路线"),
    ("next", "Next: {what}", "下一站：{what}"),
    ("do_play", "Win a game: bring every disk to the goal.", "先赢一局：把所有的盘移到终点柱。"),
    ("do_plan", "Press › to see the plan: three jumps move any tower.", "点 › 看思路：再高的塔也只要三大步。"),
    (
        "do_steps",
        "Press › to step into a call: the same plan, one disk fewer.",
        "点 › 走进调用：思路不变，只少一个盘。",
    ),
    ("do_blanks", "Fill in the blanks, then press Run.", "填好每个空，再点“运行”。"),
    ("do_quiz", "Answer the questions. Your score is at the end.", "逐题作答，得分在最后。"),
    ("do_algorithm", "Press › to step through this puzzle's own algorithm.", "点 › 单步执行这道题自己的算法。"),
    ("do_lesson", "Read why it works, and how many moves it takes.", "读一读：为什么可行，一共要几步。"),
    ("do_own", "Type, paste or open your program, then press Run.", "输入、粘贴或打开你的程序，再点“运行”。"),
    (
        "do_check",
        "Paste or choose a program or its output, and read the verdict.",
        "粘贴或选择程序或它的输出，再看批改结果。",
    ),
    ("do_calculate", "Set Disks for the count, and type K for any move.", "设置盘数得到总步数，填写 K 查看任意一步。"),
    ("to_plan", "the plan", "思路"),
    ("to_steps", "a call", "调用"),
    ("to_blanks", "write it", "编程"),
    ("to_quiz", "the quiz", "测验"),
    ("to_own", "your own", "自己写"),
];
