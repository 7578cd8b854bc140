//! The help of `generate` and `pddl`.

use crate::words::catalogue;

catalogue! {
    about_generate() = "Make random puzzles at an exact distance, as JSON Lines", "按指定步数随机出题，输出 JSON Lines";
    about_pddl() = "Write the puzzle for a planner, in PDDL", "把题目写成规划器用的 PDDL 文件";

    help_set_disks() = "The number of disks; with --tower also a range A..B", "盘数；加上 --tower 时也可以是范围 A..B";
    help_tower() = "One row for the tower of each size, in place of random puzzles", "不随机出题，而是每种盘数出一道整塔题";
    help_row_count() = "The number of puzzles; a larger one only adds rows (default: 10)", "题目数量；调大只会在末尾增加题目（默认 10）";
    help_set_seed() = "The same seed gives the same puzzles, in every version (default: 0)", "随机种子；相同的种子在任何版本都得到相同的题目（默认 0）";
    help_distance() = "The moves in a shortest solution, or a range to cover evenly (default: any)", "最优解法的步数，或要均匀覆盖的范围（默认不限）";
    help_split() = "Only one of two parts that share no puzzle; test is about a tenth", "只取训练集或测试集，两者没有相同的题；测试集约占十分之一";
    help_split_by() = "What the two parts never share; solution takes three pegs (default: puzzle)", "两部分之间不重复的是题目还是解法；solution 只适用于三根柱（默认 puzzle）";
    help_set_goal() = "A peg, a position, any or other (default: a random position)", "目标：一根柱、一个局面、any 或 other（默认为随机局面）";
    help_pddl_folder() = "The folder for domain.pddl and problem.pddl, which is made if need be", "存放 domain.pddl 和 problem.pddl 的目录，不存在则创建";

    examples_generate() =
"Examples:
  hanoi generate 8 --count 100 --distance 5..24 --split test
  hanoi generate 6 --pegs 4 --rules adjacent --seed 7
  hanoi generate 1..12 --tower

Prompts are in English whatever the locale, unless --lang zh is given.",
"示例:
  hanoi generate 8 --count 100 --distance 5..24 --split test
  hanoi generate 6 --pegs 4 --rules adjacent --seed 7 --lang zh
  hanoi generate 1..12 --tower --lang zh

题面默认是英文，与系统语言无关；加上 --lang zh 才是中文。";
    examples_pddl() =
        "Examples:\n  hanoi pddl 5 -o task\n  hanoi pddl \"3/2,1/\" --rules cyclic -o task",
        "示例:\n  hanoi pddl 5 -o task\n  hanoi pddl \"3/2,1/\" --rules cyclic -o task";

    range_without_tower() =
        "random puzzles take one number of disks. For the tower of each size in a range, add --tower.",
        "随机出题只能指定一个盘数。要给范围内每种盘数出一道整塔题，请加上 --tower。";
}
