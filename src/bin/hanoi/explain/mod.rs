//! A solution's recursion as a lesson in text. It reads the recipe, so it works at any size and for every variant.

mod plan;
mod reasons;
mod stack;
mod tree;

use hanoi::{Method, Names, Puzzle, Solution, Solver};

use crate::messages::say;
use crate::terminal::{BOLD, styled, wrap};

#[derive(Clone, Copy)]
pub(crate) struct Lesson<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) names: &'a Names,
    pub(crate) solution: &'a Solution,
}

impl<'a> Lesson<'a> {
    /// The plan, the calls down to `depth`, and why the count is what it is.
    pub(crate) fn whole(self, depth: Option<usize>) -> impl Iterator<Item = String> + 'a {
        let (mut before, mut after) = (self.title(), Vec::new());
        match (self.solution.root(), self.solution.method()) {
            (None, _) => before.extend([String::new(), say().nothing_to_do()]),
            (Some(_), Method::List) => before.extend(self.search()),
            (Some(root), Method::FrameStewart) => {
                before.extend(self.plan(&root));
                after = self.splits(&root);
            }
            (Some(root), _) if self.puzzle.is_classic_tower() => {
                before.extend([self.plan(&root), self.as_loop(&root)].concat());
                after = self.doubling(&root);
            }
            (Some(root), _) => before.extend([self.routes(&root), self.plan(&root)].concat()),
        }
        let tree = self.solution.root().into_iter().flat_map(move |_| self.tree(depth));
        before.into_iter().chain(tree).chain(after)
    }

    fn title(self) -> Vec<String> {
        let rules = say().rules(self.puzzle, self.names).map(|rules| wrap(&rules, "", "  "));
        [styled(BOLD, say().title(self.puzzle, self.names))].into_iter().chain(rules).collect()
    }
}

/// The lines that open a section.
fn heading(text: String) -> Vec<String> {
    vec![String::new(), styled(BOLD.underline(), text)]
}

fn paragraph(text: String) -> String {
    wrap(&text, "  ", "  ")
}

fn bullet(text: String) -> String {
    wrap(&text, "  - ", "    ")
}

/// A table or a picture, set in and with a blank line above.
fn display(lines: Vec<String>) -> impl Iterator<Item = String> {
    [String::new()].into_iter().chain(lines.into_iter().map(|line| format!("    {line}").trim_end().to_owned()))
}
