//! The page's link. Its keys and their meanings are promised for good; docs/browser.md lists them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::notation::text::excerpt;
use crate::present::messages::quoted;
use crate::present::{Lang, Refusal};
use crate::{Count, Peg};

const KEYS: [&str; 22] = [
    "lang", "part", "start", "pegs", "names", "from", "to", "rules", "costs", "step", "event", "moves", "code", "by",
    "stop", "base", "first", "second", "mod", "format", "range", "seed",
];

pub(super) const PARTS: [&str; 6] = ["play", "learn", "write", "check", "calculate", "quiz"];

/// Only `moves` may be longer. It keeps a request quick, and holds a position of a few thousand disks.
const MOST_VALUE_BYTES: usize = 20_000;

#[derive(Deserialize)]
pub(super) struct Link(BTreeMap<String, String>);

impl Link {
    /// A blank value is no value.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        debug_assert!(KEYS.contains(&key));
        self.0.get(key).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn lang(&self) -> Lang {
        if self.get("lang") == Some("zh") { Lang::Zh } else { Lang::En }
    }

    /// Refuses what no part could read.
    pub(super) fn admit(&self) -> Result<(), Refusal> {
        let say = self.lang();
        if let Some(key) = self.0.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(say.link_unknown_key(quoted(&excerpt(key, 40))).into());
        }
        if self.0.iter().any(|(key, value)| key != "moves" && value.len() > MOST_VALUE_BYTES) {
            return Err(say.value_too_long(MOST_VALUE_BYTES).into());
        }
        self.choice("lang", &["en", "zh"])?;
        self.choice("part", &PARTS)?;
        Ok(())
    }

    /// The index of the key's value among the options.
    pub(super) fn choice(&self, key: &str, options: &[&str]) -> Result<Option<usize>, Refusal> {
        let find = |value| options.iter().position(|option| *option == value).ok_or_else(|| self.misread(key));
        self.get(key).map(find).transpose()
    }

    /// A number that fits 64 bits.
    pub(super) fn number_or(&self, key: &str, default: u64) -> Result<u64, Refusal> {
        self.get(key).map_or(Ok(default), |text| text.parse::<Count>()?.to_u64().ok_or_else(|| self.misread(key)))
    }

    /// The refusal of a key's value.
    pub(super) fn misread(&self, key: &str) -> Refusal {
        self.lang().link_bad_value(key, quoted(&excerpt(self.get(key).unwrap_or_default(), 40))).into()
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
