//! How a program gets its number of disks: from its input, or from a number in its text that is replaced.

use std::cmp::Reverse;

use itertools::Itertools;

use super::assignment::{Assignment, Grade, Purpose, TELLING_SIZE};
use super::runner::Runner;
use crate::eval::syntax::{Debris, Node, Tree, clean};
use crate::eval::{Ending, Execution, Language};

/// How many numbers are tried for being the size.
const MOST_CANDIDATES: usize = 12;

/// A program that can be run at any size.
#[derive(Clone, Debug)]
pub struct Subject {
    /// The source, with a marker in the place of a fixed size. Edits carry the marker along.
    pub(super) text: String,
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Size {
    Read,
    Fixed {
        disks: u32,
        line: u32,
        marker: String,
    },
    /// It neither reads nor fixes one, or does not get so far.
    Unknown,
}

impl Subject {
    /// A text as it was handed in, and what had to be taken out of it.
    pub fn of_text(
        text: &str,
        language: Language,
        assignment: &Assignment,
        runner: &mut dyn Runner,
    ) -> (Self, Vec<Debris>) {
        let (source, debris) = clean(text, language);
        (Self::new(&source, language, assignment, runner), debris)
    }

    pub(super) fn new(source: &str, language: Language, assignment: &Assignment, runner: &mut dyn Runner) -> Self {
        let plain = |size| Self { text: source.into(), size };
        match runner.run(source, TELLING_SIZE) {
            Ok(execution) if execution.has_read => plain(Size::Read),
            Ok(execution) => {
                Self::fixed(source, language, &execution, assignment, runner).unwrap_or_else(|| plain(Size::Unknown))
            }
            Err(_) => plain(Size::Unknown),
        }
    }

    /// Tries each number as the size. It is the one that the recursion is given, or with which the output grows.
    fn fixed(
        source: &str,
        language: Language,
        as_written: &Execution,
        assignment: &Assignment,
        runner: &mut dyn Runner,
    ) -> Option<Self> {
        let tree = Tree::parse(source, language)?;
        let marker = (987_654_321..).map(|number: u64| number.to_string()).find(|marker| !source.contains(marker))?;
        let is_given =
            |execution: &Execution, disks: u32| execution.recursion.iter().flatten().contains(&i128::from(disks));
        let numbers =
            tree.root().descendants().into_iter().filter_map(|node| Some((node, small_number(node)?))).collect_vec();
        let likeliest = numbers
            .iter()
            .sorted_by_key(|&&(_, disks)| (!is_given(as_written, disks), disks < 3))
            .take(MOST_CANDIDATES);
        let mut best = None;
        for (rank, &(number, disks)) in likeliest.enumerate() {
            let equals =
                numbers.iter().filter(|&&(_, other)| other == disks && disks > 2).map(|&(node, _)| node).collect_vec();
            for places in [vec![number], equals]
                .into_iter()
                .enumerate()
                .filter(|(which, places)| places.len() > *which)
                .map(|(_, places)| places)
            {
                let mut text = source.to_owned();
                for place in places.iter().rev() {
                    let start = place.span().start;
                    text.replace_range(start..start + disks.to_string().len(), &marker);
                }
                let subject = Self { text, size: Size::Fixed { disks, line: number.line(), marker: marker.clone() } };
                let [Ok(small), Ok(large)] = [2, 4].map(|disks| subject.run(disks, runner)) else { continue };
                let (recurses, grows) =
                    (is_given(&small, 2) && is_given(&large, 4), large.output.len() > small.output.len() + 8);
                let right = [(2, small), (4, large)]
                    .into_iter()
                    .map(|(disks, run)| assignment.grade(disks, run, Purpose::Trial).grade)
                    .filter(|&grade| grade == Grade::Right)
                    .count();
                let merit = (right, grows && recurses, recurses, places.len() == 1, Reverse(rank));
                match &best {
                    _ if right == 2 => return Some(subject),
                    _ if !recurses && !grows => break,
                    Some((other, _)) if *other >= merit => {}
                    _ => best = Some((merit, subject)),
                }
            }
        }
        best.map(|(_, subject)| subject)
    }

    pub fn at(&self, disks: u32) -> String {
        match &self.size {
            Size::Fixed { marker, .. } => self.text.replace(marker, &disks.to_string()),
            _ => self.text.clone(),
        }
    }

    /// The source with the size that its author gave it.
    pub fn as_written(&self) -> String {
        self.as_written_in(&self.text)
    }

    pub(super) fn as_written_in(&self, piece: &str) -> String {
        if let Size::Fixed { disks, marker, .. } = &self.size {
            piece.replace(marker, &disks.to_string())
        } else {
            piece.into()
        }
    }

    pub(super) fn run(&self, disks: u32, runner: &mut dyn Runner) -> Result<Execution, Ending> {
        runner.run(&self.at(disks), disks)
    }
}

fn small_number(node: Node) -> Option<u32> {
    let is_number = node.is(&["number_literal", "decimal_integer_literal", "integer", "preproc_arg"]);
    let digits =
        node.text().split([' ', '\t', '/']).next().filter(|digits| is_number && !digits.starts_with(['0', '+']))?;
    digits.parse().ok().filter(|&number| number <= 100)
}
