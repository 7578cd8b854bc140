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

/// Bytes, as any number with a unit that counts in 1024s however it is spelled: `2^30`, `512M`, `1.5 GB`, `2^10M`.
pub(super) fn size(text: &str) -> Result<u64, Expected> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
    let unit = parse_size::Config::new().with_binary().parse_size(format!("1{unit}")).map_err(|_| Expected::Size)?;
    let bytes = match number.parse::<Count>() {
        Ok(whole) => whole.to_u64().unwrap_or(u64::MAX).saturating_mul(unit),
        Err(_) => number.trim().parse::<f64>().map_or(0, |fraction| (fraction * unit as f64) as u64),
    };
    if bytes > 0 { Ok(bytes) } else { Err(Expected::Size) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn sizes_count_in_1024s() {
        let sizes = [("512M", 512 << 20), ("1.5 GB", 3 << 29), ("4GiB", 4 << 30), (" 2gi ", 2 << 30), ("1k", 1024)];
        let numbers = [("2^30", 1 << 30), ("1e3", 1000), (".5k", 512), ("7b", 7), ("25e-2k", 256), ("+1k", 1024)];
        let both = [("2^10M", 1 << 30), ("2^3-1 KiB", 7 << 10), ("1_024k", 1 << 20), ("1e3k", 1000 << 10)];
        for (text, bytes) in sizes.into_iter().chain(numbers).chain(both) {
            assert_eq!(super::size(text).ok(), Some(bytes), "{text}");
        }
        for text in ["", "0", "-1G", "G", "4 gallons", "nan"] {
            assert!(super::size(text).is_err(), "{text}");
        }
    }
}
