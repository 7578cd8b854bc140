//! A move in other words than the list's, which waits to see whether the next line only says it again.

use std::ops::ControlFlow;

use super::List;
use crate::read::dialect::{Draft, Phrase, Syntax};
use crate::read::lex::{Around, Lexer, Sense};
use crate::read::line::{Line, LineForm};
use crate::read::terms::Manner;
use crate::read::{Flaw, Player, Skip, Stop, TossUp, Written};

pub(super) struct Announced {
    written: Written,
    stop: Stop,
    /// Whether it is more likely talk, and so not played even then.
    is_talk: bool,
}

impl Announced {
    /// Whether it agrees with a move in all that both of them say.
    pub(super) fn is_of(&self, made: Written) -> bool {
        let same_source = self.written.from.zip(made.from).is_none_or(|(one, other)| one == other);
        let same_disk = self.written.disk.zip(made.disk).is_none_or(|(one, other)| one == other);
        self.written.to == made.to && same_source && same_disk
    }
}

impl<P: Player> List<'_, P> {
    /// Whether a move is a heading, or lacks its source, in a list whose other moves are not so.
    pub(super) fn stands_out(&self, form: &LineForm, phrase: &Phrase) -> bool {
        let usual = self.layout.style;
        (phrase.syntax == Syntax::Targeted && usual.syntax != Syntax::Targeted)
            || (form.is_set_off && !usual.is_set_off)
    }

    pub(super) fn announce(&mut self, line: &Line, draft: &Draft, lexer: &Lexer) -> ControlFlow<()> {
        let form = &line.form;
        let roles = self.layout.roles(&form.tokens, draft);
        let Some(written) = roles.and_then(|roles| self.written(line, roles, lexer)) else {
            return self.tally.pass_over(line, false);
        };
        // Talk about where a disk has gone, or where the next moves will take it.
        let is_there = written.disk.and_then(|disk| self.tally.player.board().find(disk)) == Some(written.to);
        let is_heading = form.is_heading() && !self.layout.style.is_set_off;
        if written.from.is_none() && (is_there || is_heading) {
            return self.tally.pass_over(line, false);
        }
        let (has_verb, words) =
            (form.tokens.has_sense(Sense::Move), form.wording.iter().filter(|word| word.means(Sense::Unknown)).count());
        let is_made = if self.tally.manner == Manner::Block { has_verb || words <= 1 } else { has_verb && words == 0 };
        self.hold(written, line, written.from.is_none() && !is_made)
    }

    /// Deals with `Move disk 1 onto disk 2`, whose target is wherever the second disk is by then.
    pub(super) fn put_onto_disk(&mut self, line: &Line, disks: [usize; 2]) -> ControlFlow<()> {
        self.play_announced()?;
        self.tally.require_board()?;
        let [disk, support] = disks.map(|at| self.layout.disk(line.kind(at), false, self.terms));
        let [here, there] = [disk, support].map(|disk| self.tally.player.board().find(disk?));
        match there {
            None => self.tally.halt(line.stop(Flaw::Unreadable)),
            // It only says again what the last move did.
            _ if here == there => self.tally.pass_over(line, false),
            Some(to) => self.hold(Written { from: None, to, disk }, line, false),
        }
    }

    fn hold(&mut self, written: Written, line: &Line, is_talk: bool) -> ControlFlow<()> {
        self.play_announced()?;
        self.announced = Some(Announced { written, stop: line.stop(Flaw::Refused), is_talk });
        ControlFlow::Continue(())
    }

    pub(super) fn play_announced(&mut self) -> ControlFlow<()> {
        let Some(Announced { written, stop, is_talk }) = self.announced.take() else {
            return ControlFlow::Continue(());
        };
        if is_talk {
            self.tally.outcome.reading.skipped_lines += 1;
            self.tally.note_skip(stop.line, Skip::OtherWords);
            if self.tally.has_begun && self.tally.moves > 0 {
                self.tally.doubt(TossUp { line: stop.line, text: stop.text, was_played: false });
            }
            return ControlFlow::Continue(());
        }
        self.tally.note_move(stop.line, written);
        self.tally.begin_moves();
        self.tally.play(written, || None, || stop)
    }
}
