//! The outermost call in plain words, and the same round by round.

use super::{Lesson, Tower, paragraph};
use crate::count::Count;
use crate::solution::{Call, Part};
use crate::words::document::{Align, Block, Figure, Table};

const MOST_PICTURED_DISKS: u32 = 5;

/// The rounds that are shown; of more, the middle ones are left out.
const MOST_ROUNDS: u32 = 6;

impl<'a> Lesson<'a> {
    pub(super) fn plan(self, root: &Call, idea: String) -> Vec<Block<'a>> {
        let (say, parts, largest) = (self.say, root.parts(), *root.disks().end());
        let mut blocks = vec![Block::Heading(say.heading_plan())];
        if largest < self.solution.start().largest() {
            blocks.push(paragraph(say.large_disks_stay(largest)));
        }
        blocks.push(paragraph(if largest == 1 { say.plan_of_one() } else { idea }));
        let item = |part: &Part| {
            let moves = if let Part::Call(call) = part { call.moves() } else { Count::ONE };
            say.plan_item(say.part(part, self.names), say.moves(&moves))
        };
        blocks.push(Block::Numbered(parts.iter().map(item).collect()));
        if self.solution.start().disks() <= MOST_PICTURED_DISKS {
            blocks.push(Block::Strip(self.stages(&parts)));
        }
        if parts.iter().any(|part| matches!(part, Part::Call(_))) {
            blocks.push(paragraph(say.same_puzzle_again()));
        }
        blocks
    }

    /// The board at the start and after each part.
    fn stages(self, parts: &[Part]) -> Vec<Figure> {
        let start = Figure { caption: self.say.at_start(), position: self.solution.start().clone() };
        let after = |(number, part): (usize, &Part)| {
            Some(Figure {
                caption: self.say.after_item(self.say.item_mark(number)),
                position: self.solution.position_at(part.steps().end())?,
            })
        };
        [start].into_iter().chain((1..).zip(parts).filter_map(after)).collect()
    }

    /// The last call is always a tower bound for the target, so it can be the next round.
    pub(super) fn rounds(self, Tower { disks, source: from, spare, target: to }: Tower) -> Vec<Block<'a>> {
        let say = self.say;
        let [from, to, spare] = [from, to, spare].map(|peg| &self.names[peg]);
        let round = |disk: u32| {
            let (here, there) = if (disks - disk).is_multiple_of(2) { (from, spare) } else { (spare, from) };
            let aside = if disk > 1 { format!("{} {here}->{there}", say.disk_range(1..=disk - 1)) } else { "-".into() };
            [(disks - disk + 1).to_string(), aside, format!("{} {here}->{to}", say.disk_range(disk..=disk))]
        };
        let mut rows = vec![[say.column_round(), say.column_aside(), say.column_home()]];
        if disks <= MOST_ROUNDS {
            rows.extend((1..=disks).rev().map(round));
        } else {
            rows.extend((disks - 2..=disks).rev().map(round).chain([["..."; 3].map(String::from), round(2), round(1)]));
        }
        vec![
            paragraph(say.rounds_idea(to, from, spare)),
            Block::Table(Table::new([Align::Right, Align::Left, Align::Left], rows)),
        ]
    }
}
