//! The meaning of numbers, strings and operators.

use crate::eval::dialect::{Dialect, Grammar, Integers, Strings};
use crate::eval::form::{Form, Kind, Operator, Prefix, Span, Width};

pub(super) fn operator(symbol: &str) -> Option<Operator> {
    Some(match symbol {
        "+" | "++" => Operator::Add,
        "-" | "--" => Operator::Subtract,
        "*" => Operator::Multiply,
        "/" => Operator::Divide,
        "//" => Operator::FloorDivide,
        "%" => Operator::Remainder,
        "**" => Operator::Power,
        "<<" => Operator::ShiftLeft,
        ">>" => Operator::ShiftRight,
        ">>>" => Operator::ShiftRightUnsigned,
        "&" => Operator::BitAnd,
        "|" => Operator::BitOr,
        "^" => Operator::BitXor,
        "==" => Operator::Equal,
        "!=" => Operator::Unequal,
        "<" => Operator::Less,
        "<=" => Operator::AtMost,
        ">" => Operator::Greater,
        ">=" => Operator::AtLeast,
        _ => return None,
    })
}

pub(super) fn prefix(symbol: &str) -> Option<Prefix> {
    Some(match symbol {
        "!" | "not" => Prefix::Not,
        "-" => Prefix::Minus,
        "+" => Prefix::Plus,
        "~" => Prefix::Complement,
        _ => return None,
    })
}

pub(super) fn number(text: &str, span: Span, dialect: &Dialect) -> Option<Form> {
    // The grammar of C++ takes a sign for part of the number.
    if let Some(sign) = text.get(..1).and_then(prefix) {
        return Some(Form::Unary(sign, Box::new(number(&text[1..], span, dialect)?.at(span))));
    }
    let text = text.to_ascii_lowercase().replace(['_', '\''], "");
    if !text.starts_with("0x") && text.contains(['.', 'e', 'f', 'd']) {
        return Some(match text.strip_suffix('f') {
            Some(digits) => Form::Float(digits.parse::<f32>().ok()?.into(), Kind::Single),
            None => Form::Float(text.trim_end_matches(['d', 'l']).parse().ok()?, Kind::Double),
        });
    }
    let digits = text.trim_end_matches(['u', 'l']);
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (16, rest),
        Some(("0b", rest)) => (2, rest),
        Some(("0o", rest)) => (8, rest),
        Some(_) if digits.starts_with('0') && dialect.integers != Integers::Unbounded => (8, digits),
        _ => (10, digits),
    };
    let value = i128::from_str_radix(digits, radix).ok()?;
    let (is_long, is_unsigned) = (text.contains('l'), text.contains('u'));
    let widths: &[(Width, u32)] = match dialect.integers {
        Integers::Unbounded => return Some(Form::Int(value, Width::Unbounded)),
        Integers::Portable if is_long => &[(Width::I64, 63)],
        Integers::Portable => &[(Width::I32, 31)],
        _ if is_unsigned => &[(Width::U32, 32), (Width::U64, 64)],
        _ if radix == 10 => &[(Width::I32, 31), (Width::I64, 63)],
        _ => &[(Width::I32, 31), (Width::U32, 32), (Width::I64, 63), (Width::U64, 64)],
    };
    let (width, _) = widths.iter().find(|&&(_, bits)| value >> bits == 0 && (bits > 32 || !is_long))?;
    Some(Form::Int(value, *width))
}

/// The text that stands between quotes, with its escapes carried out.
pub(super) fn unescape(text: &str, dialect: &Dialect) -> Option<String> {
    let (mut plain, mut letters) = (String::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            plain.push(letter);
            continue;
        }
        let (radix, most) = match letters.next_if(|letter| !letter.is_digit(8)) {
            None => (8, 3),
            Some('x') => (16, if dialect.strings == Strings::Bytes { 8 } else { 2 }),
            Some('u') => (16, 4),
            Some('\n') => continue,
            Some(letter) => {
                match "ntrabfv\\'\"".find(letter) {
                    Some(place) => plain.push(b"\n\t\r\x07\x08\x0c\x0b\\'\""[place].into()),
                    None if dialect.grammar == Grammar::Python && !"NU".contains(letter) => {
                        plain.extend(['\\', letter])
                    }
                    None if dialect.grammar == Grammar::Cpp && letter != 'U' => {
                        plain.push(if letter == 'e' { '\u{1b}' } else { letter })
                    }
                    None => return None,
                }
                continue;
            }
        };
        let digits: String = std::iter::from_fn(|| letters.next_if(|digit| digit.is_digit(radix))).take(most).collect();
        let code = u32::from_str_radix(&digits, radix).ok()?;
        plain.push(
            char::from_u32(code)
                .filter(|letter| letter.is_ascii() || most == 4 || dialect.strings != Strings::Bytes)?,
        );
    }
    Some(plain)
}
