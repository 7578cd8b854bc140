//! What the page shows around every part, and how much of a link from outside can be opened.

use std::collections::BTreeMap;

use serde::Serialize;

use super::link::{KEYS, Keys, Link, Part};
use super::memory::Memory;
use super::run::Motion;
use super::topic::{Topic, fingerprint};
use super::write::{self, Exercise};
use super::{Result, check, learn, play, quiz};
use crate::notation::NAMED_RULES;
use crate::words::puzzle_text;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Page {
    link: Keys,
    /// Why that is not the link that was asked for.
    warning: Option<String>,
    language_tag: &'static str,
    #[cfg_attr(test, ts(type = "Words"))]
    words: BTreeMap<&'static str, String>,
    most_file_bytes: usize,
    part: Part,
    /// The same for any two links to one puzzle, whatever its pegs are called.
    identity: String,
    oddity: Option<check::Oddity>,
    /// The change to the textbook's puzzle, if this is another.
    to_textbook: Option<Keys>,
    /// The rest is of the puzzle on the board, which in Write is always a classic tower.
    title: String,
    terms: Vec<String>,
    disks: String,
    pegs: usize,
    /// Their name, if they have one.
    rules: Option<&'static str>,
}

impl Page {
    pub(super) fn new(topic: &Topic) -> Result<Self> {
        let (part, say) = (topic.link.part()?, topic.say);
        let exercise = (part == Part::Write).then(|| Exercise::new(topic)).transpose()?;
        let (puzzle, names) = exercise.as_ref().map_or((&topic.puzzle, &topic.names), |own| (&own.puzzle, &own.names));
        let rules = puzzle_text::rules(puzzle.rules(), names);
        // On three pegs, star and adjacent allow the same moves.
        let linked = topic.link.get("rules").filter(|_| exercise.is_none());
        let named =
            |wanted: &str| NAMED_RULES.iter().map(|&(name, _)| name).find(|name| name.eq_ignore_ascii_case(wanted));
        Ok(Self {
            link: topic.link.keys.clone(),
            warning: None,
            language_tag: say.tag(),
            words: say.app_words(),
            most_file_bytes: check::MOST_BYTES,
            part,
            identity: fingerprint(&topic.puzzle),
            oddity: check::Oddity::of(topic).filter(|_| part == Part::Check),
            to_textbook: (!topic.is_textbook()).then(|| topic.usual_tower(&topic.puzzle.disks().to_string())),
            title: say.title(puzzle, names),
            terms: if topic.fits_board() { say.terms(puzzle, names) } else { Vec::from_iter(say.rules(puzzle, names)) },
            disks: puzzle.disks().to_string(),
            pegs: puzzle.pegs(),
            rules: linked.and_then(named).or(named(&rules)),
        })
    }
}

/// The link, or else with a warning the most of it that can be read.
pub(super) fn salvage(link: &Link, memory: &mut Memory) -> Result<Page> {
    let why = match open(link, memory) {
        Ok(page) => return Ok(page),
        Err(refusal) => link.say.refusal_in_app(&refusal),
    };
    // The place in a run means nothing without what comes before it in the keys.
    let placeless = link.without(&["moves", "step", "event"]);
    let without_one =
        KEYS.into_iter().rev().filter(|key| placeless.get(key).is_some()).map(|key| placeless.without(&[key]));
    let first_few = (0..KEYS.len()).rev().map(|kept| link.without(&KEYS[kept..]));
    let mut smaller =
        [link.without(&["step", "event"]), placeless.clone()].into_iter().chain(without_one).chain(first_few);
    let page = smaller.find_map(|link| open(&link, memory).ok()).ok_or_else(|| why.clone())?;
    Ok(Page { warning: Some(link.say.broken_link(why)), ..page })
}

/// Refuses a link whose own keys are wrong. A puzzle that does not suit its part is for the part to explain.
fn open(link: &Link, memory: &mut Memory) -> Result<Page> {
    let topic = Topic::new(link)?;
    let step = link.get("step").map(|step| Motion::Typed { text: step.into() });
    let has_any = |keys: &[&str]| keys.iter().any(|key| link.get(key).is_some());
    learn::code(&topic)?;
    match link.part()? {
        Part::Play if has_any(&["moves", "step"]) => drop(play::resume(&topic)?),
        Part::Learn if has_any(&["calls", "by", "step", "event"]) => drop(learn::learning(&topic, step, memory)?),
        Part::Write if write::is_own(link)? => drop(write::own_program(&topic, step, memory)?),
        Part::Write => drop(write::blanks(&topic, step)?),
        Part::Quiz => drop(quiz::seed(link)?),
        _ => {}
    }
    Page::new(&topic)
}
