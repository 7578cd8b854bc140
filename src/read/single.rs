//! One move, as a player types it.

use super::layout::{Layout, Pegs};
use super::scanner::Scanner;
use super::{Terms, Written};

/// The move that a line is, in any dialect that needs no other line to be understood.
pub(crate) fn read_move(text: &str, terms: Terms) -> Option<Written> {
    let mut scanner = Scanner::new(terms);
    scanner.lexer.splits_digits = terms.pegs() < 10;
    let line = scanner.line(text.trim(), 1, false);
    let draft = line.form.only_draft().filter(|_| !line.form.is_title && line.form.phrase.cut.is_none())?;
    let layout = Layout::plain(terms, Pegs::standard(terms, &scanner.lexer));
    let mut pegs = draft.likely_pegs().map(|at| layout.pegs.peg(line.kind(at), terms, &scanner.lexer));
    let (first, second) = (pegs.next()?, pegs.next());
    let (from, to) = second.map_or((None, first), |to| (Some(first), to));
    let other_number = || draft.bare.iter().copied().rfind(|at| !draft.likely_pegs().any(|peg| peg == *at));
    let named = draft.disk.or_else(other_number).map(|at| line.kind(at));
    Some(Written { from, to, disk: named.and_then(|kind| layout.disk(kind, from.is_some(), terms)) })
}
