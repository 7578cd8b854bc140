//! Reads a list whose layout nobody stated: in constant memory, and only as far as its moves are taken.

use std::io::Read;
use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashSet;

use super::inference::Sample;
use super::layout::{Layout, NO_PEG};
use super::lexer::{Lexer, is_two_digits};
use super::lines::{Line, Window};
use super::phrase::{Cut, Draft, Phrase};
use super::remarks::{self, is_broken_move, is_title};
use super::shape::{Shape, Spellings};
use super::token::{CLASSES, Class, Kind, Token};
use super::vocabulary::Sense;
use super::{Outcome, ReadError, Stop, Written};
use crate::Names;

/// After so many lines the layout is inferred, and kept if it is certain or these were the last.
const SAMPLE_LINES: [usize; 5] = [16, 64, 256, 1024, 4096];
const SAMPLE_BYTES: usize = 1 << 18;

/// Lists that alternate between more shapes than this take the slow path.
const MOST_SHAPES: usize = 48;

/// How much of the end of a long line's part is read again with the next part, if the part had no moves.
const OVERLAP: usize = 256;

/// Hands each move to `take`, until that refuses one or the text ends.
pub(crate) fn read_inferred(
    source: impl Read,
    names: &Names,
    disks: u64,
    take: impl FnMut(Written) -> bool,
) -> Result<Outcome, ReadError> {
    let mut reader = Reader {
        window: Window::new(source),
        lexer: Lexer::new(names),
        disks,
        take,
        outcome: Outcome::default(),
        shapes: Vec::new(),
        spellings: [NO_PEG; 256],
        has_begun: false,
        is_mid_line: false,
        line_has_moves: false,
        doubtful: None,
        traces: FxHashSet::default(),
    };
    if let Some(layout) = reader.find_layout()? {
        reader.outcome.reading.pegs = layout.peg_names(&reader.lexer);
        reader.outcome.reading.disk = layout.disk_source();
        reader.read_moves(layout)?;
    }
    Ok(reader.outcome)
}

struct Reader<'a, R, Take> {
    window: Window<R>,
    lexer: Lexer<'a>,
    disks: u64,
    take: Take,
    outcome: Outcome,
    /// The most recent first.
    shapes: Vec<Shape>,
    spellings: Spellings,
    has_begun: bool,
    is_mid_line: bool,
    line_has_moves: bool,
    /// A lone number after a move of bare numbers: a count if it is the last, else half a move.
    doubtful: Option<Stop>,
    /// The wordings of lines above the list that quote a move, as a program's trace of its calls does.
    traces: FxHashSet<Vec<Kind>>,
}

impl<R: Read, Take: FnMut(Written) -> bool> Reader<'_, R, Take> {
    /// Looks ahead until the layout is known, and passes over any long stretch without moves.
    fn find_layout(&mut self) -> Result<Option<Layout>, ReadError> {
        loop {
            self.window.slide();
            let (mut samples, mut lines, mut next) = (Vec::new(), Vec::new(), self.window.at);
            let has_ended = loop {
                let line = self.window.line_at(next)?;
                let (has_ended, is_partial) = (line.is_none(), line.as_ref().is_some_and(|line| line.is_partial));
                if let Some(line) = line {
                    samples
                        .push(Sample { tokens: self.lexer.tokens(&self.window.text[line.span.clone()]), is_partial });
                    next = line.next;
                    lines.push(line);
                }
                let is_full = has_ended
                    || is_partial
                    || next - self.window.at > SAMPLE_BYTES
                    || Some(&lines.len()) == SAMPLE_LINES.last();
                if is_full || SAMPLE_LINES.contains(&lines.len()) {
                    match Layout::infer(&samples, &self.lexer, self.disks) {
                        Ok(Some(layout)) if is_full || layout.is_certain => return Ok(Some(layout)),
                        Err(ambiguity) if is_full => return Err(ReadError::Ambiguous(ambiguity)),
                        _ if is_full => break has_ended,
                        _ => {}
                    }
                }
            };
            let two_digits = lines.iter().filter(|line| is_two_digits(&self.window.text[line.span.clone()])).count();
            if two_digits >= 3
                && two_digits * 2 > lines.len()
                && self.lexer.pegs() <= 9
                && !std::mem::replace(&mut self.lexer.splits_digits, true)
            {
                continue;
            }
            for (line, Sample { tokens, .. }) in lines.iter().zip(&samples) {
                let is_broken = !line.is_partial && CLASSES.iter().any(|&class| is_broken_move(tokens, class));
                if self.pass_over(line, tokens, is_broken).is_break() {
                    return Ok(None);
                }
            }
            if has_ended {
                return Ok(None);
            }
        }
    }

    fn read_moves(&mut self, mut layout: Layout) -> Result<(), ReadError> {
        while self.read_by_shape().is_continue() {
            self.window.slide();
            // In a long line, the fast path may only have run out of text.
            if self.is_mid_line && self.window.is_low() && self.window.extend()? {
                continue;
            }
            let Some(line) = self.window.line_at(self.window.at)? else { break };
            if self.read_line(&line, &mut layout).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Reads on for as long as the text has a shape that was met before.
    fn read_by_shape(&mut self) -> ControlFlow<()> {
        let text = self.window.text.as_bytes();
        let mut rest = &text[self.window.at..];
        while let Some(shape) = self.shapes.iter().find(|shape| {
            (shape.lines == 0) == self.is_mid_line
                && self.doubtful.is_none()
                && shape.read(rest, &self.spellings).is_some()
        }) {
            self.outcome.counts[1] = None;
            while let Some((written, after)) = shape.read(rest, &self.spellings) {
                if !(self.take)(written) {
                    let found = String::from_utf8_lossy(&rest[..rest.len() - after.len()]);
                    self.outcome.stop = Some(Stop::new(self.window.line, &found));
                    return ControlFlow::Break(());
                }
                self.window.line += shape.lines;
                rest = after;
            }
        }
        self.window.at = text.len() - rest.len();
        ControlFlow::Continue(())
    }

    fn read_line(&mut self, line: &Line, layout: &mut Layout) -> ControlFlow<()> {
        let tokens = self.lexer.tokens(&self.window.text[line.span.clone()]);
        let mut phrase = Phrase::parse(&tokens, layout.context(self.lexer.pegs(), line.is_partial));
        if self.is_trace(&tokens, &phrase, layout) {
            return self.pass_over(line, &tokens, false);
        }
        let is_list = match &phrase.drafts[..] {
            [] => false,
            _ if self.line_has_moves => true,
            [only] => layout.admits(&tokens, &phrase, self.has_begun) && layout.roles(&tokens, only).is_some(),
            [first, ..] => {
                let is_plain = phrase.is_directed
                    || (!layout.is_directed
                        && phrase.drafts.iter().any(|draft| layout.roles(&tokens, draft).is_some()));
                is_plain && (phrase.drafts.len() > 2 || !is_title(&tokens, Some(first)))
            }
        };
        let is_chain_title = !self.has_begun && phrase.drafts.len() == 1 && matches!(phrase.cut, Some(Cut::Broken(_)));
        if !is_list
            || (is_chain_title && tokens.len() == 2 * self.lexer.pegs() - 1)
            || std::mem::take(&mut layout.skips_first)
        {
            let is_broken =
                !is_list && !line.is_partial && layout.resembles_move(&tokens, self.lexer.pegs(), self.has_begun);
            if self.has_begun
                && !layout.is_directed
                && layout.class == Class::Numbers
                && remarks::lone_number(&tokens).is_some()
            {
                self.doubtful = Some(self.stop_at(line.span.clone()));
            }
            return self.pass_over(line, &tokens, is_broken);
        }
        // The end of a part may cut a move in two, or the numbers after it: those wait for the next part.
        let held_back = if line.is_partial && phrase.drafts.len() > 2 { 2 } else { 0 };
        let whole = phrase.drafts.len() - held_back;
        if held_back > 0 && phrase.cut.is_some() {
            phrase.cut = None;
        }
        self.take_moves(line, &tokens, &phrase.drafts[..whole], layout)?;
        let end_of = |draft: &Draft| tokens[draft.extent.end - 1].span.end;
        match (phrase.cut, &phrase.drafts[..whole]) {
            (Some(Cut::Ellipsis), _) => self.elide()?,
            (Some(Cut::Broken(at)), _) if !line.is_partial => {
                self.halt(line.span.start + tokens[at].span.start..line.span.end)?
            }
            (_, [.., before, last]) if line.is_partial => {
                self.learn(line, end_of(before)..end_of(last), &tokens, last, layout)
            }
            (_, [only]) if !self.is_mid_line && line.next > line.span.end => {
                match remarks::stated_count(&tokens[only.extent.end..]) {
                    None => self.learn(line, 0..line.next - line.span.start, &tokens, only, layout),
                    count => self.outcome.counts[1] = count,
                }
            }
            _ => {}
        }
        (self.is_mid_line, self.line_has_moves) = (line.is_partial, line.is_partial);
        self.window.advance_to(if line.is_partial {
            line.span.start + end_of(&phrase.drafts[whole - 1])
        } else {
            line.next
        });
        ControlFlow::Continue(())
    }

    /// Whether the line quotes a move in words that were passed over above the list, and so are passed over in it.
    fn is_trace(&mut self, tokens: &[Token], phrase: &Phrase, layout: &Layout) -> bool {
        let ([only], true) = (&phrase.drafts[..], phrase.is_directed) else { return false };
        let words = remarks::words(&tokens[..only.extent.end]);
        if self.has_begun {
            return self.traces.contains(&words);
        }
        if words.iter().any(|word| word.means(Sense::Unknown)) && !layout.admits(tokens, phrase, false) {
            self.traces.insert(words);
        }
        false
    }

    fn take_moves(&mut self, line: &Line, tokens: &[Token], drafts: &[Draft], layout: &Layout) -> ControlFlow<()> {
        if let Some(half_a_move) = self.doubtful.take() {
            self.outcome.stop = Some(half_a_move);
            return ControlFlow::Break(());
        }
        (self.has_begun, self.outcome.counts[1]) = (true, None);
        for draft in drafts {
            let is_taken = layout.roles(tokens, draft).is_some_and(|(pegs, disk)| {
                let [from, to] = pegs.map(|at| {
                    let peg = layout.peg(tokens[at].kind, &self.lexer);
                    if let &[byte] = &self.window.text.as_bytes()[line.span.start..][tokens[at].span.clone()] {
                        self.spellings[usize::from(byte)] = peg;
                    }
                    peg
                });
                (self.take)(Written { from: Some(from), to, disk: disk.and_then(|at| tokens[at].kind.number()) })
            });
            if !is_taken {
                let own = tokens[draft.extent.start].span.start..tokens[draft.extent.end - 1].span.end;
                let has_line_to_itself = drafts.len() == 1 && !self.is_mid_line;
                return self.halt(if has_line_to_itself {
                    line.span.clone()
                } else {
                    line.span.start + own.start..line.span.start + own.end
                });
            }
        }
        ControlFlow::Continue(())
    }

    /// Remembers the shape of the move that fills `span` of its line.
    fn learn(&mut self, line: &Line, span: Range<usize>, tokens: &[Token], draft: &Draft, layout: &Layout) {
        let Some((pegs, disk)) = layout.roles(tokens, draft) else { return };
        let pegs = pegs.map(|at| (at, layout.peg(tokens[at].kind, &self.lexer)));
        let Some(shape) = Shape::new(&self.window.text[line.span.start..], span, tokens, pegs, disk) else { return };
        self.shapes.retain(|known| *known != shape);
        self.shapes.truncate(MOST_SHAPES - 1);
        self.shapes.insert(0, shape);
    }

    /// Deals with a line that holds no move.
    fn pass_over(&mut self, line: &Line, tokens: &[Token], is_broken: bool) -> ControlFlow<()> {
        if self.has_begun && remarks::is_ellipsis(tokens) {
            return self.elide();
        }
        if is_broken {
            return self.halt(line.span.clone());
        }
        // Above the list, the number of disks is the echo of the input.
        let lone = remarks::lone_number(tokens).filter(|&number| self.has_begun || number != self.disks);
        if let Some(count) = lone.or_else(|| remarks::stated_count(tokens)) {
            self.outcome.counts[usize::from(self.has_begun)] = Some(count);
        }
        let is_blank = !self.is_mid_line && self.window.text[line.span.clone()].trim().is_empty();
        self.outcome.reading.skipped_lines += u64::from(!line.is_partial && !self.line_has_moves && !is_blank);
        (self.is_mid_line, self.line_has_moves) = (line.is_partial, line.is_partial && self.line_has_moves);
        self.window.advance_to(if line.is_partial {
            self.window.text.floor_char_boundary(line.next - OVERLAP)
        } else {
            line.next
        });
        ControlFlow::Continue(())
    }

    fn stop_at(&self, span: Range<usize>) -> Stop {
        Stop::new(self.window.line_of(span.start), &self.window.text[span])
    }

    fn halt(&mut self, span: Range<usize>) -> ControlFlow<()> {
        self.outcome.stop = Some(self.stop_at(span));
        ControlFlow::Break(())
    }

    fn elide(&mut self) -> ControlFlow<()> {
        self.outcome.is_elided = true;
        ControlFlow::Break(())
    }
}
