//! Buttons, where the command would advise a flag.

use itertools::Itertools;
use serde::Serialize;

use super::link::Keys;
use crate::words::document::{Block, Document};
use crate::words::{Lang, Remedy};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Offer {
    label: String,
    effect: Effect,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "is", rename_all = "camelCase")]
enum Effect {
    Change {
        keys: Keys,
    },
    TypeNames,
    LeadToCheck,
    /// The rest are for Check alone.
    TypeFormat,
    LargestFirst,
    Prose,
    AnswerOnly,
}

impl Offer {
    pub(super) fn new(remedy: &Remedy, say: Lang) -> Self {
        let change = |keys| Effect::Change { keys };
        let (label, effect) = match remedy {
            Remedy::Disks(disks) => (say.offer_disks(say.disks((*disks).into())), change([("start", disks)].into())),
            Remedy::Ends { from: Some(from), to: Some(to) } => {
                (say.offer_ends(from, to), change([("from", from), ("to", to)].into()))
            }
            Remedy::Ends { from: Some(from), to: None } => (say.offer_start(from), change([("from", from)].into())),
            Remedy::Ends { from: None, to } => {
                let to = to.as_deref().unwrap_or_default();
                (say.offer_goal(to), change([("to", to)].into()))
            }
            Remedy::Names(Some(names)) => (say.offer_names(names), change([("names", names)].into())),
            Remedy::Names(None) => (say.offer_naming(), Effect::TypeNames),
            Remedy::Format => (say.offer_format(), Effect::TypeFormat),
            Remedy::LargestFirst => (say.offer_largest_first(), Effect::LargestFirst),
            Remedy::Extract => (say.offer_prose(), Effect::Prose),
            Remedy::AnswerOnly => (say.offer_answer_only(), Effect::AnswerOnly),
        };
        Self { label, effect }
    }

    pub(super) fn lead_to_check(say: Lang) -> Self {
        Self { label: say.offer_check(), effect: Effect::LeadToCheck }
    }

    /// Of a diagnosis of a list.
    pub(super) fn all_in(document: &Document, say: Lang) -> Vec<Self> {
        remedies_in(document).map(|remedy| Self::new(remedy, say)).collect()
    }
}

fn remedies_in<'a>(document: &'a Document) -> impl Iterator<Item = &'a Remedy> {
    let remedies = document.blocks.iter().flat_map(|block| match block {
        Block::Title(text) | Block::Line(text) | Block::Paragraph(text) | Block::Quote { remark: text, .. } => {
            &text.remedies[..]
        }
        _ => &[],
    });
    remedies.unique()
}
