//! Works out a list's layout from its first lines.
//!
//! It looks only at the text, never at whether a reading would solve the puzzle.

use std::cmp::Ordering;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Ambiguity;
use super::layout::{Layout, Spelling};
use super::lexer::Lexer;
use super::phrase::{Cut, Draft, Phrase};
use super::remarks::{self, has_unknown_names, is_title, wording};
use super::token::{Around, CLASSES, Class, Context, Kind, Token};
use super::vocabulary::Sense;
use crate::notation::names::Origin;

/// Letters that name three pegs in an order that is beyond doubt.
const OTHER_ALPHABETS: [&[u8; 3]; 3] = [b"xyz", b"lmr", b"lcr"];

/// A line from the start of the list.
pub(super) struct Sample {
    pub(super) tokens: Vec<Token>,
    pub(super) is_partial: bool,
}

/// A move in the sample, with its line.
#[derive(Clone, Copy)]
struct Specimen<'a> {
    tokens: &'a [Token],
    draft: &'a Draft,
    /// Whether it has its line to itself.
    is_alone: bool,
}

impl Specimen<'_> {
    fn is_json_triple(&self) -> bool {
        let Self { tokens, draft, .. } = self;
        matches!(draft.bare[..], [first, second, _] if draft.pegs.is_none() && tokens.before(first) == Kind::Mark('[') && !tokens.before(second).closes())
    }

    fn column(&self, column: usize) -> u64 {
        self.tokens.kind(self.draft.bare[column]).number().unwrap_or(0)
    }
}

impl Layout {
    /// The layout of a list that begins with these lines; `None` if they hold no move.
    pub(super) fn infer(lines: &[Sample], lexer: &Lexer, disks: u64) -> Result<Option<Self>, Ambiguity> {
        let parse = |class| {
            let context =
                |line: &Sample| Context { class, pegs: lexer.pegs(), width: None, is_partial: line.is_partial };
            lines.iter().map(|line| Phrase::parse(&line.tokens, context(line))).collect_vec()
        };
        let parsed = CLASSES.map(parse);
        let candidates = CLASSES
            .iter()
            .zip(&parsed)
            .cartesian_product([false, true])
            .map(|((&class, phrases), is_directed)| (class, is_directed, specimens(lines, phrases, is_directed)));
        let best = candidates.filter(|(_, _, moves)| !moves.is_empty()).max_by_key(|(class, is_directed, moves)| {
            let is_given = lexer.names.origin != Origin::Default && *class == lexer.class;
            let evidence = if *is_directed {
                8
            } else if *class == Class::Numbers {
                1
            } else {
                4
            } + usize::from(is_given);
            // One line alone, which may be a title, loses to any two that agree.
            ((moves.len() - 1) * evidence, evidence, *class)
        });
        match best {
            Some((class, is_directed, moves)) => Self::of(class, is_directed, moves, lines, lexer, disks).map(Some),
            None if parsed[0].iter().any(|phrase| phrase.cut == Some(Cut::Ungrouped)) => Err(Ambiguity::Numbers),
            None if lines.iter().any(|line| has_unknown_names(&line.tokens)) => Err(Ambiguity::PegNames),
            None => Ok(None),
        }
    }

    fn of(
        class: Class,
        is_directed: bool,
        all: Vec<Specimen>,
        lines: &[Sample],
        lexer: &Lexer,
        disks: u64,
    ) -> Result<Self, Ambiguity> {
        let frame =
            |specimen: &Specimen| (specimen.draft.bare.len(), specimen.draft.leading, specimen.draft.pegs.is_some());
        let (width, leading, has_pegs) = by_frequency(all.iter().map(frame))[0].0;
        let mut moves =
            all.iter().copied().filter(|specimen| frame(specimen) == (width, leading, has_pegs)).collect_vec();
        let wordings = by_frequency(moves.iter().filter(|m| m.is_alone).map(|m| wording(m.tokens, m.draft)));
        // Where moves share their lines, one alone with words of its own is more likely a date in a title.
        let are_alone = moves.iter().filter(|m| m.is_alone).count() * 2 > moves.len();
        let is_common = |&(place, (_, count)): &(usize, &(_, usize))| {
            (place == 0 && are_alone) || (*count >= 2 && count * 8 >= moves.len())
        };
        let (wordings, counts): (Vec<_>, Vec<_>) =
            wordings.iter().enumerate().filter(is_common).map(|(_, common)| common.clone()).unzip();
        let is_regular = moves.len() >= 4 && counts.iter().sum::<usize>() * 4 >= moves.len() * 3;
        if !has_pegs || is_regular {
            moves.retain(|m| !m.is_alone || wordings.contains(&wording(m.tokens, m.draft)));
        }
        let skips_first =
            !has_pegs && width == 2 && moves.len() > 1 && is_size_of_puzzle(&moves[0], disks, lexer.pegs());
        let moves = &moves[usize::from(skips_first)..];

        let labels_disks = moves.iter().filter(|specimen| specimen.draft.disk.is_some()).count() * 2 >= moves.len();
        let heading = (!is_directed).then(|| headed_columns(lines, if has_pegs { width + 2 } else { width })).flatten();
        let is_reversed = has_pegs && matches!(heading, Some((Some([from, to]), _)) if to < from);
        let (peg_columns, disk_column) = match heading.filter(|_| !has_pegs) {
            Some(columns) => columns,
            None => columns(moves, width, has_pegs, labels_disks, disks)?,
        };
        let full_wording = moves.last().filter(|m| m.is_alone).map(|m| remarks::words(m.tokens)).unwrap_or_default();
        let spelling = Spelling::Names;
        let mut layout = Self {
            class,
            is_directed,
            spelling,
            width,
            leading,
            peg_columns,
            disk_column,
            labels_disks,
            wordings,
            full_wording,
            is_regular,
            is_reversed,
            moves_look_like_titles: moves.iter().all(|m| m.is_alone && is_title(m.tokens, Some(m.draft))),
            skips_first,
            is_certain: moves.len() > lexer.pegs() + 4,
        };
        layout.settle_spelling(moves, lexer)?;
        Ok(layout)
    }

    fn settle_spelling(&mut self, moves: &[Specimen], lexer: &Lexer) -> Result<(), Ambiguity> {
        if lexer.names.origin != Origin::Default && self.class == lexer.class {
            return Ok(());
        }
        let spellings = |m: &Specimen| self.roles(m.tokens, m.draft).map(|(pegs, _)| pegs.map(|at| m.tokens.kind(at)));
        let spelled = moves.iter().filter_map(spellings).flatten().collect_vec();
        if self.class == Class::Numbers {
            let uses = |number: usize| spelled.iter().filter(|kind| kind.number() == Some(number as u64)).count();
            let (zeros, lasts) = (uses(0), uses(lexer.pegs()));
            self.is_certain &= zeros + lasts > 0;
            // A list with both has a peg too many either way, and the rarer is taken for the slip.
            self.spelling = Spelling::NumbersFrom(match zeros.cmp(&lasts) {
                Ordering::Greater => 0,
                Ordering::Less => 1,
                Ordering::Equal if moves[0].is_json_triple() => 0,
                Ordering::Equal if zeros == 0 => 1,
                Ordering::Equal => return Err(Ambiguity::PegNumbers),
            });
        } else if self.class == Class::Letters {
            let lower =
                |kind: &Kind| if let Kind::Letter(letter) = kind { Some(letter.to_ascii_lowercase()) } else { None };
            let letters = spelled.iter().filter_map(lower).unique().collect_vec();
            let strangers = letters.iter().filter(|&&letter| lexer.lettered(letter).is_none()).count();
            let other =
                OTHER_ALPHABETS.into_iter().find(|alphabet| letters.iter().all(|letter| alphabet.contains(letter)));
            if let Some(alphabet) = other.filter(|_| lexer.pegs() == 3 && strangers >= 2) {
                self.spelling = Spelling::Alphabet(alphabet);
            } else if strangers >= 2 && letters.len() == lexer.pegs() && moves.len() >= 3 {
                return Err(Ambiguity::PegNames);
            }
        }
        Ok(())
    }
}

/// The moves of one kind in the sample. Lines that look like titles count only if most lines do.
fn specimens<'a>(lines: &'a [Sample], phrases: &'a [Phrase], is_directed: bool) -> Vec<Specimen<'a>> {
    let of_kind = lines.iter().zip(phrases).filter(|(_, phrase)| phrase.is_directed == is_directed);
    let all = of_kind.flat_map(|(line, phrase)| {
        // The last move of a partial line may be cut short.
        let whole = &phrase.drafts[..phrase.drafts.len().saturating_sub(line.is_partial.into())];
        whole.iter().map(|draft| Specimen { tokens: &line.tokens, draft, is_alone: phrase.drafts.len() == 1 })
    });
    let all = all.filter(|m| m.draft.pegs.is_some() || (2..=5).contains(&m.draft.bare.len()));
    let (titles, moves): (Vec<_>, Vec<_>) = all.partition(|m| m.is_alone && is_title(m.tokens, Some(m.draft)));
    if moves.is_empty() && titles.len() >= 3 && titles.len() * 2 > lines.len() { titles } else { moves }
}

/// The distinct values with their counts, the commonest first and, in a tie, the one seen last.
fn by_frequency<T: Eq + std::hash::Hash>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut seen = FxHashMap::<T, (usize, usize)>::default();
    for (place, value) in values.enumerate() {
        let entry = seen.entry(value).or_default();
        *entry = (entry.0 + 1, place);
    }
    seen.into_iter().sorted_by_key(|&(_, rank)| rank).rev().map(|(value, (count, _))| (value, count)).collect()
}

/// Whether two numbers that could not be a move include the number of disks, as in `3 7` or `4 3`.
fn is_size_of_puzzle(first: &Specimen, disks: u64, pegs: usize) -> bool {
    let (a, b) = (first.column(0), first.column(1));
    first.is_alone && a == disks && (a == b || a.max(b) > pegs as u64)
}

type Columns = (Option<[usize; 2]>, Option<usize>);

/// The columns of a table, from a heading such as `from,to,disk`.
fn headed_columns(lines: &[Sample], width: usize) -> Option<Columns> {
    lines.iter().find_map(|line| {
        let is_cell = |sense: &Sense| !matches!(sense, Sense::Peg | Sense::Sign);
        let cells = line.tokens.iter().filter_map(|token| token.kind.sense()).filter(is_cell).collect_vec();
        let find = |sense| cells.iter().position(|&cell| cell == sense);
        let is_heading = cells.len() == width && !line.tokens.has(|kind| kind.number().is_some());
        is_heading.then_some((Some([find(Sense::From)?, find(Sense::To)?]), find(Sense::Disk)))
    })
}

/// Tells the step, the pegs and the disk apart by their values.
fn columns(
    moves: &[Specimen],
    width: usize,
    has_pegs: bool,
    labels_disks: bool,
    disks: u64,
) -> Result<Columns, Ambiguity> {
    let values = |column: usize| moves.iter().map(move |specimen| specimen.column(column));
    let is_step = |&column: &usize| {
        let rises = values(column).tuple_windows().map(|(a, b)| b.saturating_sub(a)).collect_vec();
        // A line may be missing, if the numbers only rise and are too large for disks.
        let has_gaps_only = !rises.contains(&0) && values(column).any(|value| value > disks) && rises.contains(&1);
        values(column).next() == Some(1) && (rises.iter().all(|&rise| rise == 1) || has_gaps_only)
    };
    let mut others = (0..width).collect_vec();
    // A short list of JSON triples may well begin with disks 1, 2 and 3.
    let may_have_step = has_pegs || (width > 2 && (moves.len() > 4 || !moves[0].is_json_triple()));
    if let Some(step) = (0..width).find(is_step).filter(|_| may_have_step) {
        // One short move such as `2 1 3` has a 1 among its pegs, and that is no step.
        if has_pegs || step + 2 < width || moves.len() >= 3 {
            others.remove(step);
        }
    }
    let pegs = (!has_pegs).then(|| others.split_off(others.len() - 2)).map(|last| [last[0], last[1]]);
    if others.len() > 1 {
        // Of several numbers, one that never changes or only rises is not the disk.
        let only_rises = |column: usize| values(column).is_sorted_by(|a, b| a < b);
        others.retain(|&column| !values(column).all_equal() && !only_rises(column));
    }
    match others[..] {
        _ if labels_disks => Ok((pegs, None)),
        [] | [_] => Ok((pegs, others.first().copied())),
        _ => Err(Ambiguity::Numbers),
    }
}
