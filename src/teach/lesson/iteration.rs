//! A classic tower without recursion: the smallest disk's round, and the binary counter.

use itertools::Itertools;

use super::{Lesson, Topic, Tower, paragraph};
use crate::count::Count;
use crate::puzzle::Move;
use crate::words::document::{Align, Block, Document, Table};
use crate::words::puzzle_text::arrow;
use crate::words::{Refusal, figure};

/// The table counts as far as this many binary digits go.
const MOST_TABLE_DIGITS: u32 = 4;

/// Of a longer step number, only the end is written in binary.
const MOST_BINARY_DIGITS: usize = 64;

impl<'a> Lesson<'a> {
    pub(super) fn iteration(self, tower: Tower) -> Vec<Block<'a>> {
        let (say, digits) = (self.say, tower.disks.min(MOST_TABLE_DIGITS) as usize);
        let row = |(step, made): (u32, Move)| {
            [
                step.to_string(),
                format!("{step:0digits$b}"),
                made.disk.to_string(),
                arrow(made.from, made.to, self.names),
            ]
        };
        let head = ["K".into(), say.column_binary(), say.column_disk(), say.column_move()];
        let rows = [head].into_iter().chain((1..1 << digits).zip(self.solution.moves()).map(row));
        let more = (tower.disks > MOST_TABLE_DIGITS).then(|| ["...", "", "", ""].map(String::from));
        let pegs = [tower.source, tower.spare, tower.target];
        vec![
            paragraph(say.loop_idea()),
            Block::Numbered(vec![say.loop_smallest(self.round_of(1, tower), tower.disks), say.loop_other()]),
            paragraph(say.binary_idea()),
            Block::Table(Table::new([Align::Right, Align::Right, Align::Right, Align::Left], rows.chain(more))),
            paragraph(say.rounds_of_all(self.round_of(tower.disks, tower), self.round_of(tower.disks - 1, tower))),
            Block::Heading(say.heading_program(self.code.name())),
            paragraph(say.loop_program_idea()),
            Block::Code(self.code.without_recursion(pegs.map(|peg| &self.names[peg]), say)),
        ]
    }

    /// How the number of a move, which must exist, gives that move.
    pub fn loop_at(self, step: &Count) -> Result<Document<'a>, Refusal> {
        let (say, tower) = (self.say, self.tower_for(Topic::Loop)?);
        let Some(made) = self.solution.move_at(step) else { return Ok(self.titled([])) };
        let binary = format!("{:b}", step.0);
        let cut = binary.len().saturating_sub(MOST_BINARY_DIGITS);
        let binary = [if cut > 0 { "..." } else { "" }, &binary[cut..]].concat();
        let earlier = Count(&step.0 >> made.disk as usize);
        let [from, to] = [made.from, made.to].map(|peg| &self.names[peg]);
        Ok(self.titled([
            self.move_line(step, made),
            Block::Numbered(vec![
                say.binary_gives_disk(binary, made.disk),
                say.binary_gives_turns(made.disk, figure(&earlier)),
                say.round_gives_pegs(self.round_of(made.disk, tower), from, to),
            ]),
        ]))
    }

    /// `A->C->B->A`. The largest disk heads straight for the target, and each smaller one goes the other way round.
    fn round_of(self, disk: u32, Tower { disks, source, spare, target }: Tower) -> String {
        let [first, second] = if (disks - disk).is_multiple_of(2) { [target, spare] } else { [spare, target] };
        [source, first, second, source].iter().map(|&peg| &self.names[peg]).join("->")
    }
}
