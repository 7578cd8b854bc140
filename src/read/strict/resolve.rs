//! From an item to its move, which in some formats depends on the position before it.

use itertools::Itertools;

use super::matcher::Fields;
use crate::notation::read_stacks;
use crate::puzzle::{Board, Peg};
use crate::read::action::{Action, Object};
use crate::read::positions::{self, Change};
use crate::read::terms::NO_PEG;
use crate::read::{Flaw, Terms, Written};

/// The move that the fields of a template state.
pub(super) fn plain(fields: Fields, terms: Terms) -> Written {
    let disk = fields.disk.map(|disk| terms.disk_numbers(false).disk(disk));
    Written { from: fields.from, to: fields.to.unwrap_or(NO_PEG), disk }
}

/// Whether `{onto}` is the top disk of the target, or empty as that is.
pub(super) fn lands_as_written(fields: Fields, board: &Board, terms: Terms) -> bool {
    let written = fields.onto.map(|disk| terms.disk_numbers(false).disk(disk));
    fields.to.is_some_and(|to| to.index() < terms.pegs() && board.stack(to).next().map(u64::from) == written)
}

/// The move of a template with `{onto}`. A move that breaks the puzzle's rules is refused for that.
pub(super) fn landing(fields: Fields, board: &Board, terms: Terms) -> Result<Written, Flaw> {
    let written = plain(fields, terms);
    let is_false = written.judged_on(board).is_ok() && !lands_as_written(fields, board, terms);
    if is_false { Err(Flaw::WrongSupport) } else { Ok(written) }
}

/// The move of an item such as `(move d1 d2 peg3)`.
pub(super) fn action(item: &str, fields: Fields, board: &Board, terms: Terms) -> Result<Written, Flaw> {
    let numbers = terms.disk_numbers(false);
    // Under rules or costs, and among equal disks, a plan names only pegs.
    let names_supports = terms.puzzle.rules().is_classic() && !terms.has_equal_disks();
    let object = |word: &str, peg: Option<Peg>| match word.strip_prefix(['d', 'D']).and_then(|disk| disk.parse().ok()) {
        Some(disk) if names_supports => Object::Disk(numbers.disk(disk)),
        _ => Object::Peg(peg.unwrap_or(NO_PEG)),
    };
    let (from, to) =
        item.split(')').flat_map(str::split_ascii_whitespace).skip(2).next_tuple().ok_or(Flaw::Unreadable)?;
    let disk = fields.disk.map(|disk| numbers.disk(disk));
    Action { disk, from: object(from, fields.from), to: object(to, fields.to) }.resolve(board, names_supports)
}

/// The move that leads to a position such as `[[3,2],[],[1]]`.
pub(super) fn state(position: &str, board: &Board, terms: Terms) -> Result<Written, Flaw> {
    let (numbers, stacks) = (terms.disk_numbers(false), read_stacks(position).ok_or(Flaw::Unreadable)?);
    let stacks =
        stacks.iter().map(|stack| stack.iter().map(|&disk| numbers.disk(disk.into())).collect_vec()).collect_vec();
    let pegs = Peg::all(stacks.len()).zip(&stacks);
    let disks = pegs.flat_map(|(peg, stack)| stack.iter().map(move |&disk| (disk, peg)));
    let places = positions::places_of(disks, terms).filter(|_| stacks.len() == terms.pegs());
    match positions::change(board, &places.ok_or(Flaw::NotOneMove)?) {
        // A disk on a smaller one is an illegal move, and any other disorder a stack written upside down.
        Change::Move(written)
            if stacks.iter().all(|stack| stack.is_sorted_by(|lower, upper| lower >= upper))
                || written.from.is_some_and(|from| board.judge(from, written.to, None).is_err()) =>
        {
            Ok(written)
        }
        Change::Move(_) => Err(Flaw::Unreadable),
        Change::None | Change::Leap => Err(Flaw::NotOneMove),
    }
}
