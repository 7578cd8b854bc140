//! Parsers for the values of options.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::Count;
use crate::present::source::Code;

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

/// Bytes, as a number such as `2^30`, or with a unit that counts in 1024s however it is spelled: `512M`, `1.5 GB`.
pub(super) fn size(text: &str) -> Result<u64, Expected> {
    // The zero lets `.5G` through.
    let with_unit = || parse_size::Config::new().with_binary().parse_size(format!("0{}", text.trim())).ok();
    let bytes = text.parse::<Count>().map_or_else(|_| with_unit(), |bytes| Some(bytes.to_u64().unwrap_or(u64::MAX)));
    bytes.filter(|&bytes| bytes > 0).ok_or(Expected::Size)
}

#[cfg(test)]
mod tests {
    #[test]
    fn sizes_count_in_1024s() {
        let sizes = [("512M", 512 << 20), ("1.5 GB", 3 << 29), ("4GiB", 4 << 30), (" 2gi ", 2 << 30), ("1k", 1024)];
        for (text, bytes) in sizes.into_iter().chain([("2^30", 1 << 30), ("1e3", 1000), (".5k", 512), ("7b", 7)]) {
            assert_eq!(super::size(text).ok(), Some(bytes), "{text}");
        }
        for text in ["", "0", "-1G", "G", "4 gallons", "nan"] {
            assert!(super::size(text).is_err(), "{text}");
        }
    }
}
