//! Boards in a list: as its moves, or beside them.

use std::ops::ControlFlow;

use super::{List, Progress};
use crate::read::lex::{Around, Kind, Lexer};
use crate::read::line::Line;
use crate::read::positions::{self, Change, Picture};
use crate::read::{Flaw, Player, Skip};

impl<P: Player> List<'_, P> {
    pub(super) fn read_boards(&mut self, line: &Line, lexer: &Lexer) -> ControlFlow<(), Progress> {
        let all = &line.form.shown;
        let whole = &all[..all.len() - usize::from(line.form.is_partial && all.len() > 1)];
        let Some(last) = whole.last() else {
            self.assembler.pass(line);
            self.tally.pass_over(line, false)?;
            return ControlFlow::Continue(Progress::default());
        };
        self.tally.begin_moves();
        self.tally.outcome.reading.add_lines(line.number, line.number);
        self.tally.note_skip(line.number, Skip::Board);
        for shown in whole {
            let Some(picture) = self.assembler.add(line, shown, lexer) else { continue };
            let stop = |flaw| {
                if all.len() == 1 { line.stop(flaw) } else { line.stop_in(line.bytes_of(shown.extent.clone()), flaw) }
            };
            let is_start =
                picture.places.as_ref().is_some_and(|places| positions::moved_since_start(places, self.terms) == 0);
            match picture.places.as_ref().map(|places| positions::change(self.tally.player.board(), places)) {
                Some(Change::None) => {}
                Some(Change::Move(written)) if !picture.is_statement || self.tally.moves > 0 => {
                    self.tally.note_move(line.number, written);
                    self.tally.play(written, || None, || stop(Flaw::Refused))?;
                    self.tally.require_board()?;
                }
                None if !picture.is_certain => {}
                _ if is_start || picture.is_statement => {}
                _ => self.tally.halt(stop(Flaw::NotOneMove))?,
            }
        }
        if line.form.tokens[last.extent.end..].has(|kind| kind == Kind::Ellipsis) {
            self.tally.elide()?;
        }
        ControlFlow::Continue(Progress {
            resume_at: Some(line.bytes_of(0..last.extent.end).end),
            ..Progress::default()
        })
    }

    pub(super) fn is_true(&self, picture: &Picture) -> bool {
        picture.places.as_deref() == Some(self.tally.player.board().position().places())
    }

    /// One board beside each move may show the position before it or after it, but always the same of the two.
    pub(super) fn compare_beside_move(&mut self, pictures: &[Picture], true_before: &[bool]) {
        for (picture, &is_true_before) in pictures.iter().zip(true_before).filter(|(picture, _)| !picture.is_statement)
        {
            let is_true = match pictures.len() {
                1 if *self.shows_boards_before.get_or_insert(is_true_before) => is_true_before,
                1 => self.is_true(picture),
                _ => is_true_before || self.is_true(picture),
            };
            self.tally.note_state(is_true);
        }
    }
}
