//! Finds the answer in prose, and the readings that rival it. It never asks whether an answer is right.
//!
//! The text falls into [`regions`], and those into [`pieces`]. The [`finder`] gathers pieces of moves into a [`run`],
//! which the talk in a [`gap`] joins to the next or parts from it, and [`ranking`] picks one. That yields a
//! [`Candidate`]: some spans of the text, which are then read as any list is.

mod brackets;
mod candidate;
mod finder;
mod gap;
mod pieces;
mod ranking;
mod regions;
mod run;
mod survey;
mod verbatim;

use std::ops::{Range, RangeInclusive};

use self::brackets::Completeness;
pub(crate) use self::candidate::Candidate;
use self::ranking::Ranking;
pub(crate) use self::regions::SplitText;
#[cfg(feature = "present")]
pub(crate) use self::regions::closing_block;
use self::regions::{Region, Zone};
use self::survey::{Survey, survey};
pub(crate) use self::verbatim::read_verbatim;
use super::lex::Class;
use super::scanner::Scanner;
use super::terms::Manner;
use super::window::Window;
use super::{Ambiguity, Flaw, Outcome, Player, ReadError, Stop, Terms, layout, stream};
use crate::notation::text::count_breaks;

/// What is asked of prose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope {
    /// The last `<answer>` block is one list, and nothing else counts.
    pub(crate) is_answer_only: bool,
    pub(crate) wants_one_move: bool,
    /// The text is one turn of several, so a single move may be all that it offers.
    pub(crate) is_turn: bool,
}

#[derive(Default)]
pub(crate) struct Answer {
    pub(crate) first: Option<Candidate>,
    pub(crate) rivals: Vec<Candidate>,
    /// All the moves together. The rules exclude this reading, so it casts doubt only if it solves the puzzle.
    pub(crate) long_shot: Option<Candidate>,
    /// The other lines with any text where it was looked for.
    pub(crate) other_lines: u64,
    pub(crate) has_crashed: bool,
}

pub(crate) struct Prose<'a> {
    text: &'a str,
    regions: Vec<Region>,
    scanner: Scanner<'a>,
    /// An offset and the number of its line, from which the next is counted.
    place: (usize, u64),
}

impl<'a> Prose<'a> {
    pub(crate) fn new(text: &'a str, terms: Terms<'a>) -> Self {
        Self::of(SplitText::new(text), terms)
    }

    pub(crate) fn of(SplitText { text, regions }: SplitText<'a>, terms: Terms<'a>) -> Self {
        Self { text, regions, scanner: Scanner::new(terms), place: (0, 1) }
    }

    pub(crate) fn answer(&mut self, scope: Scope) -> Result<Answer, ReadError> {
        let regions: Vec<_> = self.regions.iter().filter(|region| region.zone != Zone::Thinking).cloned().collect();
        let blocks = regions.chunk_by(|one, next| one.zone == next.zone).filter(|block| block[0].zone != Zone::Open);
        for block in blocks.rev() {
            let answer = if scope.is_answer_only { self.whole_block(block) } else { self.choose(block, true, scope)? };
            if answer.first.is_some() || scope.is_answer_only {
                return Ok(answer);
            }
        }
        if scope.is_answer_only { Ok(Answer::default()) } else { self.choose(&regions, false, scope) }
    }

    /// Every list in the order of the text, with whether it stands in the thinking.
    pub(crate) fn lists(&mut self) -> Vec<(Candidate, bool)> {
        let mut lists = Vec::new();
        for region in &self.regions {
            let mut runs = Vec::new();
            self.scanner.begin(Manner::Prose, matches!(region.zone, Zone::Block(_)));
            let found = survey(self.text, std::slice::from_ref(region), false, &mut self.scanner, |run| {
                runs.extend(run.is_list().then_some(run))
            });
            let candidates = match found.boards {
                Some(boards) => vec![Candidate::of(vec![boards], Manner::Boards)],
                None => runs.iter().map(|run| Candidate::of_run(run, &found.stretches)).collect(),
            };
            lists.extend(candidates.into_iter().map(|candidate| (candidate, region.zone == Zone::Thinking)));
        }
        lists
    }

    /// Whether, outside its thinking, the text has no words but those that moves are written in.
    #[cfg(feature = "present")]
    pub(crate) fn is_bare_list(&self) -> bool {
        use super::lex::{Around, Sense};
        let regions = self.regions.iter().filter(|region| region.zone != Zone::Thinking);
        let lines = regions.flat_map(|region| self.text[region.bytes.clone()].lines());
        let mut lines = lines.filter(|line| !line.trim_start().starts_with("```"));
        lines.all(|line| !self.scanner.tokens_in_list(line).has_sense(Sense::Unknown))
    }

    /// The lines of each stretch of thinking.
    pub(crate) fn thinking(&mut self) -> Vec<RangeInclusive<u64>> {
        let thinking: Vec<_> = self.regions.iter().filter(|region| region.zone == Zone::Thinking).cloned().collect();
        thinking.into_iter().map(|region| self.lines_of(region.bytes)).collect()
    }

    /// Hands each move of a candidate to the player. Also returns where it begins.
    pub(crate) fn read(
        &mut self,
        candidate: &Candidate,
        player: &mut impl Player,
    ) -> Result<(Outcome, usize), ReadError> {
        let (excerpt, line) = (candidate.excerpt(self.text), self.line_at(candidate.start()));
        self.scanner.begin(candidate.manner, true);
        let mut outcome = match stream::read(Window::over(&excerpt, line), &mut self.scanner, player) {
            // Prose has no format that could be stated, so this is the answer's fault.
            Err(ReadError::Ambiguous(doubt)) if doubt.ambiguity == Ambiguity::Numbers => {
                let first = excerpt.lines().next().unwrap_or_default();
                Outcome { stop: Some(Stop::new(line, first, Flaw::Unreadable)), ..Outcome::default() }
            }
            outcome => outcome?,
        };
        let is_whole = outcome.stop.is_none() && !outcome.is_elided;
        outcome.is_elided |= candidate.ending == Completeness::Elided && is_whole;
        outcome.is_truncated |= !outcome.is_elided
            && (candidate.ending == Completeness::CutOff || (is_whole && self.scanner.state.is_in_brackets));
        if let Some(bytes) = candidate.bytes.clone().filter(|_| outcome.reading.lines.is_some() || !is_whole) {
            outcome.reading.lines = Some(self.lines_of(bytes));
        }
        let start = candidate.bytes.as_ref().map_or(candidate.start(), |bytes| bytes.start);
        Ok((outcome, start))
    }

    fn whole_block(&mut self, block: &[Region]) -> Answer {
        let mut spans: Vec<_> = block.iter().map(|region| region.bytes.clone()).collect();
        let mut ending = Completeness::Whole;
        if let Some(open) = spans.last_mut().filter(|last| last.end == self.text.len()) {
            // A move that the end of the text cuts in two is no fault.
            self.scanner.begin(Manner::Prose, true);
            let found = survey(self.text, block, false, &mut self.scanner, drop);
            open.end = found.stretches.last().map_or(open.end, |last| last.bytes.end).max(open.start);
            ending = Completeness::CutOff;
        }
        let first = Some(Candidate { ending, ..Candidate::of(spans, Manner::Block) });
        Answer { other_lines: self.lines_beside(first.as_ref(), block), first, ..Answer::default() }
    }

    fn choose(&mut self, regions: &[Region], is_block: bool, scope: Scope) -> Result<Answer, ReadError> {
        let (terms, mut ranking, mut last) = (self.scanner.terms, Ranking::default(), None);
        self.scanner.begin(Manner::Prose, is_block);
        let Survey { stretches, boards, offer, sample, has_crashed } =
            survey(self.text, regions, scope.wants_one_move || scope.is_turn, &mut self.scanner, |run| {
                match scope.wants_one_move {
                    true => last = Some(run),
                    false => ranking.add(run, terms),
                }
            });
        let first = ranking.first.or(last);
        // A list whose pegs have unknown names is no failure of the answer.
        if boards.is_none() && first.as_ref().is_none_or(|run| run.notation.class == Class::Places) {
            layout::unknown_names(&sample, terms)
                .or_else(|| layout::unknown_names_in_a_row(&sample, terms))
                .map_or(Ok(()), Err)?;
        }
        let mut answer = Answer { has_crashed, ..Answer::default() };
        let later_offer =
            offer.filter(|offer| first.as_ref().is_none_or(|run| scope.wants_one_move && run.bytes.end < offer.start));
        match (boards, later_offer, first) {
            (Some(boards), ..) => answer.first = Some(Candidate::of(vec![boards], Manner::Boards)),
            (_, Some(offer), run) => {
                answer.first = Some(Candidate::of(vec![offer], Manner::Prose));
                answer.rivals.extend(run.map(|run| Candidate::of_run(&run, &stretches)));
            }
            (.., Some(run)) if scope.wants_one_move => {
                answer.first =
                    Some(Candidate::of_stretches(&run, &stretches[run.stretches.end - 1..][..1], Manner::Prose));
            }
            (.., Some(mut run)) => {
                if is_block && regions[regions.len() - 1].bytes.end == self.text.len() && !run.notation.is_bracketed {
                    run.ending = Completeness::CutOff;
                }
                answer.first = Some(Candidate::of_run(&run, &stretches));
                answer.rivals = Candidate::rivals_of(&run, &stretches);
                answer.rivals.extend(ranking.rival.map(|rival| Candidate::of_run(&rival, &stretches)));
                answer.long_shot =
                    (stretches.len() > 1).then(|| Candidate::of_stretches(&run, &stretches, Manner::Prose));
            }
            _ => {}
        }
        answer.other_lines = self.lines_beside(answer.first.as_ref(), regions);
        Ok(answer)
    }

    /// How many more lines with any text some regions have than the answer in them.
    fn lines_beside(&self, answer: Option<&Candidate>, regions: &[Region]) -> u64 {
        let lines = |bytes: Range<usize>| lines_with_text(&self.text[bytes]);
        // The whole lines within one span would count on both sides, and are most of a text.
        let shared = answer.and_then(|answer| self.whole_lines_of(answer, regions));
        let unshared = |bytes: &Range<usize>| match &shared {
            Some(shared) if bytes.contains(&shared.start) => {
                lines(bytes.start..shared.start) + lines(shared.end..bytes.end)
            }
            _ => lines(bytes.clone()),
        };
        let own = match answer {
            Some(answer) if shared.is_some() => unshared(&answer.spans[0]),
            Some(answer) => lines_with_text(&answer.excerpt(self.text)),
            None => 0,
        };
        regions.iter().map(|region| unshared(&region.bytes)).sum::<u64>().saturating_sub(own)
    }

    /// The bytes from the first line feed of a candidate to its last, if it is one span within one region.
    fn whole_lines_of(&self, candidate: &Candidate, regions: &[Region]) -> Option<Range<usize>> {
        let [span] = &candidate.spans[..] else { return None };
        regions.iter().find(|region| region.bytes.start <= span.start && span.end <= region.bytes.end)?;
        let text = &self.text[span.clone()];
        Some(span.start + text.find('\n')?..span.start + text.rfind('\n')?)
    }

    fn lines_of(&mut self, bytes: Range<usize>) -> RangeInclusive<u64> {
        self.line_at(bytes.start)..=self.line_at(bytes.start + self.text[bytes].trim_end().len())
    }

    fn line_at(&mut self, offset: usize) -> u64 {
        let ((known, line), text) = (self.place, self.text.as_bytes());
        let breaks = count_breaks(&text[known.min(offset)..known.max(offset)]);
        self.place = (offset, if offset < known { line - breaks } else { line + breaks });
        self.place.1
    }
}

fn lines_with_text(text: &str) -> u64 {
    let (bytes, is_no_space) = (text.as_bytes(), |byte: &&u8| **byte == b'\n' || !byte.is_ascii_whitespace());
    let starts = [0].into_iter().chain(memchr::memchr_iter(b'\n', bytes).map(|at| at + 1));
    starts.filter(|&start| bytes[start..].iter().find(is_no_space).is_some_and(|&first| first != b'\n')).count() as u64
}
