//! The calls of a solution in words, for lessons, pictures and the page.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Lang, Text, Tone, catalogue, figure};
use crate::count::Count;
use crate::notation::Names;
use crate::solution::{Call, Manner, Part, Solution};

impl Lang {
    /// `disk 3`, `disks 1-3`.
    pub fn disk_range(self, disks: RangeInclusive<u32>) -> String {
        if disks.start() == disks.end() {
            self.the_disk(disks.end())
        } else {
            self.the_disks(disks.start(), disks.end())
        }
    }

    /// A call's disks, source, spare pegs and target, in the order of the books. On three pegs the disks are always 1 to `n`, so `n` says it all.
    pub fn roles(self, call: &Call, names: &Names) -> [String; 4] {
        let disks = match call.disks().into_inner() {
            (smallest, largest) if smallest == largest || names.iter().len() == 3 => largest.to_string(),
            (smallest, largest) => format!("{smallest}-{largest}"),
        };
        let disks = match call.manner() {
            Manner::Plain => disks,
            Manner::InOrder => self.sizes_in_order(disks),
            Manner::OneByOne => self.copies_of_size(call.moves(), disks),
        };
        let source = call.source().map_or_else(|| self.as_at_start(), |peg| names[peg].to_owned());
        let target = call.target().map_or_else(|| self.as_in_goal(), |peg| names[peg].to_owned());
        let is_tower = call.source().is_some() && call.target().is_some();
        let spares = self.peg_list(call.spares().map(|peg| &names[peg])).replace(", ", ",");
        [disks, source, if is_tower && !spares.is_empty() { spares } else { "-".into() }, target]
    }

    /// `hanoi(3, from A, spare B, to C)`.
    pub fn call(self, call: &Call, names: &Names) -> String {
        match self.roles(call, names) {
            [disks, source, spares, target] if spares == "-" => self.call_without_spare(disks, source, target),
            [disks, source, spares, target] => self.call_with_spare(disks, source, spares, target),
        }
    }

    /// What a call or a move does, as an instruction.
    pub fn part(self, part: &Part, names: &Names) -> String {
        let (disks, ends) = match part {
            Part::Move(_, made) => (self.the_disk(made.disk), (Some(made.from), Some(made.to))),
            Part::Call(call) => (self.disks_of(call), (call.source(), call.target())),
        };
        match ends {
            (Some(from), Some(to)) => self.do_move(disks, &names[from], &names[to]),
            (None, Some(to)) => self.do_gather(disks, &names[to]),
            (Some(from), None) => self.do_spread(disks, &names[from]),
            (None, None) => self.do_rearrange(disks),
        }
    }

    fn disks_of(self, call: &Call) -> String {
        match call.manner() {
            Manner::Plain => self.disk_range(call.disks()),
            Manner::InOrder => self.disks_in_order(self.disk_range(call.disks())),
            Manner::OneByOne => self.disks_of_size(call.moves(), call.disks().end()),
        }
    }

    /// `7 moves, steps 1..7`.
    pub fn extent(self, moves: &Count, steps: &RangeInclusive<Count>) -> String {
        match figure(steps.start()) {
            first if *moves == Count::ONE => self.one_step(first),
            first if *steps.end() > 1_000_000_000.into() => self.starting_at_step(self.moves(moves), first),
            first => self.many_steps(self.moves(moves), first, figure(steps.end())),
        }
    }

    /// What numbers an item of a plan: `1.` or `①`.
    pub fn item_mark(self, number: usize) -> String {
        match ('①'..='⑳').nth(number - 1) {
            Some(circled) if self == Self::Zh => circled.into(),
            _ => format!("{number}."),
        }
    }

    pub fn stack_columns(self) -> [String; 5] {
        [self.column_disks(), self.column_source(), self.column_spare(), self.column_target(), self.column_doing()]
    }
}

/// A row under [`Lang::stack_columns`] for each call that runs at a move, the outermost first.
pub(crate) fn running_calls(solution: &Solution, step: &Count, names: &Names, say: Lang) -> Vec<[Text; 5]> {
    let (mut rows, mut current) = (Vec::new(), solution.root().map(Part::Call));
    while let Some(Part::Call(call)) = current {
        let parts = call.parts();
        let count = parts.len();
        let (index, inner) = parts.into_iter().find_position(|part| part.steps().contains(&step)).unzip();
        let [disks, source, spares, target] = say.roles(&call, names).map(Text::from);
        rows.push([disks, source, spares, target, doing(&call, index.unwrap_or(0), count, inner.as_ref(), say)]);
        current = inner;
    }
    rows
}

fn doing(call: &Call, index: usize, parts: usize, inner: Option<&Part>, say: Lang) -> Text {
    match inner {
        Some(Part::Move(_, made)) => Text::toned(Tone::Strong, say.doing_move(made.disk)),
        _ if parts == 3 && index == 0 => say.doing_aside().into(),
        _ if parts == 3 && index == 2 && call.target().is_some() => say.doing_return().into(),
        _ => say.doing_part(index + 1, parts).into(),
    }
}

catalogue! {
    the_disk(disk) = "disk {disk}", "{disk} 号盘";
    the_disks(first, last) = "disks {first}-{last}", "{first}～{last} 号盘";
    as_at_start() = "start", "初始位置";
    as_in_goal() = "goal", "目标位置";
    call_with_spare(disks, from, spares, to) = "hanoi({disks}, from {from}, spare {spares}, to {to})", "hanoi({disks}, 起点 {from}, 中转 {spares}, 终点 {to})";
    call_without_spare(disks, from, to) = "hanoi({disks}, from {from}, to {to})", "hanoi({disks}, 起点 {from}, 终点 {to})";
    do_move(disks, from, to) = "Move {disks} from {from} to {to}", "把 {disks}从 {from} 移到 {to}";
    do_gather(disks, to) = "Gather {disks} on {to}", "把 {disks}集中到 {to}";
    do_spread(disks, from) = "Take {disks} from {from} to their places in the goal", "把 {disks}从 {from} 分别移到目标位置";
    do_rearrange(disks) = "Bring {disks} to their places in the goal", "把 {disks}移到各自的目标位置";
    one_step(step) = "1 move, step {step}", "共 1 步：第 {step} 步";
    many_steps(moves, first, last) = "{moves}, steps {first}..{last}", "共 {moves}：第 {first}～{last} 步";
    starting_at_step(moves, first) = "{moves} from step {first}", "共 {moves}，从第 {first} 步起";
    column_disks() = "disks", "盘";
    column_source() = "from", "起点";
    column_target() = "to", "终点";
    column_spare() = "spare", "中转";
    column_doing() = "is now", "当前动作";
    doing_move(disk) = "moving disk {disk}", "移动 {disk} 号盘";
    doing_aside() = "making way", "挪开小盘";
    doing_return() = "piling on top", "把小盘移到终点柱";
    doing_part(number, parts) = "in part {number} of {parts}", "第 {number} 阶段（共 {parts} 个）";
    move_of(step, moves, what) = "Move {step} of {moves}: {what}", "第 {step} 步（共 {moves} 步）：{what}";
    stack_idea() =
        "Each call waits for the one below it. Only the last makes this move.",
        "每一层调用都在等它下面的那一层返回，只有最后一层在执行这一步。";
}
