//! tree-sitter's tree, together with its text.

use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser};

use super::prepared::Prepared;
use crate::eval::dialect::{Dialect, Grammar};
use crate::eval::files::{self, Part};
use crate::eval::form::{Expr, Form, Import, Name, Span};
use crate::eval::limits::{MOST_NESTING, MOST_PARSER_REPORTS};
use crate::eval::{Cause, Ending, Language};

pub(super) struct Tree<'a> {
    tree: tree_sitter::Tree,
    prepared: Prepared,
    dialect: &'static Dialect,
    files: Vec<Part<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    node: tree_sitter::Node<'a>,
    tree: &'a Tree<'a>,
}

impl<'a> Tree<'a> {
    /// A text that takes too long, or is nested too deeply, is unsupported.
    pub(super) fn parse(source: &'a str, language: Language) -> Result<Self, Ending> {
        let (dialect, files) = (language.dialect(), files::split(source, language));
        let prepared = Prepared::new(source, dialect, &files)?;
        let grammar = match dialect.grammar {
            Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
            Grammar::Java => tree_sitter_java::LANGUAGE,
            Grammar::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).map_err(|_| Cause::Unsupported.at(1))?;
        let mut reports = 0;
        let mut go_on = |_: &ParseState| {
            reports += 1;
            if reports > MOST_PARSER_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut rest = |offset: usize, _| prepared.text.as_bytes().get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut rest, None, Some(ParseOptions::new().progress_callback(&mut go_on)));
        let tree = tree.filter(|tree| is_shallow(tree.root_node(), MOST_NESTING)).ok_or(Cause::Unsupported.at(1))?;
        Ok(Self { tree, prepared, dialect, files })
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { node: self.tree.root_node(), tree: self }
    }

    pub(super) fn includes(&self) -> &[Import] {
        &self.prepared.includes
    }
}

fn is_shallow(node: tree_sitter::Node, levels: u32) -> bool {
    node.descendant_count() <= levels as usize
        || (levels > 0 && node.children(&mut node.walk()).all(|child| is_shallow(child, levels - 1)))
}

impl<'a> Node<'a> {
    pub(super) fn dialect(self) -> &'static Dialect {
        self.tree.dialect
    }

    pub(super) fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub(super) fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub(super) fn span(self) -> Span {
        self.tree.prepared.origin(self.node.start_byte(), self.node.end_byte())
    }

    /// The whole text that was parsed.
    pub(super) fn source(self) -> &'a str {
        &self.tree.prepared.text
    }

    pub(super) fn text(self) -> &'a str {
        self.source().get(self.node.byte_range()).unwrap_or_default()
    }

    pub(super) fn root(self) -> Self {
        self.tree.root()
    }

    /// The program's files, if it has several.
    pub(super) fn files(self) -> &'a [Part<'a>] {
        &self.tree.files
    }

    pub(super) fn name(self) -> Name {
        self.text().into()
    }

    pub(super) fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| Self { node, ..self })
    }

    pub(super) fn fields(self, name: &str) -> Vec<Self> {
        self.node.children_by_field_name(name, &mut self.node.walk()).map(|node| Self { node, ..self }).collect()
    }

    pub(super) fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| Self { node, ..self })
    }

    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Its children, keywords and punctuation included.
    pub(super) fn tokens(self) -> Vec<Self> {
        self.node.children(&mut self.node.walk()).map(|node| Self { node, ..self }).collect()
    }

    /// Its children without keywords, punctuation and comments.
    pub(super) fn parts(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let parts = self.node.named_children(&mut cursor).filter(|node| !node.is_extra());
        parts.map(|node| Self { node, ..self }).collect()
    }

    pub(super) fn first(self) -> Option<Self> {
        self.parts().first().copied()
    }

    /// Itself and all that is below it, in the order of the text.
    pub(super) fn descendants(self) -> Vec<Self> {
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

    /// The innermost of the first stretches that do not parse.
    pub(super) fn first_error(self) -> Option<Self> {
        let within = || self.tokens().into_iter().find_map(Self::first_error).unwrap_or(self);
        (self.node.has_error() || self.node.is_error()).then(within)
    }

    /// What could not be lowered is refused if the program ever reaches it.
    pub(super) fn or_unsupported(self, form: Option<Form>) -> Expr {
        form.unwrap_or(Form::Unsupported).at(self.span())
    }
}
