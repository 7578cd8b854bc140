//! Where the grammars and the real compilers disagree on what is an error.

use super::Node;
use crate::eval::{Cause, Ending, Language, Mistake};

pub(super) fn check(root: Node) -> Result<(), Ending> {
    if let Some(error) = root.first_error() {
        let is_doubtful = root.language == Language::C && is_only_c(root);
        return Err(if is_doubtful { Cause::Unsupported } else { Mistake::Syntax.into() }.at(line_of(error)));
    }
    if root.language != Language::Python {
        let unknown = not_imported(root).or_else(|| called_too_early(root));
        return unknown
            .map_or(Ok(()), |name| Err(Cause::from(Mistake::Undeclared(name.text().into())).at(name.line())));
    }
    let mistake = |node: Node| match node.kind() {
        "module" | "block" => misaligned(node).map(|line| (Mistake::Indentation, line)),
        "if_statement" => {
            let stray = node.fields("alternative").into_iter().find(|clause| clause.margin() != node.margin())?;
            Some((Mistake::Indentation, stray.line()))
        }
        "print_statement" if !node.first()?.is(&["parenthesized_expression", "tuple"]) => {
            Some((Mistake::Syntax, node.line()))
        }
        _ => None,
    };
    root.descendants()
        .into_iter()
        .find_map(mistake)
        .map_or(Ok(()), |(mistake, line)| Err(Cause::from(mistake).at(line)))
}

/// A name of the library, used without the line that makes it known.
fn not_imported(root: Node<'_>) -> Option<Node<'_>> {
    let (name, makes_known): (_, &[&str]) = match root.language {
        Language::Java => ("Scanner", &["java.util"]),
        Language::Cpp if root.source.contains("<iostream>") => {
            ("cout", &["using", "std::cout", "#include \"", "#include\""])
        }
        _ => return None,
    };
    let is_in_doubt = root.source.contains(name) && !makes_known.iter().any(|words| root.source.contains(words));
    let is_bare = |node: &Node| {
        node.text() == name && node.parent().is_some_and(|parent| parent.kind() != "qualified_identifier")
    };
    is_in_doubt.then(|| root.descendants().into_iter().find(is_bare))?
}

/// C++ wants a prototype of a function that is defined further down.
fn called_too_early(root: Node<'_>) -> Option<Node<'_>> {
    let has_own_header = root.source.contains("#include \"") || root.source.contains("#include\"");
    let items = (root.language == Language::Cpp && !has_own_header).then(|| root.parts())?;
    let names = items
        .into_iter()
        .filter(|item| item.kind() == "function_definition")
        .filter_map(|item| item.field("declarator")?.field("declarator"));
    names.take(20).filter(|name| root.source[..name.span().start].contains(name.text())).find_map(|name| {
        let first = root
            .descendants()
            .into_iter()
            .find(|node| node.kind().ends_with("identifier") && node.text() == name.text())?;
        // The library has these too.
        let is_own = !["swap", "max", "min", "pow", "abs"].contains(&name.text());
        (is_own && first.parent()?.kind() == "call_expression").then_some(first)
    })
}

/// An error may span a whole function, of which the parser understood all but a token.
fn line_of(error: Node) -> u32 {
    let is_stray =
        |token: &Node| token.tokens().is_empty() && !token.text().is_ascii() && !token.kind().ends_with("comment");
    error.tokens().into_iter().find(is_stray).unwrap_or(error).line()
}

/// C is read with the grammar of C++, which lacks the old way to declare parameters, and has more keywords.
fn is_only_c(root: Node) -> bool {
    let tokens = root.descendants().into_iter().filter(|node| node.tokens().is_empty() && node.kind() != "comment");
    let words: Vec<_> = tokens.map(Node::text).filter(|word| !word.is_empty()).collect();
    let is_type = |word| ["int", "char", "unsigned", "long"].contains(&word);
    let has_old_parameters = words.windows(2).any(|pair| pair[0] == ")" && is_type(pair[1]))
        && words.windows(2).any(|pair| pair == [";", "{"]);
    has_old_parameters || words.iter().any(|word| ["new", "class", "this", "delete", "try", "using"].contains(word))
}

/// Python's grammar takes an empty block, and statements that do not line up.
fn misaligned(block: Node) -> Option<u32> {
    let statements = block.parts();
    let margin = match statements.first() {
        _ if block.kind() == "module" => "",
        Some(first) => first.margin(),
        None => return Some(block.line() + 1),
    };
    statements.into_iter().find(|statement| statement.begins_line() && statement.margin() != margin).map(Node::line)
}
