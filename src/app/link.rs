//! The page's link. Its keys and their meanings are promised for good; docs/browser.md lists them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Result, typed};
use crate::notation::text::excerpt;
use crate::puzzle::Peg;
use crate::words::{Lang, Refusal, quoted};

/// Each may depend on those before it.
pub(super) const KEYS: [&str; 36] = [
    "lang",
    "part",
    "start",
    "pegs",
    "names",
    "from",
    "to",
    "rules",
    "costs",
    "code",
    "mode",
    "program",
    "language",
    "mark-task",
    "mark-pegs",
    "mark-names",
    "mark-rules",
    "mark-to",
    "mark-disks",
    "mark-input",
    "mark-require",
    "mark-format",
    "size",
    "calls",
    "by",
    "stop",
    "base",
    "first",
    "second",
    "mod",
    "format",
    "range",
    "seed",
    "moves",
    "step",
    "event",
];

/// It keeps a request quick, and holds a position of a few thousand disks. A game and a program have their own limits.
const MOST_VALUE_BYTES: usize = 20_000;

/// Keys of a link with their values. An empty value is none.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Partial<Record<Key, string>>"))]
pub(crate) struct Keys(BTreeMap<String, String>);

impl<Value: ToString, const COUNT: usize> From<[(&str, Value); COUNT]> for Keys {
    fn from(pairs: [(&str, Value); COUNT]) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value.to_string())).collect())
    }
}

impl Keys {
    pub(super) fn with(mut self, changes: impl Into<Self>) -> Self {
        self.0.extend(changes.into().0);
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Part {
    Play,
    Learn,
    Write,
    Check,
    Calculate,
    Quiz,
}

#[derive(Clone)]
pub(crate) struct Link {
    pub(super) keys: Keys,
    pub(super) say: Lang,
}

/// The language of a tag such as `zh-CN`.
fn language_of(tag: &str) -> Option<Lang> {
    match tag.trim().split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
        "en" => Some(Lang::En),
        "zh" => Some(Lang::Zh),
        _ => None,
    }
}

impl Link {
    pub(super) fn new(keys: Keys, locale: &str) -> Self {
        let say = keys.0.get("lang").and_then(|tag| language_of(tag)).or(language_of(locale)).unwrap_or(Lang::En);
        Self { keys: Keys::default(), say }.with(keys)
    }

    /// Unknown keys are left out: chat programs and shorteners add their own.
    pub(super) fn with(&self, changes: impl Into<Keys>) -> Self {
        let mut link = Self { keys: self.keys.clone().with(changes), ..*self };
        link.keys.0.retain(|key, value| KEYS.contains(&key.as_str()) && !value.is_empty());
        link
    }

    pub(super) fn without(&self, keys: &[&str]) -> Self {
        let mut link = self.clone();
        link.keys.0.retain(|key, _| !keys.contains(&key.as_str()));
        link
    }

    /// A blank value is no value.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        Some(self.verbatim(key).trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn verbatim(&self, key: &str) -> &str {
        debug_assert!(KEYS.contains(&key));
        self.keys.0.get(key).map_or("", String::as_str)
    }

    /// Refuses what no part could read.
    pub(super) fn admit(&self) -> Result<()> {
        let is_too_long =
            |key: &&str| !matches!(*key, "moves" | "program") && self.verbatim(key).len() > MOST_VALUE_BYTES;
        if KEYS.iter().any(is_too_long) {
            return Err(self.say.value_too_long(MOST_VALUE_BYTES).into());
        }
        if self.get("lang").is_some_and(|tag| language_of(tag).is_none()) {
            return Err(self.misread("lang"));
        }
        self.part().map(drop)
    }

    pub(super) fn part(&self) -> Result<Part> {
        let parts = [
            ("play", Part::Play),
            ("learn", Part::Learn),
            ("write", Part::Write),
            ("check", Part::Check),
            ("calculate", Part::Calculate),
            ("quiz", Part::Quiz),
        ];
        Ok(self.choice("part", parts)?.unwrap_or(Part::Play))
    }

    /// What the key's value names, in either case.
    pub(super) fn choice<T>(
        &self,
        key: &str,
        options: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let found = options.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
        found.map(|(_, meant)| Some(meant)).ok_or_else(|| self.misread(key))
    }

    /// A number that fits 64 bits.
    pub(super) fn number_or(&self, key: &str, default: u64) -> Result<u64> {
        self.get(key).map_or(Ok(default), |text| typed::number(text)?.to_u64().ok_or_else(|| self.misread(key)))
    }

    /// The refusal of a key's value.
    pub(super) fn misread(&self, key: &str) -> Refusal {
        self.say.link_bad_value(key, quoted(&excerpt(self.verbatim(key), 40))).into()
    }
}

/// A peg by its place, whatever its name: `A` is the leftmost.
pub(super) fn letter(peg: Peg) -> char {
    char::from(b'A' + peg.index() as u8)
}

/// The reverse of [`letter`], in either case.
pub(super) fn lettered_peg(letter: u8) -> Option<Peg> {
    letter.is_ascii_alphabetic().then(|| Peg::new(usize::from(letter.to_ascii_uppercase() - b'A')))
}
