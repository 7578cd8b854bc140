//! tree-sitter's tree, together with its text.

use std::ops::{ControlFlow, Range};

use tree_sitter::{ParseOptions, ParseState, Parser};

use crate::eval::Language;
use crate::eval::dialect::{Dialect, Grammar};
use crate::eval::form::{Expr, Form, Name};
use crate::eval::limits::{MOST_NESTING, MOST_PARSER_REPORTS};

pub(crate) struct Tree<'a> {
    tree: tree_sitter::Tree,
    source: &'a str,
    language: Language,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    node: tree_sitter::Node<'a>,
    pub(crate) source: &'a str,
    pub(crate) language: Language,
}

impl<'a> Tree<'a> {
    /// `None` if it takes too long, or is nested too deeply.
    pub(crate) fn parse(source: &'a str, language: Language) -> Option<Self> {
        let grammar = match language.dialect().grammar {
            Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
            Grammar::Java => tree_sitter_java::LANGUAGE,
            Grammar::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let mut reports = 0;
        let mut go_on = |_: &ParseState| {
            reports += 1;
            if reports > MOST_PARSER_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut rest = |offset: usize, _| source.as_bytes().get(offset..).unwrap_or_default();
        let tree =
            parser.parse_with_options(&mut rest, None, Some(ParseOptions::new().progress_callback(&mut go_on)))?;
        is_shallow(tree.root_node(), MOST_NESTING).then_some(Self { tree, source, language })
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { node: self.tree.root_node(), source: self.source, language: self.language }
    }
}

fn is_shallow(node: tree_sitter::Node, levels: u32) -> bool {
    node.descendant_count() <= levels as usize
        || (levels > 0 && node.children(&mut node.walk()).all(|child| is_shallow(child, levels - 1)))
}

impl<'a> Node<'a> {
    pub(crate) fn dialect(self) -> &'static Dialect {
        self.language.dialect()
    }

    pub(crate) fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub(crate) fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub(crate) fn text(self) -> &'a str {
        self.source.get(self.span()).unwrap_or_default()
    }

    pub(super) fn name(self) -> Name {
        self.text().into()
    }

    pub(crate) fn line(self) -> u32 {
        self.node.start_position().row as u32 + 1
    }

    /// All that stands before it on its line.
    pub(crate) fn margin(self) -> &'a str {
        let before = self.source.get(..self.span().start).unwrap_or_default();
        &before[before.rfind('\n').map_or(0, |end| end + 1)..]
    }

    pub(crate) fn begins_line(self) -> bool {
        self.margin().trim_ascii().is_empty()
    }

    pub(crate) fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| Self { node, ..self })
    }

    pub(crate) fn fields(self, name: &str) -> Vec<Self> {
        self.node.children_by_field_name(name, &mut self.node.walk()).map(|node| Self { node, ..self }).collect()
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| Self { node, ..self })
    }

    /// Its children, keywords and punctuation included.
    pub(crate) fn tokens(self) -> Vec<Self> {
        self.node.children(&mut self.node.walk()).map(|node| Self { node, ..self }).collect()
    }

    /// Its children without keywords, punctuation and comments.
    pub(crate) fn parts(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let parts = self.node.named_children(&mut cursor).filter(|node| !node.is_extra());
        parts.map(|node| Self { node, ..self }).collect()
    }

    pub(crate) fn first(self) -> Option<Self> {
        self.parts().first().copied()
    }

    /// Itself and all that is below it, in the order of the text.
    pub(crate) fn descendants(self) -> Vec<Self> {
        let (mut found, mut cursor) = (Vec::new(), self.node.walk());
        loop {
            found.push(Self { node: cursor.node(), ..self });
            if !cursor.goto_first_child() {
                while !cursor.goto_next_sibling() {
                    if !cursor.goto_parent() {
                        return found;
                    }
                }
            }
        }
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    /// The innermost of the first stretches that do not parse.
    pub(crate) fn first_error(self) -> Option<Self> {
        let within = || self.tokens().into_iter().find_map(Self::first_error).unwrap_or(self);
        (self.node.has_error() || self.node.is_error()).then(within)
    }

    /// Whether the parser supposed this token, which the text lacks.
    pub(crate) fn is_missing(self) -> bool {
        self.node.is_missing()
    }

    /// What could not be lowered is refused if the program ever reaches it.
    pub(super) fn or_unsupported(self, form: Option<Form>) -> Expr {
        form.unwrap_or(Form::Unsupported).at(self.line())
    }
}
