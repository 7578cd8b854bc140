//! What a stated format wanted at the place where a list broke it.

use crate::check::Report;
use crate::count::Count;
use crate::notation::format::Family;
use crate::notation::{Format, Listing, Names};
use crate::puzzle::Puzzle;
use crate::solution::Solver;
use crate::words::document::{Block, Document};
use crate::words::{Lang, printable};

pub struct Expectation<'a> {
    pub solver: &'a Solver,
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub format: &'a Format,
}

impl Expectation<'_> {
    /// Adds it to a diagnosis, below the line that is quoted.
    pub fn show_in(&self, diagnosis: &mut Document, report: &Report, say: Lang) {
        let quote = diagnosis.blocks.iter().position(|block| matches!(block, Block::Quote { .. }));
        let Some((quote, text)) = quote.zip(report.fault.as_ref().and_then(|_| self.text(report))) else { return };
        let lines: Vec<String> = text.lines().map(printable).collect();
        let blocks = match &lines[..] {
            [] => vec![Block::Line(say.expected_end().into())],
            _ if report.legal_moves == 0 => {
                vec![Block::Line(say.expected_start().into()), Block::Code(lines.join("\n"))]
            }
            _ => vec![Block::Line(say.expected_here().into()), Block::Code(lines.join("\n"))],
        };
        diagnosis.blocks.splice(quote + 1..=quote, blocks);
    }

    /// What a best solution from the end of the legal moves would write next; `None` if that takes a long search.
    fn text(&self, report: &Report) -> Option<String> {
        let (rest, done) = (self.puzzle.starting_at(&report.position).ok()?, Count::from(report.legal_moves));
        let solution = Solver::counts_at_once(&rest).then(|| self.solver.solve(&rest).ok())??;
        if report.legal_moves == 0 {
            return Some(first_block(&Listing::new(&solution, self.format, self.names, ..=Count::ONE), self.format));
        }
        Some(match solution.moves().next() {
            // Only a solution from here knows where the other disks are.
            Some(_) if self.format.family.needs_position() => {
                let bare = Format { header: None, footer: None, ..self.format.clone() };
                first_block(&Listing::new(&solution, &bare, self.names, ..=Count::ONE), &bare)
            }
            Some(next) => self.format.write_move(&(&done + &Count::ONE), next, self.names),
            None => {
                let mut footer = Vec::new();
                self.format
                    .footer
                    .iter()
                    .for_each(|line| line.write(&mut footer, |_, out| out.extend(done.to_string().bytes())));
                String::from_utf8_lossy(&footer).into_owned()
            }
        })
    }
}

/// The text of a short listing, without the bracket that would close an array of JSON.
fn first_block(listing: &Listing, format: &Format) -> String {
    let text = listing
        .blocks()
        .next_block()
        .map(|block| String::from_utf8_lossy(block.bytes).into_owned())
        .unwrap_or_default();
    let open = text.trim_end().strip_suffix("]]").filter(|_| format.family == Family::Json);
    open.map(|open| format!("{open}]")).unwrap_or(text)
}
