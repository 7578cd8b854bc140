//! What an assignment demands, and why one is refused.

use itertools::Itertools;

use crate::homework::assignment::{Assignment, Requirement, Task};
use crate::puzzle::Goal;
use crate::words::{Lang, catalogue, printable, quoted};

impl Lang {
    /// One sentence, which also says what is left open.
    pub fn demands(self, assignment: &Assignment) -> String {
        let Assignment { names, sizes, .. } = assignment;
        let task = match assignment.task {
            Some(Task::Moves) => self.demand_moves(),
            Some(Task::Count) => self.demand_count(),
            None => self.demand_either(),
        };
        let goal = match &assignment.goal {
            _ if assignment.task == Some(Task::Count) => None,
            Goal::Peg(peg) if assignment.is_goal_stated => {
                Some(self.demand_goal(&names[assignment.source], &names[*peg]))
            }
            _ => Some(self.demand_any_goal()),
        };
        let requirement = |requirement: &Requirement| match requirement {
            Requirement::Recursion => self.demand_recursion(),
            Requirement::Total => self.demand_total(),
            Requirement::Input => self.demand_input(),
        };
        let rules = self.rules(&assignment.usual_tower(1), names);
        let all = [
            Some(self.demand_sizes(task, self.sizes(*sizes.start(), *sizes.end()))),
            assignment.are_rules_stated.then(|| self.demand_pegs(self.peg_list(names.iter()))),
            goal,
            assignment.input.as_deref().map(|input| self.demand_typed(quoted(input.trim_end()))),
            assignment.format_example().map(|example| self.demand_format(quoted(&example))),
        ];
        let all =
            all.into_iter().flatten().chain(assignment.requirements.iter().map(requirement)).join(&self.semicolon());
        printable(&[self.demanded(all)].into_iter().chain(rules).join(" "))
    }

    pub(in crate::homework) fn lacks(self, requirement: Requirement) -> String {
        match requirement {
            Requirement::Recursion => self.lacks_recursion(),
            Requirement::Total => self.lacks_total(),
            Requirement::Input => self.lacks_input(),
        }
    }
}

catalogue! {
    demanded(all) = "Demanded: {all}.", "要求：{all}。";
    demand_moves() = "the moves", "移动步骤";
    demand_count() = "the number of moves", "步数";
    demand_either() = "the moves or their number", "移动步骤或步数";
    demand_sizes(task, sizes) = "{task}, for {sizes}", "给出 {sizes}的{task}";
    demand_pegs(names) = "on the pegs {names}", "柱是 {names}";
    demand_goal(from, to) = "from {from} to {to}", "从 {from} 柱移到 {to} 柱";
    demand_any_goal() = "to any other peg", "终点不限";
    demand_typed(input) = "for the input {input}", "输入是 {input}";
    demand_format(example) = "laid out exactly as in {example}", "格式须与 {example} 完全一致";
    demand_recursion() = "by recursion", "须用递归";
    demand_total() = "with the total", "须输出总步数";
    demand_input() = "reading the number of disks", "须读入盘数";

    lacks_recursion() = "Its result is right, but the assignment demands recursion, and no function calls itself.", "结果正确，但题目要求用递归，而程序里没有调用自己的函数。";
    lacks_total() = "Its moves are right, but it does not print their total, which the assignment demands.", "步骤正确，但没有按要求输出总步数。";
    lacks_input() = "Its result is right, but it does not read the number of disks, which the assignment demands.", "结果正确，但没有按要求读入盘数。";

    bad_task(text) = "The task is moves or count, not {text}.", "任务应是 moves（步骤）或 count（步数），不能是 {text}。";
    bad_requirement(text) = "What can be required is recursion, total and input, not {text}.", "可以提的要求是 recursion、total 和 input，不能是 {text}。";
    bad_sizes(text, most, most_counted) =
        "The disks are a number from 1 to {most}, or a range such as 1..5, not {text}. If the task is the count, they go up to {most_counted}.",
        "盘数应是 1 到 {most} 的数，或 1..5 这样的范围，不能是 {text}。任务是求步数时，最多可到 {most_counted}。";
    sizes_need_search() = "Under these rules each size takes a search, so at most 10 disks are marked. Ask for fewer.", "这种规则下每个盘数都要搜索，所以最多批改到 10 个盘。请减少盘数。";
    too_many_moves_to_mark(most) = "A list of at most {most} moves is marked, and that size takes more. Ask for fewer disks.", "最多批改 {most} 步，而这个盘数的步数更多。请减少盘数。";
    bad_input_template() = "The input must have {{disks}} where the number of disks goes, and at most 1,000 bytes.", "输入里要用 {{disks}} 标出盘数的位置，且不超过 1000 字节。";
}
