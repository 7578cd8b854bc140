//! Resolves an action of a PDDL plan against the position in which it is taken.

use crate::puzzle::Board;
use crate::read::layout::{Layout, Roles};
use crate::read::lex::{Kind, Label, Lexer};
use crate::read::line::Line;
use crate::read::{Flaw, Terms, Written};

pub(super) fn resolve(
    line: &Line,
    roles: Roles,
    layout: &Layout,
    board: &Board,
    terms: Terms,
    lexer: &Lexer,
) -> Result<Written, Flaw> {
    let disk_at = |at: usize| match line.kind(at) {
        Kind::Number(number, Label::Disk) => Some(layout.disk_numbers.disk(number)),
        _ => None,
    };
    let peg_at = |at: usize| match disk_at(at) {
        Some(disk) => board.find(disk).ok_or(Flaw::WrongSupport),
        None => Ok(layout.pegs.peg(line.kind(at), terms, lexer)),
    };
    let support = roles.from.ok_or(Flaw::Unreadable)?;
    let (from, to, disk) = (peg_at(support)?, peg_at(roles.to)?, roles.disk.and_then(disk_at));
    // A move that breaks the puzzle's rules is refused for that.
    if layout.names_supports && board.judge(from, to, disk).is_ok() {
        let (beneath, onto) = (board.stack(from).nth(1), board.stack(to).next());
        if beneath.map(u64::from) != disk_at(support) || onto.map(u64::from) != disk_at(roles.to) {
            return Err(Flaw::WrongSupport);
        }
    }
    Ok(Written { from: Some(from), to, disk })
}
