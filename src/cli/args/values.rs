//! Parsers for the values of options.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::count::Count;
use crate::host::memory;
use crate::picture::View;
use crate::teach::lesson::Topic;
use crate::teach::source::Code;

impl ValueEnum for Code {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::C => PossibleValue::new("c").aliases(["c++", "cpp"]),
            Self::Java => PossibleValue::new("java"),
            Self::Python => PossibleValue::new("python").alias("py"),
        })
    }
}

/// The loop is a `--method`.
impl ValueEnum for Topic {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Counter, Self::Overflow, Self::Rounds]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for View {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Tree, Self::Stack, Self::Plan]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Tree => "tree",
            Self::Stack => "stack",
            Self::Plan => "plan",
        }))
    }
}

/// What a value should have been.
#[derive(Debug, thiserror::Error)]
pub(super) enum Expected {
    #[error("a number from {0} to {1}")]
    Number(u64, u64),
    #[error("a size")]
    Size,
}

/// A parser of whole numbers in a range.
pub(super) fn within<T: TryFrom<u64>>(least: u64, most: u64) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |text| {
        let value = text.parse::<Count>().ok().and_then(|value| value.to_u64());
        let value = value.filter(|value| (least..=most).contains(value));
        value.and_then(|value| value.try_into().ok()).ok_or(Expected::Number(least, most))
    }
}

pub(super) fn size(text: &str) -> Result<u64, Expected> {
    memory::read_size(text).ok_or(Expected::Size)
}
