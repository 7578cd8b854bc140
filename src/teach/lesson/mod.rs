//! A solution's recursion as a lesson. It reads the recipe, so it works at any size and for every variant.

mod iteration;
mod plan;
mod programs;
mod reasons;
mod sections;
mod stack;
mod topics;
mod tree;

pub use topics::Topic;

use super::source::Code;
use crate::notation::Names;
use crate::puzzle::{Peg, Puzzle};
use crate::solution::{Approach, Call, Solution};
use crate::words::document::{Block, Document};
use crate::words::{Lang, Text, Tone};
use sections::{Section, sections};

#[derive(Clone, Copy)]
pub struct Lesson<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub solution: &'a Solution,
    pub say: Lang,
    /// The language of its programs.
    pub code: Code,
}

/// A classic tower on three pegs.
#[derive(Clone, Copy)]
struct Tower {
    disks: u32,
    source: Peg,
    spare: Peg,
    target: Peg,
}

impl<'a> Lesson<'a> {
    /// The rules, the plan, the program, the calls down to `depth`, why the count is what it is, and folded topics.
    pub fn whole(self, depth: Option<usize>) -> Document<'a> {
        let Some(root) = self.solution.root() else {
            return self.titled([Block::Paragraph(self.say.nothing_to_do().into())]);
        };
        let sections = sections(self.solution);
        let body = sections.iter().flat_map(|&section| self.section(section, &root, depth));
        self.titled(self.rules_and_legend().into_iter().chain(body))
    }

    fn section(self, section: Section, root: &Call, depth: Option<usize>) -> Vec<Block<'a>> {
        let say = self.say;
        match section {
            Section::Plan(idea) => self.plan(root, idea(say)),
            Section::Account(account) => {
                vec![Block::Heading(say.heading_plan()), paragraph(account(say, say.moves(&root.moves())))]
            }
            Section::Routes => self.routes(root),
            Section::Program => self.program(),
            Section::SplitProgram => self.split_program(),
            Section::Calls => [Block::Heading(say.heading_calls()), paragraph(say.calls_idea())]
                .into_iter()
                .chain(self.tree(depth))
                .collect(),
            Section::Moves => [Block::Heading(say.heading_moves())].into_iter().chain(self.tree(depth)).collect(),
            Section::Doubling => self.doubling(root),
            Section::Splits => self.splits(root),
            Section::Copies => self.copies(root),
            Section::Topics => self.folded_topics(),
        }
    }

    fn tower(self) -> Option<Tower> {
        let root = self.solution.root().filter(|_| self.solution.approach == Approach::Textbook)?;
        let (source, spare, target) = (root.source()?, root.spares().next()?, root.target()?);
        Some(Tower { disks: *root.disks().end(), source, spare, target })
    }

    fn titled(self, body: impl IntoIterator<Item = Block<'a>>) -> Document<'a> {
        let title = Block::Title(Text::toned(Tone::Strong, self.say.title(self.puzzle, self.names)));
        let rules = self.say.rules(self.puzzle, self.names).map(|rules| Block::Line(rules.into()));
        Document { names: self.names.clone(), blocks: [title].into_iter().chain(rules).chain(body).collect() }
    }
}

fn paragraph(text: impl Into<Text>) -> Block<'static> {
    Block::Paragraph(text.into())
}
