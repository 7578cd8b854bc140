//! Holds each line of a list to its layout, and hands its moves to the player.

mod announced;
mod boards;
mod pattern;
mod queue;
mod steps;
mod tally;

use std::ops::{ControlFlow, Range};

use self::announced::Announced;
pub(super) use self::pattern::Pattern;
use self::queue::Queue;
pub(super) use self::tally::Tally;
use super::action::{Action, Object};
use super::dialect::{Context, Cut, Draft, Phrase, Shown, Syntax};
use super::layout::{Layout, Roles, Stranger, Style};
use super::lex::{Around, Class, Kind, Label, Lexer, Sense};
use super::line::{Line, LineForm, Role, Voice};
use super::positions::{Assembler, Picture};
use super::stencil::Spellings;
use super::terms::{Manner, NO_PEG};
use super::thresholds::{MOST_TRACES, MOVES_HELD_BACK};
use super::{Flaw, Outcome, Player, Stop, Terms, Written, remarks};
use crate::notation::text::count_breaks;
use crate::puzzle::Peg;

/// What became of a line.
#[derive(Default)]
pub(super) struct Progress {
    /// In a partial line, where the last thing that was read in it ends.
    pub(super) resume_at: Option<usize>,
    /// In a partial line, the bytes of the last moves that were played.
    pub(super) last_moves: Range<usize>,
    pub(super) pattern: Option<Pattern>,
}

pub(super) struct List<'a, P> {
    terms: Terms<'a>,
    pub(super) layout: Layout,
    pub(super) tally: Tally<'a, P>,
    pub(super) spellings: Spellings,
    assembler: Assembler<'a>,
    /// Whether the boards on the moves' own lines show the position before the move.
    shows_boards_before: Option<bool>,
    announced: Option<Announced>,
    queue: Queue,
    /// A lone number after a move of bare numbers: a count if it is the last, else half a move.
    doubtful: Option<Stop>,
    /// The wordings of lines above the list that quote a move, as a program's trace of its calls does.
    traces: Vec<Vec<Kind>>,
}

impl<'a, P: Player> List<'a, P> {
    pub(super) fn new(mut layout: Layout, mut tally: Tally<'a, P>, terms: Terms<'a>, lexer: &Lexer) -> Self {
        tally.outcome.reading.pegs = layout.pegs.names(layout.style.class, terms, lexer);
        tally.outcome.reading.spellings = std::mem::take(&mut layout.spellings);
        tally.outcome.reading.has_roles = layout.pegs.has_roles;
        tally.outcome.reading.disk = layout.disk_source();
        let mut spellings = [NO_PEG; 256];
        layout.peg_bytes.iter().for_each(|&(byte, peg)| spellings[usize::from(byte)] = peg);
        Self {
            terms,
            layout,
            tally,
            spellings,
            assembler: Assembler::new(terms),
            shows_boards_before: None,
            announced: None,
            queue: Queue::default(),
            doubtful: None,
            traces: Vec::new(),
        }
    }

    /// Whether nothing waits for the next line, so that a plain move can be played at once.
    pub(super) fn is_settled(&self) -> bool {
        self.announced.is_none() && self.doubtful.is_none() && self.queue.is_empty()
    }

    /// Ends the list, after its last line or where reading broke off.
    pub(super) fn finish(mut self, flow: ControlFlow<()>) -> Outcome {
        let has_ended = flow.is_continue()
            && self.play_announced().is_continue()
            && self.queue.finish(&mut self.tally).is_continue();
        Outcome { has_disks_from_zero: self.layout.disk_numbers.disk(0) == 1, ..self.tally.finish(has_ended) }
    }

    /// The moves in the line's first `played` bytes have been played already.
    pub(super) fn read(&mut self, line: &Line, played: usize, lexer: &Lexer) -> ControlFlow<(), Progress> {
        let progress = match self.layout.is_of_boards {
            true => self.read_boards(line, lexer)?,
            false => self.read_moves(line, played, lexer)?,
        };
        self.tally.end_line(line, progress.resume_at.is_some());
        ControlFlow::Continue(progress)
    }

    fn read_moves(&mut self, line: &Line, played: usize, lexer: &Lexer) -> ControlFlow<(), Progress> {
        let form = &*line.form;
        let context = Context {
            terms: self.terms,
            lexer,
            text: line.text,
            heading: None,
            width: None,
            is_partial: form.is_partial,
            is_bare: form.is_bare,
        };
        let parsed_again = self.layout.parse_again(form, context);
        let phrase = parsed_again.as_ref().unwrap_or(&form.phrase);
        let is_echo = !form.phrase.drafts.is_empty() && self.layout.echo == Some(Style::of(form));
        let is_cut = form.role == Role::Ellipsis
            && self.tally.has_begun
            && !self.tally.is_mid_line
            && phrase.syntax == Syntax::Ordered;
        if is_echo || is_cut || form.role == Role::Comment || self.is_trace(form, phrase) {
            self.tally.pass_over(line, false)?;
            return ControlFlow::Continue(Progress::default());
        }
        if self.layout.style.syntax == Syntax::Targeted
            && !form.is_set_off
            && let Some(disks) = remarks::disk_onto_disk(&form.tokens)
        {
            return self.put_onto_disk(line, disks).map_continue(|()| Progress::default());
        }
        let goes_on = self.tally.line_has_moves && !phrase.drafts.is_empty();
        let is_admitted = goes_on || self.layout.admits(form, phrase, self.tally.has_begun);
        if self.is_heading_of_pegs(form, phrase) || (is_admitted && std::mem::take(&mut self.layout.skips_first)) {
            return self.pass_over(line, false, lexer).map_continue(|()| Progress::default());
        }
        let stranger = (!is_admitted)
            .then(|| self.layout.stranger(form, phrase, context, self.tally.manner, self.tally.has_begun));
        if let Some(stranger) = stranger.filter(|&stranger| stranger != Stranger::Move) {
            if stranger == Stranger::Doubtful {
                self.tally.doubt(line.toss_up(false));
            }
            return self.pass_over(line, stranger == Stranger::Broken, lexer).map_continue(|()| Progress::default());
        }
        if let ([only], false) = (&phrase.drafts[..], goes_on) {
            if self.stands_out(form, phrase) || (form.is_heading() && stranger.is_some()) {
                return self.announce(line, only, lexer).map_continue(|()| Progress::default());
            }
            match self.layout.odd_voice(form).filter(|_| self.tally.has_begun) {
                Some(Voice::Mention) if self.tally.manner == Manner::Output => self.tally.doubt(line.toss_up(true)),
                Some(_) => self.tally.suspect(line.toss_up(true)),
                None => {}
            }
        }

        let first = phrase.drafts.partition_point(|draft| form.tokens[draft.first_peg()].span.start < played);
        let (fresh, broken_at) = (phrase.drafts.len() - first, line.break_in(phrase));
        if fresh == 0 && phrase.cut.is_none() {
            return self.tally.pass_over(line, false).map_continue(|()| Progress::default());
        }
        let holds_back = form.is_partial && fresh > MOVES_HELD_BACK && broken_at.is_none();
        let taken = first..phrase.drafts.len() - if holds_back { MOVES_HELD_BACK } else { 0 };
        let drafts = &phrase.drafts[taken.clone()];
        self.take_moves(line, phrase, taken.clone(), played, lexer)?;
        match broken_at {
            None if phrase.cut == Some(Cut::Ellipsis) && !holds_back => self.tally.elide()?,
            Some(at) => {
                let stop = line.stop_in(form.tokens[at].span.start..line.text.len(), Flaw::Unreadable);
                // In a later column, it waits for its turn.
                let step_at = |at: usize| line.kind(at).number().filter(|&step| step > self.tally.moves + 1);
                let after_moves = drafts.last().map_or(at, |last| last.extent.end.min(at));
                match (after_moves..form.tokens.len().min(at + 1))
                    .find_map(step_at)
                    .filter(|_| self.layout.style.class != Class::Numbers || phrase.syntax == Syntax::Keyed)
                {
                    Some(step) => self.queue.add(step, None, stop, &mut self.tally)?,
                    None => self.tally.halt(stop)?,
                }
            }
            None => {}
        }
        let bytes_of = |draft: &Draft| line.bytes_of(draft.extent.clone());
        let resume_at = drafts.last().map(|last| bytes_of(last).end);
        let last_moves = match (&phrase.drafts[..taken.end], resume_at.filter(|_| form.is_partial)) {
            ([.., before, _, _], Some(end)) => bytes_of(before).end..end,
            ([first, ..], Some(end)) => bytes_of(first).start..end,
            _ => 0..0,
        };
        ControlFlow::Continue(Progress { resume_at, last_moves, pattern: self.learn(line, phrase, drafts, lexer) })
    }

    /// Whether the line quotes a move in words that were passed over above the list, and so are passed over in it.
    fn is_trace(&mut self, form: &LineForm, phrase: &Phrase) -> bool {
        let ([only], Syntax::Directed | Syntax::Targeted) = (&phrase.drafts[..], phrase.syntax) else { return false };
        if !form.tokens.has_sense(Sense::Unknown) || self.tally.manner != Manner::Output {
            return false;
        }
        let words = remarks::words(&form.tokens[..only.extent.end]);
        if self.tally.has_begun {
            return self.traces.contains(&words);
        }
        let is_new = self.traces.len() < MOST_TRACES && !self.traces.contains(&words);
        if is_new && words.iter().any(|word| word.means(Sense::Unknown)) && !self.layout.admits(form, phrase, false) {
            self.traces.push(words);
        }
        false
    }

    /// Whether the line is a title such as `A->B->C`.
    fn is_heading_of_pegs(&self, form: &LineForm, phrase: &Phrase) -> bool {
        let is_chain = phrase.drafts.len() == 1 && matches!(phrase.cut, Some(Cut::Broken(_)));
        is_chain && !self.tally.has_begun && form.tokens.len() == 2 * self.terms.pegs() - 1
    }

    fn take_moves(
        &mut self,
        line: &Line,
        phrase: &Phrase,
        taken: Range<usize>,
        played: usize,
        lexer: &Lexer,
    ) -> ControlFlow<()> {
        let drafts = &phrase.drafts[taken.clone()];
        if let Some(half_a_move) = self.doubtful.take() {
            self.tally.halt(half_a_move)?;
        }
        let has_line_to_itself = phrase.drafts.len() == 1 && !self.tally.is_mid_line;
        let step_of = |roles: Roles| line.kind(roles.step?).number();
        let is_row = !line.form.is_partial
            && !self.tally.is_mid_line
            && queue::is_row(drafts.iter().map(|draft| step_of(self.layout.roles(&line.form.tokens, draft)?)));
        self.tally.begin_moves();
        self.tally
            .outcome
            .reading
            .add_lines(line.number, line.number + if line.is_copy { 0 } else { count_breaks(line.text.as_bytes()) });
        self.assembler.clear();
        let is_fresh = |shown: &&Shown| line.form.tokens[shown.extent.start].span.start >= played;
        let mut boards = line.form.shown.iter().filter(|shown| shown.hides_moves).filter(is_fresh).peekable();
        for (index, draft) in taken.zip(drafts) {
            let stop = |flaw| {
                if has_line_to_itself {
                    line.stop(flaw)
                } else {
                    line.stop_in(line.bytes_of(draft.extent.clone()), flaw)
                }
            };
            let Some(roles) = self.layout.roles(&line.form.tokens, draft) else {
                return self.tally.halt(stop(Flaw::Unreadable));
            };
            let written = match phrase.syntax {
                Syntax::Plan => {
                    self.tally.require_board()?;
                    let action = self.action(line, roles, lexer).ok_or(Flaw::Unreadable);
                    action.and_then(|action| action.resolve(self.tally.player.board(), self.layout.names_supports))
                }
                _ => self.written(line, roles, lexer).ok_or(Flaw::Unreadable),
            };
            let written = match written {
                Ok(written) => written,
                Err(flaw) => return self.tally.halt(stop(flaw)),
            };
            if self.announced.is_some() {
                let source = written.from.filter(|from| from.index() < self.terms.pegs());
                let top = source.and_then(|from| self.tally.player.board().stack(from).next());
                let made = Written { disk: written.disk.or(top.map(u64::from)), ..written };
                self.announced.take_if(|announced| announced.is_of(made));
                self.play_announced()?;
            }
            let step = step_of(roles);
            self.tally.note_move(line.number, written);
            if let Some(step) = step.filter(|_| is_row && index > 0) {
                self.queue.add(step, Some(written), stop(Flaw::Refused), &mut self.tally)?;
                continue;
            }
            self.queue.play_through(step.unwrap_or(u64::MAX), &mut self.tally)?;

            if boards.peek().is_none() {
                self.tally.play(written, || step, || stop(Flaw::Refused))?;
            } else {
                let end = phrase.drafts.get(index + 1).map_or(usize::MAX, |next| next.extent.start);
                let own = std::iter::from_fn(|| boards.next_if(|shown| shown.extent.start < end));
                let pictures: Vec<_> = own.filter_map(|shown| self.assembler.add(line, shown, lexer)).collect();
                let true_before: Vec<_> = pictures.iter().map(|picture| self.is_true(picture)).collect();
                self.tally.play(written, || step, || stop(Flaw::Refused))?;
                self.compare_beside_move(&pictures, &true_before);
            }
            self.queue.play_through(step.unwrap_or(0).saturating_add(1), &mut self.tally)?;
        }
        ControlFlow::Continue(())
    }

    /// The move that some tokens spell; `None` if it has no source, and does not say which disk it means.
    #[inline(always)]
    fn written(&mut self, line: &Line, roles: Roles, lexer: &Lexer) -> Option<Written> {
        let from = roles.from.map(|from| self.peg(line, from, lexer));
        let to = self.peg(line, roles.to, lexer);
        let disk = roles.disk.and_then(|at| self.layout.disk(line.kind(at), from.is_some(), self.terms));
        (from.is_some() || (disk.is_some() && !self.terms.has_equal_disks())).then_some(Written { from, to, disk })
    }

    /// The peg that a token names. A spelling of one byte is remembered.
    #[inline(always)]
    fn peg(&mut self, line: &Line, at: usize, lexer: &Lexer) -> Peg {
        let peg = self.layout.pegs.peg(line.kind(at), self.terms, lexer);
        if let &[byte] = &line.text.as_bytes()[line.form.tokens[at].span.clone()] {
            self.spellings[usize::from(byte)] = peg;
        }
        peg
    }

    fn action(&self, line: &Line, roles: Roles, lexer: &Lexer) -> Option<Action> {
        let object = |at: usize| match line.kind(at) {
            Kind::Number(number, Label::Disk) => Object::Disk(self.layout.disk_numbers.disk(number)),
            peg => Object::Peg(self.layout.pegs.peg(peg, self.terms, lexer)),
        };
        Some(Action {
            disk: roles.disk.and_then(|at| object(at).disk()),
            from: object(roles.from?),
            to: object(roles.to),
        })
    }

    /// Deals with a line that holds no move.
    fn pass_over(&mut self, line: &Line, is_broken: bool, lexer: &Lexer) -> ControlFlow<()> {
        let tokens = &line.form.tokens;
        if is_broken || line.form.role == Role::Ellipsis || !line.form.shown.is_empty() {
            self.play_announced()?;
        }
        if self.tally.has_begun && self.layout.is_of_bare_numbers() && remarks::lone_number(tokens).is_some() {
            self.doubtful = Some(line.stop(Flaw::Unreadable));
        }
        if line.form.shown.is_empty() {
            self.assembler.pass(line);
        }
        for shown in &line.form.shown {
            let picture = self.assembler.add(line, shown, lexer);
            let is_claim =
                |picture: &Picture| !picture.is_statement && (picture.is_certain || picture.places.is_some());
            if let Some(picture) = picture.filter(is_claim).filter(|_| self.tally.has_begun) {
                self.tally.note_state(self.is_true(&picture));
            }
        }
        self.tally.pass_over(line, is_broken)
    }
}
