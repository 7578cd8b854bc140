//! Calculate: the count, its remainder, one step, and the list of moves.

use itertools::Itertools;
use serde::Serialize;

use super::documents::Figure;
use super::memory::Memory;
use super::topic::Topic;
use super::{Options, Result, typed};
use crate::count::Count;
use crate::notation::{Format, Listing};
use crate::solution::{Length, Proof};
use crate::words::values::{StepRange, step};
use crate::words::{Lang, bytes, figure, puzzle_text};

/// Turning more into decimal takes too long to wait for.
const MOST_DIGITS: u64 = 1_000_000;

/// Of a longer number, only both ends are shown. All of it can be copied or saved.
const MOST_SHOWN_DIGITS: usize = 2_000;

/// A list to copy or save: 21 disks as arrows, with room to spare.
const MOST_LIST_BYTES: u64 = 32 << 20;

const MOST_SHOWN_MOVES: u64 = 255;
const MOST_SHOWN_BYTES: u64 = 1 << 16;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Numeral {
    digits: String,
    shown: String,
    notes: Vec<String>,
}

/// Move K, and the position after it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sought {
    what: String,
    figure: Figure,
    position: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct List {
    text: String,
    note: Option<String>,
}

pub(super) fn count(topic: &Topic, memory: &mut Memory) -> Result<Numeral> {
    let (length, say) = (memory.length(&topic.puzzle)?, topic.say);
    if length.least().max(&length.moves).log10() >= MOST_DIGITS as f64 {
        return Err(say.too_many_digits(figure(length.least()), MOST_DIGITS).into());
    }
    let mut notes = vec![standing(&length, say)];
    notes.extend(length.cost.as_ref().map(|_| say.cheapest_takes(say.moves(&length.moves))));
    notes.extend((length.moves > Count::ONE).then(|| say.at_one_a_second(say.duration(&length.moves))));
    Ok(number(length.least(), notes, say))
}

pub(super) fn remainder(topic: &Topic, memory: &mut Memory) -> Result<Option<Numeral>> {
    let Some(modulus) = topic.link.get("mod") else { return Ok(None) };
    let length = memory.solver.count_modulo(&topic.puzzle, &typed::number(modulus)?)?;
    Ok(Some(number(length.least(), Vec::new(), topic.say)))
}

fn standing(length: &Length, say: Lang) -> String {
    match (&length.cost, length.proof) {
        (Some(_), _) => say.count_is_cost(),
        (None, Proof::None) => say.count_is_only_known(),
        (None, _) => say.count_is_least(),
    }
}

fn number(count: &Count, mut notes: Vec<String>, say: Lang) -> Numeral {
    const END: usize = 60;
    let digits = count.to_string();
    let shown = match digits.len() {
        length if length > MOST_SHOWN_DIGITS => {
            notes.push(say.digits_left_out(length));
            format!("{} … {}", &digits[..END], &digits[length - END..])
        }
        _ => digits.clone(),
    };
    Numeral { digits, shown, notes }
}

pub(super) fn seek(topic: &Topic, memory: &mut Memory) -> Result<Sought> {
    let Topic { link, puzzle, names, say } = topic;
    let solution = memory.solution(puzzle)?;
    let last = &solution.length().moves;
    let step = link
        .get("step")
        .map_or_else(|| Ok(last.clone().min(Count::ONE)), |text| step(&typed::plain(text), 0, last, *say))?;
    let position = solution.position_at(&step).unwrap_or_else(|| solution.end().clone());
    let in_words = |made| say.move_is(figure(&step), say.a_move(made, names));
    Ok(Sought {
        what: solution.move_at(&step).map_or_else(|| say.page_start(), in_words),
        figure: Figure::new(String::new(), &position, names),
        position: puzzle_text::lines(&position, names).join("\n"),
    })
}

/// The list in the link's format and range: all of it, or as much as is worth showing.
pub(super) fn list(topic: &Topic, is_whole: bool, memory: &mut Memory) -> Result<List> {
    let Topic { link, puzzle, names, say } = topic;
    let format: Format = link.get("format").unwrap_or("arrow").parse()?;
    let solution = memory.solution(puzzle)?;
    let range = link.get("range").map(|range| range.split("..").map(typed::plain).join(".."));
    let (before, moves) =
        StepRange::read(range.as_deref(), &solution.length().moves, *say)?.within(&solution.length().moves);
    let first = |count: &Count| Listing::new(solution, &format, names, &before + &Count::ONE..=&before + count);
    let (_, size) = first(&moves).size();
    if is_whole {
        return match size <= MOST_LIST_BYTES.into() {
            true => Ok(List { text: first(&moves).to_text(), note: None }),
            false => Err(say.list_too_large(bytes(&size), bytes(&MOST_LIST_BYTES.into())).into()),
        };
    }
    let counts = std::iter::successors(Some(MOST_SHOWN_MOVES), |&count| (count > 0).then_some(count / 2));
    let fits = |count: &Count| first(count).size().1 <= MOST_SHOWN_BYTES.into();
    let shown = counts.map(|count| moves.clone().min(count.into())).find(fits).unwrap_or_default();
    let note = match () {
        () if moves == Count::ZERO => Some(say.list_is_empty()),
        () => (shown < moves).then(|| say.list_is_cut(&shown, say.moves(&moves))),
    };
    Ok(List { text: first(&shown).to_text(), note })
}

/// Each named format, with a move as it writes it.
pub(super) fn formats(topic: &Topic) -> Options {
    let example = |name: &str| {
        let made = crate::puzzle::Move::new(1, crate::puzzle::Peg::A, crate::puzzle::Peg::new(topic.puzzle.pegs() - 1));
        Some([
            name.to_owned(),
            name.parse::<Format>().ok()?.write_move(&Count::ONE, made, &topic.names).trim().to_owned(),
        ])
    };
    Format::names().filter_map(example).collect_vec()
}
