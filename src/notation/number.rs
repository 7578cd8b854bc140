//! Numbers as people type them: `1_000_000`, `1e9+7`, `2^64-1`.

use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::ParseError;
use super::text::{quote, tidy};
use crate::count::Count;
use crate::limit::Limit;

/// Reads `INT`, `INTeINT` or `INT^INT`, then optionally `+INT` or `-INT`. Digits may be full-width, and grouped by `_`.
impl FromStr for Count {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(plain) = text.parse::<u64>().ok().filter(|_| is_integer(text)) {
            return Ok(plain.into());
        }
        let malformed = || ParseError::Number { text: quote(text) };
        let tidied = tidy(text);
        let (term, sign, offset) = split(&tidied, ['+', '-']);
        let (base, operator, exponent) = split(term, ['e', 'E', '^']);
        if ![base, exponent, offset].into_iter().all(is_integer) {
            return Err(malformed());
        }
        let (base, exponent, offset) = (integer(base)?, integer(exponent)?, integer(offset)?);
        let term = match operator {
            Some('^') => power(base, &exponent)?,
            Some(_) if !base.is_zero() => base * power(10u8.into(), &exponent)?,
            _ => base,
        };
        let value = match sign {
            Some('-') if offset > term => return Err(malformed()),
            Some('-') => term - offset,
            _ => term + offset,
        };
        Limit::NumberBits.admit(value.bit_len())?;
        Ok(Self(value))
    }
}

/// The text before the first operator, the operator, and the text after it, which is `0` if there is none.
fn split<const N: usize>(text: &str, operators: [char; N]) -> (&str, Option<char>, &str) {
    text.split_once(operators)
        .map_or((text, None, "0"), |(left, right)| (left.trim(), text[left.len()..].chars().next(), right.trim()))
}

fn is_integer(text: &str) -> bool {
    text.split('_').all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()))
}

fn integer(text: &str) -> Result<UBig, Limit> {
    let digits = text.replace('_', "");
    // A digit is more than three bits, so this refuses only what would be refused after the conversion.
    Limit::NumberBits.admit(digits.trim_start_matches('0').len() * 3)?;
    digits.parse().map_err(|_| Limit::NumberBits)
}

fn power(base: UBig, exponent: &UBig) -> Result<UBig, Limit> {
    if base <= UBig::ONE {
        return Ok(if exponent.is_zero() { UBig::ONE } else { base });
    }
    let exponent = usize::try_from(exponent).map_err(|_| Limit::NumberBits)?;
    Limit::NumberBits.admit((base.bit_len() - 1).saturating_mul(exponent))?;
    Ok(base.pow(exponent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_form() {
        let forms =
            [("0", 0), ("1_000", 1000), ("1e9+7", 1_000_000_007), ("2^64-1", u64::MAX), ("２＾３", 8), ("3E2", 300)];
        for (text, value) in
            forms.into_iter().chain([("1^99999999999999999999999", 1), ("0e99999999999", 0), (" 7\r", 7)])
        {
            assert_eq!(text.parse(), Ok(Count::from(value)), "{text}");
        }
    }

    #[test]
    fn refuses_the_rest() {
        for text in ["", "-1", "2.5", "2^2^2", "1e", "_1", "1-2", "1e-3", "1,000", "1 2", "0x10"] {
            assert!(matches!(text.parse::<Count>(), Err(ParseError::Number { .. })), "{text}");
        }
        for text in ["2^99999999999999999999999", "9e9999999", "3^1000000"] {
            assert_eq!(text.parse::<Count>(), Err(Limit::NumberBits.into()), "{text}");
        }
    }
}
