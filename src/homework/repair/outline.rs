//! A program's functions, calls and statements, in the same terms for every language, and the edits proposed for it.

use std::ops::Range;

use itertools::Itertools;

use super::{Edit, Reason};
use crate::eval::Language;
use crate::eval::syntax::Node;

/// No more text is held in edits, so that a long program takes bounded memory.
const MOST_PROPOSED_BYTES: usize = 4 << 20;

pub(super) const BLOCKS: [&str; 3] = ["compound_statement", "block", "module"];
pub(super) const NUMBERS: [&str; 3] = ["number_literal", "decimal_integer_literal", "integer"];
pub(super) const QUOTED: [&str; 4] = ["char_literal", "character_literal", "string_literal", "string"];
pub(super) const BINARY: [&str; 3] = ["binary_expression", "binary_operator", "comparison_operator"];
pub(super) const UPDATES: [&str; 3] = ["update_expression", "augmented_assignment", "assignment_expression"];

pub(super) struct Outline<'a> {
    pub(super) root: Node<'a>,
    pub(super) nodes: Vec<Node<'a>>,
    /// The recursive ones first.
    pub(super) functions: Vec<Function<'a>>,
    edits: Vec<Edit>,
    bytes: usize,
}

#[derive(Clone)]
pub(super) struct Function<'a> {
    pub(super) node: Node<'a>,
    pub(super) name: &'a str,
    pub(super) parameters: Vec<&'a str>,
    pub(super) body: Node<'a>,
    pub(super) is_recursive: bool,
}

/// The name that a call calls, and its arguments.
pub(super) fn call(node: Node<'_>) -> Option<(&str, Vec<Node<'_>>)> {
    let callee = node
        .field("function")
        .or(node.field("name"))
        .filter(|_| node.is(&["call", "call_expression", "method_invocation"]))?;
    Some((callee.text().rsplit(['.', ':', '>']).next()?, node.field("arguments")?.parts()))
}

pub(super) fn identifiers(node: Node<'_>) -> Vec<Node<'_>> {
    node.descendants().into_iter().filter(|part| part.kind() == "identifier").collect()
}

/// The text of `whole`, with some of its parts replaced.
pub(super) fn rewritten<'a>(whole: Node, changes: impl IntoIterator<Item = (Node<'a>, &'a str)>) -> String {
    let mut text = whole.text().to_owned();
    for (part, new) in changes.into_iter().sorted_by_key(|(part, _)| part.span().start).rev() {
        text.replace_range(part.span().start - whole.span().start..part.span().end - whole.span().start, new);
    }
    text
}

fn function(node: Node<'_>) -> Option<Function<'_>> {
    let head = node.field("declarator").unwrap_or(node);
    let name = head.field("name").or(head.field("declarator"))?.text().rsplit(':').next()?;
    let own_name = |parameter| identifiers(parameter).first().map(|name| name.text()).filter(|&name| name != "self");
    let (parameters, body) =
        (head.field("parameters")?.parts().into_iter().filter_map(own_name).collect(), node.field("body")?);
    let is_recursive = body.descendants().into_iter().filter_map(call).any(|(callee, _)| callee == name);
    Some(Function { node, name, parameters, body, is_recursive })
}

impl<'a> Outline<'a> {
    pub(super) fn new(root: Node<'a>) -> Self {
        let nodes = root.descendants();
        let definitions = nodes.iter().copied().filter(|node| node.is(&["function_definition", "method_declaration"]));
        let functions = definitions.filter_map(function).sorted_by_key(|function| !function.is_recursive).collect();
        Self { root, nodes, functions, edits: Vec::new(), bytes: 0 }
    }

    pub(super) fn into_edits(self) -> Vec<Edit> {
        self.edits
    }

    pub(super) fn is_python(&self) -> bool {
        self.root.language == Language::Python
    }

    /// The nodes of these kinds, those in recursive functions first. A long program is searched only in part.
    pub(super) fn all(&self, kinds: &[&str]) -> Vec<Node<'a>> {
        let found = self.nodes.iter().copied().filter(|node| node.is(kinds)).take(1_000);
        found.sorted_by_cached_key(|&node| !self.is_in_recursion(node)).take(100).collect()
    }

    pub(super) fn around(&self, node: Node) -> Option<Function<'a>> {
        self.functions
            .iter()
            .filter(|function| function.node.holds(node))
            .min_by_key(|function| function.node.span().len())
            .cloned()
    }

    pub(super) fn is_in_recursion(&self, node: Node) -> bool {
        self.around(node).is_some_and(|function| function.is_recursive)
    }

    pub(super) fn parameters_at(&self, node: Node) -> Vec<&'a str> {
        self.around(node)
            .map(|function| function.parameters)
            .filter(|parameters| parameters.len() <= 8)
            .unwrap_or_default()
    }

    /// The calls of the program's own functions, each with its function and its arguments.
    pub(super) fn own_calls(&self) -> Vec<(Node<'a>, Function<'a>, Vec<Node<'a>>)> {
        let own = |node| {
            let (name, arguments) = call(node).filter(|(_, arguments)| arguments.len() <= 6)?;
            Some((node, self.functions.iter().find(|function| function.name == name)?.clone(), arguments))
        };
        self.all(&["call", "call_expression", "method_invocation"]).into_iter().filter_map(own).collect()
    }

    /// The statements that print, or keep a move to print later.
    pub(super) fn printing(&self) -> Vec<Node<'a>> {
        let prints = |statement: &Node| {
            ["print", "cout", "put", "write", "append", "add("].iter().any(|word| statement.text().contains(word))
        };
        self.all(&["expression_statement"]).into_iter().filter(prints).collect()
    }

    pub(super) fn propose(&mut self, span: Range<usize>, new: impl Into<String>, reason: Reason) {
        let (source, new) = (self.root.source, new.into());
        let Some(old) = source.get(span.clone()).filter(|&old| old != new && self.bytes < MOST_PROPOSED_BYTES) else {
            return;
        };
        self.bytes += old.len() + new.len() + 200;
        let same = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
        let line = 1 + memchr::memchr_iter(b'\n', &source.as_bytes()[..span.start + same]).count() as u32;
        self.edits.push(Edit { line, old: old.into(), span, new, reason });
    }

    pub(super) fn replace(&mut self, node: Node, new: impl Into<String>, reason: Reason) {
        self.propose(node.span(), new, reason);
    }

    /// Replaces a part, and shows the student the whole.
    pub(super) fn replace_in(&mut self, whole: Node, part: Node, new: &str, reason: Reason) {
        self.replace(whole, rewritten(whole, [(part, new)]), reason);
    }

    /// Puts a statement before or after another, in its layout.
    pub(super) fn add_beside(&mut self, statement: Node, new: &str, is_before: bool, reason: Reason) {
        let is_alone = statement
            .parent()
            .is_none_or(|parent| !parent.is(&BLOCKS) && !parent.is(&["translation_unit", "program", "class_body"]));
        let gap = match statement.begins_line() {
            true if !is_alone => format!("\n{}", statement.margin()),
            _ => if self.is_python() { "; " } else { " " }.into(),
        };
        let both = if is_before { [new, statement.text()] } else { [statement.text(), new] }.join(&gap);
        self.replace(statement, if is_alone { format!("{{ {both} }}") } else { both }, reason);
    }
}
