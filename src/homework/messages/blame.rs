//! What a line of a recursion does and should do, in terms of disks and pegs.

use crate::homework::trust::{Act, Body, Jump, Slip};
use crate::notation::Names;
use crate::words::{Lang, catalogue};

impl Lang {
    /// `2 disks from A to B`, or `disk 3 from A to C`.
    pub(crate) fn act(self, act: Act, names: &Names) -> String {
        match act {
            Act::Call(jump, _) => self.jump(jump, names),
            Act::Move { disk, from, to } => self.act_from_to(
                disk.map_or_else(|| self.a_disk(), |disk| self.spaced(self.the_disk(disk))),
                &names[from],
                &names[to],
            ),
        }
    }

    pub(crate) fn jump(self, Jump { disks, from, to }: Jump, names: &Names) -> String {
        let disks = u64::try_from(disks).map_or_else(|_| self.many_disks(disks), |disks| self.disks(disks));
        self.act_from_to(self.spaced(disks), &names[from], &names[to])
    }

    /// It follows the number of the line that is blamed.
    pub(crate) fn blame(self, Body { task, names, slip, .. }: &Body) -> Option<String> {
        let does = |act: Act| match act {
            Act::Call(jump, _) => self.call_moves(self.jump(jump, names)),
            Act::Move { .. } => self.line_moves(self.act(act, names)),
        };
        let by_wrong_spare = |act: Act, due: Jump| match act {
            Act::Call(jump, Some(spare)) if jump == due => {
                Some(self.takes_wrong_spare(does(act), &names[spare], &names[due.spare()]))
            }
            _ => None,
        };
        let what = match slip.as_ref()?.0 {
            Slip::Starts(act, wanted) => {
                return Some(
                    by_wrong_spare(act, wanted)
                        .unwrap_or_else(|| self.starts_wrongly(does(act), self.jump(wanted, names))),
                );
            }
            Slip::Does(Act::Call(..), None) if task.disks <= 0 => return Some(self.calls_without_disks()),
            Slip::Does(_, None) if task.disks <= 0 => return Some(self.moves_without_disks()),
            Slip::Does(Act::Call(jump, _), _) if task.disks == 1 && jump.disks <= 0 => self.goes_below_one(),
            Slip::Does(act, None) => self.does_too_much(does(act)),
            Slip::Does(act, Some(Act::Call(due, _))) if let Some(words) = by_wrong_spare(act, due) => words,
            Slip::Does(act @ Act::Call(jump, _), Some(Act::Call(due, _))) if jump == Jump { to: jump.to, ..due } => {
                self.goes_elsewhere(does(act), &names[due.to])
            }
            Slip::Does(act, Some(due)) if matches!(act, Act::Call(..)) == matches!(due, Act::Call(..)) => {
                self.moves_otherwise(does(act), self.act(due, names))
            }
            Slip::Does(act, Some(due)) => self.comes_out_of_turn(does(act), self.act(due, names)),
            Slip::Omits(due) => self.ends_without(self.act(due, names)),
        };
        Some(self.within_task(self.jump(*task, names), what))
    }
}

catalogue! {
    a_disk() = "a disk", "一个盘";
    spaced(words) = "{words}", " {words}";
    act_from_to(disks, from, to) = "{disks} from {from} to {to}", "把{disks}从 {from} 移到 {to}";
    call_moves(what) = "this call moves {what}", "这次调用是{what}";
    line_moves(what) = "this line moves {what}", "这一行是{what}";
    within_task(task, what) = "when the function must move {task}, {what}", "函数的任务是{task} 时，{what}";
    goes_elsewhere(does, peg) = "{does}; the target should be {peg}.", "{does}，而终点应该是 {peg}。";
    moves_otherwise(does, due) = "{does}; it should move {due}.", "{does}，应该{due}。";
    comes_out_of_turn(does, due) = "{does}; but the next step is to move {due}.", "{does}，而接下来应该{due}。";
    takes_wrong_spare(does, spare, free) = "{does} by way of {spare}; the spare peg is {free}.", "{does}，借助的却是 {spare}；空出来的柱是 {free}。";
    does_too_much(does) = "{does}, though the work is already done.", "{does}，可是任务在这之前已经完成了。";
    goes_below_one() = "it calls itself here with no disks, though it should have stopped.", "它本该停下，却又用 0 个盘调用了自己。";
    ends_without(due) = "it ends without moving {due}.", "它还没有{due} 就结束了。";
    starts_wrongly(does, wanted) = "{does}; the task is to move {wanted}.", "{does}，而题目要求{wanted}。";
    calls_without_disks() = "with no disks to move, the function still calls itself here. It should do nothing.", "已经没有盘可移了，函数还在这里调用自己；这时应该什么也不做。";
    moves_without_disks() = "with no disks to move, the function still makes a move here. It should do nothing.", "已经没有盘可移了，函数还在这里移动了一步；这时应该什么也不做。";

    trust_the_calls(call, task) =
        "Take {call}, which must move {task}, and suppose that the calls within it do what they are told.",
        "以 {call} 为例，它的任务是{task}。假设它里面的每次调用都能完成各自的任务。";
    line_is_right(line, what) = "Line {line} moves {what}.", "第 {line} 行{what}。";
}
