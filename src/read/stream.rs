//! Reads a list whose layout nobody stated: in constant memory, and only as far as its moves are wanted.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::rc::Rc;

use super::forecast::Forecast;
use super::layout::Layout;
use super::lex::is_two_digits;
use super::line::{Damage, Line, LineForm, Role};
use super::list::{List, Pattern, Progress, Tally};
use super::scanner::Scanner;
use super::stencil::{Slots, Spellings, Stencil, is_plain_number};
use super::terms::{DiskNumbers, Manner};
use super::thresholds::{FEWEST_LINES_OF_TWO_DIGITS, LONGEST_MOVE_BYTES, LONGEST_PART, SAMPLE_BYTES, SAMPLE_LINES};
use super::window::{Extent, Window};
use super::{Flaw, Outcome, Player, ReadError, Stop, Terms, Written};
use crate::notation::text::count_breaks;

/// Lists that alternate between more shapes than this take the slow path. More would cost time at each change.
const MOST_SHAPES: usize = 48;

/// A forecast is tried after so many moves, and again whenever they have doubled. Fewer are read in less time than a
/// solution's blocks are made.
const FIRST_FORECAST: u64 = 1 << 16;

/// Hands each move of a program's output to the player, until that wants no more or the text ends.
pub(crate) fn read_list(source: &mut dyn Read, terms: Terms, player: &mut impl Player) -> Result<Outcome, ReadError> {
    read(Window::new(source), &mut Scanner::new(terms), player)
}

pub(super) fn read(window: Window, scanner: &mut Scanner, player: &mut impl Player) -> Result<Outcome, ReadError> {
    let (terms, manner) = (scanner.terms, scanner.manner);
    let (mut text, mut tally) = (Text { window, scanner, terms }, Tally::new(player, terms, manner));
    let (layout, sample) = match text.find_layout(&mut tally)? {
        ControlFlow::Continue(found) => found,
        ControlFlow::Break(has_ended) => return Ok(tally.finish(has_ended)),
    };
    let list = List::new(layout, tally, terms, &text.scanner.lexer);
    let mut reader = Reader { text, list, shapes: Vec::new(), lead_in: String::new(), next_forecast: FIRST_FORECAST };
    let flow = match reader.read_all(sample) {
        // The verdict stands, whatever keeps the moves after it from being read.
        Err(_) if reader.list.tally.outcome.stop.is_some() => ControlFlow::Break(()),
        flow => flow?,
    };
    Ok(reader.list.finish(flow))
}

/// A line that lies in the window.
struct Placed {
    extent: Extent,
    form: Rc<LineForm>,
    number: u64,
    is_copy: bool,
}

struct Text<'a, 'w, 's> {
    window: Window<'w>,
    scanner: &'s mut Scanner<'a>,
    terms: Terms<'a>,
}

impl Text<'_, '_, '_> {
    fn scan(&mut self, start: usize, number: u64) -> io::Result<Option<Placed>> {
        // A known form tells where its line ends.
        let rest = &self.window.text.as_bytes()[start..];
        if let Some(known) = self.scanner.known_form(rest).filter(|known| !known.may_spread)
            && let (length, Some(b'\n')) = (known.length(), rest.get(known.length()))
            && length < LONGEST_PART
        {
            let extent = Extent { span: start..start + length, next: start + length + 1, breaks: 1, is_partial: false };
            return Ok(Some(Placed { extent, form: Rc::clone(&known.form), number, is_copy: true }));
        }
        let Some(extent) = self.window.line_at(start)? else { return Ok(None) };
        let Line { form, is_copy, .. } =
            self.scanner.first_line(&self.window.text[start..], extent.span.len(), number, extent.is_partial);
        Ok(Some(Placed { extent, form, number, is_copy }))
    }

    fn line(&self, placed: &Placed) -> Line<'_> {
        let text = &self.window.text[placed.extent.span.clone()];
        Line { form: Rc::clone(&placed.form), text, number: placed.number, is_copy: placed.is_copy }
    }

    /// Moves the reading place past a line or, if it is partial, past what was read of it.
    fn advance(&mut self, extent: &Extent, resume_at: Option<usize>) {
        self.window.advance_to(match resume_at {
            _ if !extent.is_partial => extent.next,
            Some(offset) => extent.span.start + offset,
            None => self.window.text.floor_char_boundary(extent.next - LONGEST_MOVE_BYTES),
        });
    }

    /// Looks ahead until the layout is known, and passes over any long stretch without moves. Where there is no
    /// list, it breaks with whether the text ended.
    fn find_layout(
        &mut self,
        tally: &mut Tally<impl Player>,
    ) -> Result<ControlFlow<bool, (Layout, Vec<Placed>)>, ReadError> {
        if self.scanner.manner == Manner::Boards {
            return Ok(ControlFlow::Continue((Layout::of_boards(true, self.terms, &self.scanner.lexer), Vec::new())));
        }
        loop {
            self.window.slide();
            let mut sample = Vec::with_capacity(SAMPLE_LINES[0]);
            let has_ended = loop {
                let has_ended = !self.add_line(&mut sample)?;
                let is_full = has_ended || self.is_full(&sample);
                if !is_full && !SAMPLE_LINES.contains(&sample.len()) {
                    continue;
                }
                let lines: Vec<_> = sample.iter().map(|placed| self.line(placed)).collect();
                match Layout::infer(&lines, self.terms, &self.scanner.lexer) {
                    Ok(Some(layout)) if is_full || layout.is_certain => {
                        return Ok(ControlFlow::Continue((layout, sample)));
                    }
                    Err(doubt) if is_full => return Err(ReadError::Ambiguous(doubt)),
                    _ if is_full => break has_ended,
                    _ => {}
                }
            };
            if self.has_pegs_run_together(&sample) {
                self.scanner.lexer.splits_digits = true;
                continue;
            }
            for placed in &sample {
                let line = self.line(placed);
                let is_broken = matches!(line.form.role, Role::Broken(Damage::CutShort | Damage::Garbled))
                    && (!line.form.is_partial || line.break_in(&line.form.phrase).is_some());
                if tally.pass_over(&line, is_broken).is_break() {
                    return Ok(ControlFlow::Break(false));
                }
                tally.end_line(&line, false);
                self.advance(&placed.extent, None);
            }
            if has_ended {
                return Ok(ControlFlow::Break(true));
            }
        }
    }

    /// False at the end of the text.
    fn add_line(&mut self, sample: &mut Vec<Placed>) -> io::Result<bool> {
        let (start, number) =
            sample.last().map_or((self.window.at, self.window.line), |Placed { extent, number, .. }| {
                (extent.next, number + extent.breaks)
            });
        Ok(self.scan(start, number)?.map(|placed| sample.push(placed)).is_some())
    }

    fn is_full(&self, sample: &[Placed]) -> bool {
        let is_long = |last: &Placed| last.extent.is_partial || last.extent.next - self.window.at > SAMPLE_BYTES;
        sample.last().is_some_and(is_long) || Some(&sample.len()) == SAMPLE_LINES.last()
    }

    fn has_pegs_run_together(&self, sample: &[Placed]) -> bool {
        let lines = sample.iter().filter(|placed| is_two_digits(self.line(placed).text)).count();
        lines >= FEWEST_LINES_OF_TWO_DIGITS
            && lines * 2 > sample.len()
            && self.terms.pegs() < 10
            && !self.scanner.lexer.splits_digits
    }
}

/// The stencil of a move, with all that is needed to play the moves that fit it.
#[derive(PartialEq, Eq)]
struct Shape {
    stencil: Stencil,
    slots: Slots,
    length: usize,
    /// The lines that one move takes: none if the moves share a line.
    lines: u64,
}

impl Shape {
    /// `bytes` are those of the line with its line break.
    fn new(line: &Line, bytes: &[u8], Pattern { span, roles, slots }: Pattern) -> Option<Self> {
        let is_mid_line = span.is_some();
        // The last line may have no break.
        let span = span.or((bytes.len() > line.text.len()).then_some(0..bytes.len()))?;
        let is_peg = |at: usize| at == roles.to || Some(at) == roles.from;
        let is_hole = |&at: &usize| {
            if is_peg(at) { line.spelling(at).len() == 1 } else { is_plain_number(&line.form.tokens[at], line.text) }
        };
        let [first, end] =
            [span.start, span.end].map(|at| line.form.tokens.partition_point(|token| token.span.start < at));
        let holes = (first..end).filter(is_hole).map(|at| (line.bytes_of(at..at + 1), is_peg(at)));

        let mut pattern = bytes[span.clone()].to_vec();
        if is_mid_line {
            // Within a line, only the start of the next move shows that this one is whole.
            let lead = holes.clone().next().map_or(span.len(), |(hole, _)| hole.start - span.start);
            pattern.extend_from_within(..(lead > 0).then_some(lead)?);
        }
        // A lone `\r` ends a line only if no line feed follows, which the next line's first byte shows.
        let ends_in_return = pattern.ends_with(b"\r");
        pattern.extend(ends_in_return.then_some(bytes[0]));
        let mut stencil = Stencil::new(&pattern);
        if ends_in_return {
            stencil.refuse_line_feed(pattern.len() - 1);
        }
        for (hole, is_peg) in holes {
            let hole = hole.start - span.start..hole.end - span.start;
            if is_peg { stencil.open(hole.start) } else { stencil.open_to_digits(hole, 9) }
        }
        let lines = count_breaks(&bytes[span.clone()]);
        ((lines == 0) == is_mid_line).then_some(Self { stencil, slots, length: span.len(), lines })
    }

    /// The move that begins the text, if it has this shape.
    #[inline(always)]
    fn read(&self, text: &[u8], spellings: &Spellings, numbers: DiskNumbers) -> Option<Written> {
        if self.stencil.begins(text) { self.slots.read(text, spellings, numbers) } else { None }
    }
}

struct Reader<'a, 'w, 's, 'p, P> {
    text: Text<'a, 'w, 's>,
    list: List<'p, P>,
    /// The most recent first.
    shapes: Vec<Shape>,
    /// Within a long line, some of its moves that were played. The next part is read after them, so that a garbled
    /// move at its start stands among moves, as it does in the line.
    lead_in: String,
    next_forecast: u64,
}

impl<P: Player> Reader<'_, '_, '_, '_, P> {
    /// Breaks if reading ends before the text does.
    fn read_all(&mut self, sample: Vec<Placed>) -> io::Result<ControlFlow<()>> {
        let mut flow = sample.into_iter().try_for_each(|placed| match placed.extent.span.start < self.text.window.at {
            true => ControlFlow::Continue(()),
            false => self.read_line(&placed).map_continue(|()| self.read_by_shape())?,
        });
        while flow.is_continue() {
            if self.read_by_shape().is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.text.window.slide();
            // The fast path may only have run out of text. Whether it has must not depend on how the text arrives.
            if self.may_be_cut_short() && self.text.window.extend()? {
                self.read_by_forecast()?;
                continue;
            }
            flow = if self.lead_in.is_empty() {
                let Some(placed) = self.text.scan(self.text.window.at, self.text.window.line)? else { break };
                self.read_line(&placed)
            } else {
                let Some(extent) = self.text.window.line_at(self.text.window.at)? else { break };
                self.read_next_part(&extent)
            };
        }
        Ok(flow)
    }

    /// Whether what is left of the window may be the start of a move of a known shape.
    fn may_be_cut_short(&self) -> bool {
        let rest = self.text.window.rest().as_bytes();
        let is_longer = |shape: &Shape| 2 * shape.length >= rest.len() && count_breaks(rest) < shape.lines.max(1);
        self.shapes.iter().any(is_longer)
    }

    fn read_line(&mut self, placed: &Placed) -> ControlFlow<()> {
        let line = self.text.line(placed);
        let Progress { resume_at, last_moves, pattern } = self.list.read(&line, 0, &self.text.scanner.lexer)?;
        let bytes = &self.text.window.text.as_bytes()[placed.extent.span.start..placed.extent.next];
        let shape = pattern.and_then(|pattern| Shape::new(&line, bytes, pattern));
        self.lead_in = line.text[last_moves].to_owned();
        self.remember(shape);
        self.text.advance(&placed.extent, resume_at);
        ControlFlow::Continue(())
    }

    fn read_next_part(&mut self, extent: &Extent) -> ControlFlow<()> {
        let (played, window) = (self.lead_in.len(), &self.text.window);
        let text = std::mem::take(&mut self.lead_in) + &window.text[extent.span.clone()];
        let line = self.text.scanner.line(&text, window.line, extent.is_partial);
        let Progress { resume_at, last_moves, pattern } = self.list.read(&line, played, &self.text.scanner.lexer)?;
        self.lead_in = text[last_moves].to_owned();
        self.remember(pattern.and_then(|pattern| Shape::new(&line, text.as_bytes(), pattern)));
        self.text.advance(extent, resume_at.map(|end| end - played));
        ControlFlow::Continue(())
    }

    fn remember(&mut self, shape: Option<Shape>) {
        let Some(shape) = shape else { return };
        self.shapes.retain(|known| *known != shape);
        self.shapes.truncate(MOST_SHAPES - 1);
        self.shapes.insert(0, shape);
    }

    fn can_read_by_shape(&self) -> bool {
        self.list.is_settled() && !self.list.tally.outcome.has_crashed && !self.text.terms.annotates
    }

    /// Passes over as much of the text as goes on with the solver's moves, in the shape of the next one.
    fn read_by_forecast(&mut self) -> io::Result<()> {
        if self.list.tally.moves < self.next_forecast || !self.can_read_by_shape() {
            return Ok(());
        }
        let (window, List { tally, spellings, layout, .. }) = (&mut self.text.window, &mut self.list);
        self.next_forecast = tally.moves.saturating_mul(2);
        let (rest, pegs) = (window.rest(), self.text.terms.pegs());
        let fits = |shape: &&Shape| (shape.lines == 0) == tally.is_mid_line && shape.stencil.begins(rest.as_bytes());
        let has_plain_disks = [1, 2].map(|written| layout.disk_numbers.disk(written)) == [1, 2];
        if let Some(Shape { stencil, slots, length, lines }) = self.shapes.iter().find(fits).filter(|_| has_plain_disks)
            && let Some((model, sequel)) = rest.get(..*length).zip(rest.as_bytes().get(*length..stencil.length))
            && let Some(forecast) = Forecast::new(model, sequel, slots, spellings, pegs)
            && let Some(solution) = tally.player.foresee(tally.moves)
            && let moves @ 1.. = forecast.follow(&solution, tally.moves, window)?
        {
            tally.leap(&solution, moves);
            window.line += moves * lines;
            tally.outcome.reading.add_lines(window.line - moves * lines, window.line - lines.min(&1));
        }
        Ok(())
    }

    /// Reads on for as long as the text has a shape that was met before.
    fn read_by_shape(&mut self) -> ControlFlow<()> {
        if !self.can_read_by_shape() {
            return ControlFlow::Continue(());
        }
        let (window, List { tally, spellings, layout, .. }) = (&mut self.text.window, &mut self.list);
        let (text, numbers) = (window.text.as_bytes(), layout.disk_numbers);
        let (mut rest, mut line) = (&text[window.at..], window.line);
        while let Some(shape) = (self.shapes.iter())
            .find(|shape| (shape.lines == 0) == tally.is_mid_line && shape.read(rest, spellings, numbers).is_some())
        {
            tally.begin_moves();
            let (first, mut flow) = (line, ControlFlow::Continue(()));
            while flow.is_continue()
                && let Some(written) = shape.read(rest, spellings, numbers)
            {
                let (found, after) = rest.split_at(shape.length);
                let stop = || Stop::new(line, &String::from_utf8_lossy(found), Flaw::Refused);
                flow = tally.play(written, || shape.slots.step(rest), stop);
                (rest, line) = (after, line + shape.lines);
            }
            tally.outcome.reading.add_lines(first, line - shape.lines.min(1));
            flow?;
        }
        (window.at, window.line) = (text.len() - rest.len(), line);
        ControlFlow::Continue(())
    }
}
