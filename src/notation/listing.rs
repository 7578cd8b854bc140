//! Which text a range of a solution stands for, and how large it is.

use std::borrow::Cow;
use std::ops::{Bound, RangeBounds};

use dashu_int::UBig;

use super::format::{CSV_HEADING, Family, write_item};
use super::pddl::disk_name_length;
use super::stacks::position_bytes;
use super::template::{Field, Segment, Template};
use super::{Format, Names};
use crate::count::Count;
use crate::puzzle::{Move, Peg};
use crate::solution::Solution;

/// A range of a solution's moves in a format, ready to be written.
///
/// A header comes only with the range that starts at step 1 and a footer only with the one that holds the last step,
/// so that consecutive ranges join to the whole, in every format but `json`.
///
/// ```
/// use hanoi::{Format, Listing, Names, Puzzle, Solver};
///
/// let solution = Solver::new().solve(&Puzzle::tower(2, 3)?)?;
/// let (format, names) = (Format::default().with_header("{count}")?, Names::standard(3));
/// let mut blocks = Listing::new(&solution, &format, &names, ..).blocks();
/// let mut text = Vec::new();
/// while let Some(block) = blocks.next_block() {
///     text.extend_from_slice(block.bytes);
/// }
/// assert_eq!(text, b"3\nA->B\nA->C\nB->C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Listing<'a> {
    pub(super) solution: &'a Solution,
    pub(super) names: Cow<'a, Names>,
    /// A move with what parts it from its neighbours.
    pub(super) item: Template,
    /// How much of the first item to leave out.
    pub(super) lead: usize,
    pub(super) opening: Vec<u8>,
    pub(super) closing: Vec<u8>,
    pub(super) first: UBig,
    /// Whether a move names what its disk lies on, so that no two stretches of text are alike.
    pub(super) names_supports: bool,
    moves: Count,
}

impl<'a> Listing<'a> {
    /// The steps in `range`, counted from 1; those that do not exist are left out. There must be a name for each peg.
    pub fn new(solution: &'a Solution, format: &Format, names: &'a Names, range: impl RangeBounds<Count>) -> Self {
        let total = &solution.length().moves;
        let first = match range.start_bound() {
            Bound::Included(first) => first.clone().max(Count::ONE),
            Bound::Excluded(before) => before + &Count::ONE,
            Bound::Unbounded => Count::ONE,
        };
        let after = match range.end_bound() {
            Bound::Included(last) => last.min(total) + &Count::ONE,
            Bound::Excluded(after) => after.clone().min(total + &Count::ONE),
            Bound::Unbounded => total + &Count::ONE,
        };
        let has_header = first == Count::ONE && (range.contains(&first) || *total == Count::ZERO);
        let has_footer = if *total == Count::ZERO { has_header } else { range.contains(total) };
        let line = |template: &Option<Template>, is_wanted: bool| {
            let mut line = Vec::new();
            if let Some(template) = template.as_ref().filter(|_| is_wanted) {
                template.write(&mut line, |_, out| out.extend(total.to_string().bytes()));
                line.push(b'\n');
            }
            line
        };
        let (mut opening, mut closing) = (line(&format.header, has_header), line(&format.footer, has_footer));
        let mut item = format.item.clone();
        if format.family == Family::Json {
            item.0.insert(0, Segment::Text(",".into()));
            opening.push(b'[');
            closing.splice(..0, ["]", &format.end].concat().bytes());
        } else {
            item.push_text(&format.end);
        }
        if format.family == Family::Csv && has_header {
            opening.extend([CSV_HEADING, &format.end].concat().bytes());
        }
        let (names, lead, moves) =
            (format.peg_names(names), usize::from(format.family == Family::Json), after.saturating_sub(&first));
        let names_supports = format.family == Family::Pddl && solution.is_classic;
        Self { solution, names, item, lead, opening, closing, first: first.0, names_supports, moves }
    }

    /// The number of moves in the range.
    pub fn moves(&self) -> &Count {
        &self.moves
    }

    /// The least and the most bytes that the text can have, found without making it. They differ only where peg names
    /// or disk numbers differ in length, and in `pddl`, `states` and `{onto}`.
    pub fn size(&self) -> (Count, Count) {
        let after = &self.first + &self.moves.0;
        let step_digits = match self.item.uses(Field::Step) {
            0 => UBig::ZERO,
            _ if self.moves == Count::ZERO => UBig::ZERO,
            uses => (digits_below(&after) - digits_below(&self.first)) * uses,
        };
        let lead = if self.moves == Count::ZERO { 0 } else { self.lead };
        let bytes = self
            .item_bytes()
            .map(|item| &self.moves.0 * item + &step_digits + self.opening.len() + self.closing.len() - lead);
        bytes.map(Count).into()
    }

    /// The least and the most bytes in one item, without its step numbers.
    pub(super) fn item_bytes(&self) -> [usize; 2] {
        let pegs = Peg::all(self.solution.start().pegs());
        let name_length = |peg: &Peg| self.names[*peg].len();
        let bytes = |disk: u32, onto: Option<u32>, peg: Option<Peg>| {
            let (mut item, peg) = (Vec::new(), peg.unwrap_or(Peg::A));
            write_item(&self.item, Move::new(disk, peg, peg), onto, &self.names, &mut item, |_| ());
            if !self.names_supports {
                return (item.len(), item.len());
            }
            (item.len(), item.len() + 2 * disk_name_length(disk) - 2 * name_length(&peg))
        };
        let (between_pegs, between_disks) = bytes(1, None, pegs.clone().min_by_key(name_length));
        let least = between_pegs.min(between_disks);
        let largest = self.solution.start().largest();
        let (between_pegs, between_disks) = bytes(largest, Some(largest), pegs.max_by_key(name_length));
        let [shortest, longest] =
            if self.item.uses(Field::Position) > 0 { position_bytes(self.solution.start()) } else { [0; 2] };
        [least + shortest, between_pegs.max(between_disks) + longest]
    }
}

/// The digits in all the numbers from 1 to `end - 1`.
fn digits_below(end: &UBig) -> UBig {
    let width = end.to_string().len();
    end * width - (UBig::from(10u8).pow(width) - 1u8) / 9u8
}
