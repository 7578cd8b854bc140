//! The outermost call in plain words, and the same seen as a loop.

use hanoi::{Call, Count, Method, Part};

use super::{Lesson, display, heading, paragraph};
use crate::messages::say;
use crate::terminal::{Align, PAGE_WIDTH, draw_board, side_by_side, table, widest, wrap};

const MOST_PICTURED_DISKS: u32 = 5;

/// The rounds of the loop that are shown; of more, the middle ones are left out.
const MOST_ROUNDS: u32 = 6;

impl Lesson<'_> {
    pub(super) fn plan(self, root: &Call) -> Vec<String> {
        let parts = root.parts();
        let mut lines = heading(say().heading_plan());
        if *root.disks().end() < self.solution.start().disks() {
            lines.push(paragraph(say().large_disks_stay(root.disks().end())));
        }
        lines.push(paragraph(match self.solution.method() {
            _ if *root.disks().end() == 1 => say().plan_of_one(),
            Method::FrameStewart => say().plan_of_many_pegs(),
            _ if matches!(parts[..], [Part::Call(_), Part::Move { .. }, Part::Call(_)]) => say().plan_of_three_pegs(),
            _ => say().plan_of_any_route(),
        }));
        lines.push(String::new());
        for (number, part) in (1..).zip(&parts) {
            let moves = if let Part::Call(call) = part { call.moves() } else { Count::ONE };
            lines.push(wrap(
                &say().plan_item(number, say().part(part, self.names), say().moves(&moves)),
                "    ",
                "       ",
            ));
        }
        lines.extend(self.pictures(&parts));
        if parts.iter().any(|part| matches!(part, Part::Call(_))) {
            lines.extend([String::new(), paragraph(say().same_puzzle_again())]);
        }
        lines
    }

    /// The board at the start and after each part, if they are small.
    fn pictures(self, parts: &[Part]) -> Vec<String> {
        let after =
            parts.iter().zip(1..).map(|(part, number)| (say().after_item(number), (*part.steps().end()).clone()));
        let picture = |(caption, moves)| {
            let board =
                draw_board(&self.solution.position_at(&moves)?, self.names, MOST_PICTURED_DISKS, PAGE_WIDTH - 4)?;
            Some([vec![caption], board].concat())
        };
        let pictures: Option<Vec<_>> =
            [(say().at_start(), Count::ZERO)].into_iter().chain(after).map(picture).collect();
        let Some(pictures) = pictures else { return Vec::new() };
        let fitting = PAGE_WIDTH / (widest(&pictures[0]) + 4);
        let per_row = pictures.len().div_ceil(pictures.len().div_ceil(fitting.max(1)));
        let rows = pictures
            .chunks(per_row)
            .filter_map(|row| row.iter().cloned().reduce(|left, right| side_by_side(&left, &right)));
        rows.flat_map(display).collect()
    }

    /// For a classic tower on three pegs, whose last call is always a tower bound for the target.
    pub(super) fn as_loop(self, root: &Call) -> Vec<String> {
        let (disks, Some(from), Some(to), Some(spare)) =
            (*root.disks().end(), root.source(), root.target(), root.spares().next())
        else {
            return Vec::new();
        };
        if disks < 2 {
            return Vec::new();
        }
        let [from, to, spare] = [from, to, spare].map(|peg| &self.names[peg]);
        let round = |disk: u32| {
            let (here, there) = if (disks - disk).is_multiple_of(2) { (from, spare) } else { (spare, from) };
            let aside =
                if disk > 1 { format!("{} {here}->{there}", say().disk_range(1..=disk - 1)) } else { "-".into() };
            [(disks - disk + 1).to_string(), aside, format!("{} {here}->{to}", say().disk_range(disk..=disk))]
        };
        let mut rows = vec![[say().column_round(), say().column_aside(), say().column_home()]];
        if disks <= MOST_ROUNDS {
            rows.extend((1..=disks).rev().map(round));
        } else {
            rows.extend((disks - 2..=disks).rev().map(round).chain([["..."; 3].map(String::from), round(2), round(1)]));
        }
        let mut lines = heading(say().heading_loop());
        lines.push(paragraph(say().loop_idea(to, from, spare)));
        lines.extend(display(table([Align::Right, Align::Left, Align::Left], &rows)));
        lines
    }
}
