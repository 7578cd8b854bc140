//! One value over several lines, as pretty-printed JSON, YAML and XML have it, or one move in two halves. Such lines
//! are read as one.

use super::lex::{Sense, key_sense, key_tag};
use super::thresholds::{LONGEST_VALUE, MOST_ARRAY_LINES};
use crate::notation::text::count_breaks;

/// How the line that takes a disk up begins, and the one that puts it down.
const LIFTING: [&str; 5] = ["take", "took", "pick", "lift", "remov"];
const DROPPING: [&str; 4] = ["put", "plac", "drop", "add"];

/// What a line leaves open.
#[derive(Clone, Copy)]
pub(super) enum Spread {
    Array,
    Object,
    /// An object whose keys begin on the line.
    KeyedObject,
    /// A move with a line for each of its fields, of which this is the first.
    Fields(Sense),
    /// A disk that is taken from a peg.
    Lifted,
}

impl Spread {
    pub(super) fn of(line: &str) -> Option<Self> {
        let line = line.trim_ascii_end();
        if lifts(line) {
            return Some(Self::Lifted);
        }
        if !line.ends_with(['[', '{', ',']) {
            return field(line).filter(|field| field.may_be_first).and_then(|field| field.sense).map(Self::Fields);
        }
        let (_, opened) = line.split_at(line.bytes().rposition(|byte| matches!(byte, b'[' | b'{' | b']' | b'}'))?);
        match opened.split_at(1) {
            ("[", _) => Some(Self::Array),
            ("{", "") => Some(Self::Object),
            ("{", keys) => begins_with_key(keys).then_some(Self::KeyedObject),
            _ => None,
        }
    }

    /// Where the value is closed, in the text that follows the line.
    pub(super) fn closer(self, after: &str) -> Option<usize> {
        let near = &after[..after.floor_char_boundary(LONGEST_VALUE)];
        match self {
            Self::Array => {
                let bracket = near.find(['[', '{', ']', '}'])?;
                let is_short = count_breaks(&near.as_bytes()[..bracket]) <= MOST_ARRAY_LINES as u64;
                let is_stack = || near[..bracket].split(',').all(|disk| disk.trim().parse::<u32>().is_ok());
                ((is_short || is_stack()) && near[bracket..].starts_with(']')).then_some(bracket)
            }
            Self::Fields(first) => last_field(first, near),
            Self::Lifted => {
                let next = near.find('\n')? + 1;
                drops(near[next..].lines().next()?).then_some(next)
            }
            Self::Object if !begins_with_key(near) => None,
            Self::Object | Self::KeyedObject => {
                let mut depth = 1;
                memchr::memchr2_iter(b'{', b'}', near.as_bytes()).find(|&brace| {
                    depth += if near.as_bytes()[brace] == b'{' { 1 } else { -1 };
                    depth == 0
                })
            }
        }
    }
}

#[inline]
fn begins_with_any(line: &str, verbs: &[&str]) -> bool {
    let words = line.trim_start_matches(|c: char| !c.is_alphabetic()).as_bytes();
    let first = words.first().map(u8::to_ascii_lowercase);
    let begins = |verb: &[u8]| words.get(..verb.len()).is_some_and(|start| start.eq_ignore_ascii_case(verb));
    verbs.iter().any(|verb| verb.bytes().next() == first && begins(verb.as_bytes()))
}

fn lifts(line: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
    match line.is_ascii() {
        true => {
            memchr::memchr(b'f', line.as_bytes()).is_some()
                && begins_with_any(line, &LIFTING)
                && has_any(&[" from ", " off "])
                && has_any(&["disk", "disc"])
                && !has_any(&[" to ", " on", "to=", ">"])
        }
        false => has_any(&["取出", "拿起", "拿出"]) && has_any(&["盘"]) && !has_any(&["放", "到", "至", "→", ">"]),
    }
}

fn drops(line: &str) -> bool {
    (begins_with_any(line, &DROPPING) || line.contains('放')) && !line.contains(" from ") && !line.contains('从')
}

fn begins_with_key(text: &str) -> bool {
    let is_quote = |c| matches!(c, '"' | '\'');
    let key = text.trim_start().trim_start_matches(is_quote);
    let after = key.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    after.len() < key.len() && (after.starts_with(is_quote) || after.starts_with([':', '=']))
}

/// A line that is one key and its value.
struct Field {
    sense: Option<Sense>,
    is_bulleted: bool,
    /// `Source: A` alone states the task more often than it begins a move.
    may_be_first: bool,
}

/// The field in a line such as `- from: A`, `Move from: A` or `<to>C</to>`.
fn field(line: &str) -> Option<Field> {
    memchr::memchr2(b':', b'<', line.as_bytes())?;
    let line = line.trim();
    if let Some((key, length)) = key_tag(line) {
        let is_alone = line[length..].matches('<').count() == 1;
        return is_alone.then(|| Field { sense: key_sense(key), is_bulleted: false, may_be_first: true });
    }
    let (is_bulleted, rest) = line.strip_prefix("- ").map_or((false, line), |rest| (true, rest));
    let rest = rest.strip_prefix("Move ").unwrap_or(rest);
    let (key, value) =
        rest.split_at(rest.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count());
    let value = value.strip_prefix(": ")?.trim_matches(['"', '\'']);
    let may_be_first = is_bulleted || ["from", "to", "disk"].iter().any(|plain| key.eq_ignore_ascii_case(plain));
    value.chars().all(char::is_alphanumeric).then(|| Field { sense: key_sense(key), is_bulleted, may_be_first })
}

/// Where the last field of a move stands in the text that follows its first, if the fields make a move.
fn last_field(first: Sense, after: &str) -> Option<usize> {
    let (mut senses, mut last, mut end) = (vec![first], None, 0);
    // The first of these lines is the end of the first field's.
    for line in after.split_inclusive('\n') {
        let start = end;
        end += line.len();
        match field(line).filter(|field| !field.is_bulleted).map(|field| field.sense) {
            _ if start == 0 => {}
            Some(Some(sense)) if !senses.contains(&sense) => {
                senses.push(sense);
                last = Some(start);
            }
            Some(None) => {}
            _ => break,
        }
    }
    last.filter(|_| senses.contains(&Sense::To) && (senses.contains(&Sense::From) || senses.contains(&Sense::Disk)))
}
