//! What the controls above every part do to the link.

use itertools::Itertools;
use serde::Deserialize;

use super::link::{Keys, Link, Part};
use super::memory::Memory;
use super::opening::Page;
use super::topic::Topic;
use super::write::Exercise;
use super::{Result, quiz, typed};
use crate::notation::Names;
use crate::puzzle::{Goal, Peg, Position, Start};
use crate::solution::Solver;
use crate::words::puzzle_text;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "of", rename_all = "camelCase")]
pub(super) enum Change {
    Disks { text: String },
    OneDisk { more: bool },
    Pegs { pegs: usize },
    Keys { keys: Keys },
}

impl Change {
    /// It is refused if it would leave the open part with nothing to show.
    pub(super) fn apply(self, before: &Topic, memory: &mut Memory) -> Result<Page> {
        let link = match self {
            Self::Disks { text } if text.contains(['/', '[']) => with_keys(before, [("start", text)].into()),
            Self::Disks { text } => with_disks(before, &typed::number(&text)?.to_string()),
            Self::OneDisk { more } => {
                let is_exercise = before.link.part()? == Part::Write;
                let disks = if is_exercise { Exercise::new(before)?.puzzle.disks() } else { before.puzzle.disks() };
                with_disks(before, &if more { disks + 1 } else { disks.saturating_sub(1).max(1) }.to_string())
            }
            Self::Pegs { pegs } => with_pegs(before, pegs)?,
            Self::Keys { keys } => with_keys(before, keys),
        };
        let after = Topic::new(&link)?;
        if link.part()? == Part::Write && link.get("start") != before.link.get("start") {
            Exercise::admit_disks(after.puzzle.disks(), after.say)?;
        }
        match suit_part(&after, memory) {
            Err(refusal) if suit_part(before, memory).is_ok() => Err(refusal),
            _ => Page::new(&after),
        }
    }
}

fn suit_part(topic: &Topic, memory: &mut Memory) -> Result<()> {
    match topic.link.part()? {
        Part::Learn if Solver::counts_at_once(&topic.puzzle) => {
            topic.layout()?;
            Ok(memory.length(&topic.puzzle).map(drop)?)
        }
        Part::Play | Part::Learn => topic.layout().map(drop),
        Part::Quiz => quiz::sheet(topic, memory).map(drop),
        Part::Write | Part::Check | Part::Calculate => Ok(()),
    }
}

/// A position may have been all that told the number of pegs.
fn keeping_pegs(Topic { link, puzzle, .. }: &Topic) -> Link {
    link.with([("pegs", if puzzle.pegs() == 3 { String::new() } else { puzzle.pegs().to_string() })])
}

/// A tower takes the place of any position, and of a goal with other disks.
fn with_disks(topic: &Topic, disks: &str) -> Link {
    let mut link = keeping_pegs(topic).with([("start", disks)]);
    if matches!(topic.puzzle.goal(), Goal::Position(_)) && disks != topic.puzzle.disks().to_string() {
        link = link.without(&["to"]);
    }
    // So may it have been all that named them.
    with_names(&link, &topic.names)
}

fn with_names(link: &Link, names: &Names) -> Link {
    let are_standard = names.iter().eq(Names::standard(names.iter().len()).iter());
    link.with([("names", if are_standard { String::new() } else { names.iter().join(",") })])
}

/// What was typed counts for more than the number of pegs and the first peg, which it may settle itself.
fn with_keys(topic: &Topic, keys: Keys) -> Link {
    let mut link = keeping_pegs(topic).with(keys);
    if Topic::new(&link).is_err()
        && let Some(Ok(disks)) = link.get("start").map(typed::number)
    {
        link = link.with([("start", disks)]);
    }
    let loosest = link.without(&["pegs", "from"]);
    [link.clone(), link.without(&["pegs"])].into_iter().find(|link| Topic::new(link).is_ok()).unwrap_or(loosest)
}

/// Pegs come and go on the right. Costs and a list of allowed moves are for the old number, so they go.
fn with_pegs(Topic { link, puzzle, names, say }: &Topic, pegs: usize) -> Result<Link> {
    let standard = Names::standard(pegs);
    let unused = standard
        .iter()
        .collect_vec()
        .into_iter()
        .rev()
        .filter(|name| names.find(name).is_none())
        .take(pegs.saturating_sub(puzzle.pegs()));
    let renamed = Names::new(names.iter().take(pegs).chain(unused.collect_vec().into_iter().rev()))?;
    let resized = |position: &Position| -> Result<String> {
        match position.places().iter().find(|peg| peg.index() >= pegs) {
            Some(&peg) => Err(say.peg_is_in_use(&names[peg]).into()),
            None => Ok(puzzle_text::slashed(&Position::new(pegs, position.places().to_vec())?)),
        }
    };
    // The first peg and the last are the defaults, whatever their number.
    let inner = |peg: Peg| (1..pegs.min(puzzle.pegs()) - 1).contains(&peg.index()).then(|| renamed[peg].to_owned());
    let (start, from) = match puzzle.start() {
        Start::Tower(_, peg) if peg.index() + 1 == puzzle.pegs() => {
            (link.verbatim("start").into(), Some(renamed[Peg::new(pegs - 1)].into()))
        }
        Start::Tower(_, peg) => (link.verbatim("start").into(), inner(*peg)),
        Start::Position(position) => (resized(position)?, None),
    };
    let to = match puzzle.goal() {
        Goal::Position(position) => resized(position)?,
        Goal::Peg(Peg::A) => renamed[Peg::A].into(),
        Goal::Peg(peg) => inner(*peg).unwrap_or_default(),
        _ => link.verbatim("to").into(),
    };
    let link = with_names(&link.without(&["costs"]), &renamed);
    let link =
        link.with([("pegs", pegs.to_string()), ("start", start), ("from", from.unwrap_or_default()), ("to", to)]);
    let has_named_rules = link
        .get("rules")
        .is_none_or(|rules| crate::notation::NAMED_RULES.iter().any(|(name, _)| name.eq_ignore_ascii_case(rules)));
    Ok(if has_named_rules { link } else { link.without(&["rules"]) })
}
