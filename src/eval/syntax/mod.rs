//! From source text to the small form. tree-sitter parses, and a file for each language lowers its tree.

mod braces;
mod c;
mod java;
pub(crate) mod lexer;
mod pasted;
mod prepared;
mod preprocessor;
mod python;
mod rules;
mod tokens;
mod tree;

use lexer::{Lexeme, lex_code};
pub use pasted::Debris;
pub(crate) use pasted::clean;
use tree::{Node, Tree};

use super::dialect::Grammar;
use super::form::{Form, Span, Unit};
use super::{Ending, Language};

pub(crate) fn lower(source: &str, language: Language) -> Result<Unit, Ending> {
    let (tree, dialect) = (Tree::parse(source, language)?, language.dialect());
    let root = tree.root();
    rules::of_tree(root)?;
    let mut unit = Unit { imports: tree.includes().into(), ..Unit::default() };
    let mut gaps: Vec<Span> = match dialect.grammar {
        Grammar::Cpp => c::lower(root, &mut unit),
        Grammar::Java => java::lower(root, &mut unit),
        Grammar::Python => python::lower(root, &mut unit),
    };
    let mut literals = Vec::new();
    for expression in unit.expressions() {
        match &expression.form {
            Form::Unsupported => gaps.push(expression.span),
            Form::Text(text) => literals.push(text.clone()),
            _ => {}
        }
    }
    let words = |gap: Span| lex_code(gap.of(source), dialect).into_iter().filter(|token| token.kind == Lexeme::Word);
    let gaps = gaps.into_iter().map(|gap| (gap, words(gap).map(|word| word.text.into()).collect())).collect();
    Ok(Unit { gaps, literals, ..unit })
}
