//! From source text to the small form. tree-sitter parses, and a file for each language lowers its tree.

mod braces;
mod c;
mod errors;
mod java;
mod macros;
mod pasted;
mod python;
mod tokens;
mod tree;

pub use pasted::Debris;
pub(crate) use pasted::clean;
pub(crate) use tree::{Node, Tree};

use super::dialect::Grammar;
use super::form::Unit;
use super::{Cause, Ending, Language};

pub(super) fn lower(source: &str, language: Language) -> Result<Unit, Ending> {
    let tree = Tree::parse(source, language).ok_or(Cause::Unsupported.at(1))?;
    if language.dialect().has_preprocessor && macros::are_in(source) {
        let expanded = macros::expand(&tree)?;
        return lower_tree(Tree::parse(&expanded, language).ok_or(Cause::Unsupported.at(1))?.root());
    }
    lower_tree(tree.root())
}

fn lower_tree(root: Node) -> Result<Unit, Ending> {
    errors::check(root)?;
    let mut unit = Unit::default();
    for item in root.parts() {
        let lowered = match root.dialect().grammar {
            Grammar::Cpp => c::item(item, &mut unit),
            Grammar::Java => java::item(item, &mut unit),
            Grammar::Python => python::item(item, &mut unit),
        };
        lowered.ok_or(Cause::Unsupported.at(item.line()))?;
    }
    Ok(unit)
}
