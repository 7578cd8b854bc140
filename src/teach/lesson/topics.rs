//! What goes beyond the first lesson on a classic tower, and is shown only when it is asked for.

use super::{Lesson, Tower, paragraph};
use crate::words::document::{Align, Block, Document, Fold, Table};
use crate::words::{Lang, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Counter,
    Overflow,
    Rounds,
    Loop,
}

impl Topic {
    const ALL: [Self; 4] = [Self::Counter, Self::Overflow, Self::Rounds, Self::Loop];

    pub fn name(self) -> &'static str {
        match self {
            Self::Counter => "counter",
            Self::Overflow => "overflow",
            Self::Rounds => "rounds",
            Self::Loop => "loop",
        }
    }

    fn option(self) -> String {
        format!("{} {}", if self == Self::Loop { "--method" } else { "--topic" }, self.name())
    }
}

impl<'a> Lesson<'a> {
    /// One topic by itself.
    pub fn topic(self, topic: Topic) -> Result<Document<'a>, Refusal> {
        if self.solution.root().is_none() {
            return Ok(self.whole(None));
        }
        let Fold { heading, blocks, .. } = self.fold(topic, self.tower_for(topic)?);
        Ok(self.titled([Block::Heading(heading)].into_iter().chain(blocks)))
    }

    pub(super) fn tower_for(self, topic: Topic) -> Result<Tower, Refusal> {
        self.tower().ok_or_else(|| self.say.topic_needs_tower(topic.option()).into())
    }

    pub(super) fn folded_topics(self) -> Vec<Block<'a>> {
        let Some(tower) = self.tower() else { return Vec::new() };
        vec![
            Block::Heading(self.say.heading_topics()),
            Block::Folded(Topic::ALL.map(|topic| self.fold(topic, tower)).into()),
        ]
    }

    fn fold(self, topic: Topic, tower: Tower) -> Fold<'a> {
        let say = self.say;
        let (heading, blocks) = match topic {
            Topic::Counter => (say.heading_counter(self.code.name()), self.counter(tower)),
            Topic::Overflow => (say.heading_overflow(), overflow(say)),
            Topic::Rounds => (say.heading_rounds(), self.rounds(tower)),
            Topic::Loop => (say.heading_loop(), self.iteration(tower)),
        };
        Fold { heading, option: topic.option(), blocks }
    }
}

fn overflow(say: Lang) -> Vec<Block<'static>> {
    let moves = |disks: u32| (1u128 << disks) - 1;
    let types = [
        ("int".into(), i32::BITS - 1),
        ("double, pow".into(), f64::MANTISSA_DIGITS),
        (say.type_long(), i64::BITS - 1),
        ("unsigned long long".into(), u64::BITS),
    ];
    let rows = types.map(|(name, disks)| [name, disks.to_string(), moves(disks).to_string()]);
    let head = [say.column_type(), say.column_most_disks(), "F(n)".into()];
    let inexact = f64::MANTISSA_DIGITS + 1;
    let rounded = (1u64 << inexact) as f64 - 1.0;
    vec![
        paragraph(say.overflow_idea()),
        Block::Table(Table::new([Align::Left, Align::Right, Align::Right], [head].into_iter().chain(rows))),
        Block::Bullets(vec![
            say.overflow_of_pow(f64::MANTISSA_DIGITS, inexact, format!("{rounded:.0}"), moves(inexact)).into(),
            say.overflow_of_shift().into(),
            say.overflow_avoided().into(),
        ]),
    ]
}
