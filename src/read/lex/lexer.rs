//! From a line of text to its tokens. Space, escape codes, quotes, emphasis and tags are dropped here.

use itertools::Itertools;
use smallvec::SmallVec;

use super::symbols::{Scanned, run, shell_prompt_length, symbol};
use super::token::{Class, Kind, Label, Token};
use super::vocabulary::{Gloss, Sense};
use super::words::{self, Entry, is_unspaced, look_up};
use crate::notation::Names;
use crate::notation::names::is_name_char;
use crate::notation::text::{fold, narrow};
use crate::puzzle::Peg;
use crate::read::thresholds::{FARTHEST_SLIP, LONGEST_NAME_BYTES};

/// Room for the tokens of a sentence, so that few lines allocate twice.
const USUAL_TOKENS: usize = 24;

/// A line with more bytes is most often a whole list.
const LONGEST_SENTENCE: usize = 512;

pub(crate) struct Lexer<'a> {
    names: &'a Names,
    /// How the names spell pegs.
    pub(crate) class: Class,
    /// The names in lower case, if each is one letter or each one digit. Otherwise there are none.
    characters: SmallVec<[u8; 8]>,
    /// The names that no space sets apart, longest first.
    unspaced_names: Vec<(&'a str, Peg)>,
    /// Whether a line such as `13` is two pegs. Only a list with no other reading says so.
    pub(crate) splits_digits: bool,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(names: &'a Names) -> Self {
        let is_letter = |name: &str| name.chars().exactly_one().is_ok_and(|c| narrow(c).is_ascii_alphabetic());
        let is_number = |name: &str| {
            let is_padded = name.chars().count() > 1 && name.starts_with(|c| narrow(c) == '0');
            !is_padded && name.chars().all(|c| narrow(c).is_ascii_digit()) && name.chars().count() < 10
        };
        let class = if names.iter().all(is_letter) {
            Class::Letters
        } else if names.iter().all(is_number) {
            Class::Numbers
        } else {
            Class::Named
        };
        let unspaced =
            names.iter().zip(Peg::all(usize::MAX)).filter(|(name, _)| !name.is_ascii() && name.contains(is_unspaced));
        let unspaced_names = unspaced.sorted_by_key(|(name, _)| std::cmp::Reverse(name.len())).collect();
        let character = |name: &str| Some(narrow(name.chars().exactly_one().ok()?).to_ascii_lowercase() as u8);
        let characters =
            (class != Class::Named).then(|| names.iter().map(character).collect()).flatten().unwrap_or_default();
        Self { names, class, characters, unspaced_names, splits_digits: false }
    }

    fn pegs(&self) -> usize {
        self.names.iter().len()
    }

    /// The peg that a letter names: by the names if they are letters, else by the alphabet.
    pub(crate) fn lettered(&self, letter: u8) -> Option<Peg> {
        let letter = letter.to_ascii_lowercase();
        match self.class {
            Class::Letters => self.named_by(letter),
            _ => Some(usize::from(letter.checked_sub(b'a')?)).filter(|&index| index < self.pegs()).map(Peg::new),
        }
    }

    /// The peg that has a number for its name.
    #[inline]
    pub(crate) fn numbered(&self, number: u64) -> Option<Peg> {
        match number {
            ..=9 if !self.characters.is_empty() => self.named_by(b'0' + number as u8),
            _ => self.names.find_folded(itoa::Buffer::new().format(number)),
        }
    }

    fn named_by(&self, character: u8) -> Option<Peg> {
        self.characters.iter().position(|&name| name == character).map(Peg::new)
    }

    pub(crate) fn tokens(&self, line: &str) -> Vec<Token> {
        let tokens = Vec::with_capacity(likely_tokens(line));
        let mut output = Output { line, tokens, at: shell_prompt_length(line), follows_space: false };
        let has_names = self.class == Class::Named && !is_own_action(line);
        let is_two_pegs = self.splits_digits && is_two_digits(line);
        loop {
            output.push_plain(!has_names);
            match line.as_bytes()[output.at..] {
                [] => break,
                [b'a'..=b'z' | b'A'..=b'Z', ..] if !has_names => self.push_spaced(&mut output),
                _ => self.push_any(&mut output, has_names, is_two_pegs),
            }
        }
        if has_names {
            restore_words(&mut output.tokens, line);
        }
        output.tokens
    }

    fn push_any(&self, output: &mut Output, has_names: bool, is_two_pegs: bool) {
        let rest = output.rest();
        let Some(first) = rest.chars().next().map(narrow) else { return };
        if has_names && let Some((peg, length)) = self.name(rest, first) {
            output.push((Some(Kind::Named(peg)), length));
        } else if first.is_ascii_digit() {
            output.push(number(if is_two_pegs { &rest[..1] } else { rest }, output));
        } else if is_unspaced(first) {
            self.push_unspaced(output);
        } else if first.is_alphabetic() {
            self.push_spaced(output);
        } else {
            output.follows_space |= first.is_whitespace();
            output.push(symbol(rest, output.tokens.is_empty()));
        }
    }

    fn name(&self, text: &str, first: char) -> Option<(Peg, usize)> {
        if self.class != Class::Named || !is_name_char(first) {
            return None;
        }
        let begins = |name: &str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        if let Some(&(name, peg)) = self.unspaced_names.iter().find(|(name, _)| begins(name)) {
            return Some((peg, name.len()));
        }
        let length = run(&text[..text.floor_char_boundary(LONGEST_NAME_BYTES)], |c| is_name_char(c) && !is_unspaced(c));
        Some((self.names.find_folded(&fold(&text[..length]))?, length))
    }

    /// Pushes a numeral, a known word, or all that comes before the next of them.
    fn push_unspaced(&self, output: &mut Output) {
        let rest = output.rest();
        if let Some((value, length)) = words::ordinal(&output.line[..output.at], rest) {
            return output.push((Some(Kind::Number(value, Label::None)), length));
        }
        let begins_token = |&(at, c): &(usize, char)| {
            !is_unspaced(c) || words::known_prefix(&rest[at..]).is_some() || self.name(&rest[at..], c).is_some()
        };
        let unknown_length = || rest.char_indices().skip(1).find(begins_token).map_or(rest.len(), |(at, _)| at);
        output.push_word(words::known_prefix(rest).map_or_else(unknown_length, str::len));
    }

    /// Pushes the word that comes next, or its parts if it is like `PegA`, `AtoC` or `AC`.
    fn push_spaced(&self, output: &mut Output) {
        let word = spaced_word(output.rest());
        // Turkish puts the ending of a case after an apostrophe: `A'dan C'ye`.
        if let [capital @ b'A'..=b'Z', ending @ ..] = word.as_bytes()
            && (ending.starts_with(b"'") || ending.starts_with("’".as_bytes()))
            && (self.lettered(*capital).is_some() || *capital >= b'X')
        {
            output.push_word(1);
            return output.push((None, ending.len()));
        }
        if self.is_surely_whole(word) {
            return output.push_word(word.len());
        }
        let mut start = 0;
        for end in self.cuts(word).into_iter().flatten().chain([word.len()]) {
            if end > start {
                output.push_word(end - start);
            }
            start = end;
        }
    }

    /// A quick test for a word that has no [cuts](Self::cuts).
    fn is_surely_whole(&self, word: &str) -> bool {
        match *word.as_bytes() {
            [_] => true,
            [b'p' | b'P', b'e' | b'E', b'g' | b'G', _] => false,
            [from @ b'a'..=b'z', to @ b'a'..=b'z'] => !self.is_compact_move(from.into(), to.into(), word),
            [first, _, .., b'a'..=b'z'] => word.is_ascii() && !self.ends_move(first.into(), word, &word[1..]),
            _ => false,
        }
    }

    /// The places at which a word falls into pegs and other words.
    fn cuts(&self, word: &str) -> [Option<usize>; 3] {
        let mut letters = word.char_indices().map(|(at, c)| (at, narrow(c)));
        let mut backwards = letters.clone().rev();
        let ending: [_; 4] = std::array::from_fn(|_| backwards.next());
        let (first, second) = (letters.next(), letters.next());
        match ending {
            [Some((at, to)), Some((_, from)), None, _] if self.is_compact_move(from, to, word) => {
                [Some(at), None, None]
            }
            [Some((target, 'A'..='Z')), Some((_, 'o')), Some((link, 't')), Some((source, 'A'..='Z'))] => {
                [source, link, target].map(Some)
            }
            [Some((at, 'A'..='Z')), Some((_, lower)), Some(_), _] if lower.is_lowercase() => [Some(at), None, None],
            [Some((at, last)), Some((_, 'g' | 'G')), ..]
                if word[..at].eq_ignore_ascii_case("peg") && !matches!(last, 's' | 'S') =>
            {
                [Some(at), None, None]
            }
            [_, _, Some(_), _] => {
                let cut = first.zip(second).filter(|&((_, peg), (at, _))| self.ends_move(peg, word, &word[at..]));
                [cut.map(|(_, (at, _))| at), None, None]
            }
            _ => [None; 3],
        }
    }

    /// Whether a word is one move's target and the next one's first word, as a forgotten line break makes `CMove`.
    fn ends_move(&self, first: char, word: &str, rest: &str) -> bool {
        let sense = |word| with_lower_case(word, look_up).sense;
        first.is_ascii()
            && (first.is_uppercase() || self.lettered(first as u8).is_some())
            && matches!(sense(rest), Sense::Move | Sense::Step | Sense::Disk | Sense::From | Sense::Total)
            && sense(word) == Sense::Unknown
    }

    fn is_compact_move(&self, from: char, to: char, word: &str) -> bool {
        let is_peg = |c: char| c.is_ascii() && self.lettered(c as u8).is_some();
        // A letter just past the last peg is a slip in a move, not a word.
        let is_near = |c: char| is_peg(c) || usize::from(c as u8 - b'A') < self.pegs() + FARTHEST_SLIP;
        if from.is_ascii_uppercase() && to.is_ascii_uppercase() {
            return is_near(from) && is_near(to);
        }
        [from, to].into_iter().all(|c| c.is_lowercase() && is_peg(c))
            && with_lower_case(word, look_up).sense == Sense::Unknown
    }
}

/// The tokens of a line so far.
struct Output<'a> {
    line: &'a str,
    tokens: Vec<Token>,
    at: usize,
    follows_space: bool,
}

impl<'a> Output<'a> {
    fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    /// Pushes a run of the commonest tokens, which are told by their bytes without decoding a character.
    #[inline(always)]
    fn push_plain(&mut self, takes_digits: bool) {
        let (bytes, mut at, mut follows_space) = (self.line.as_bytes(), self.at, self.follows_space);
        let mut takes_digit = takes_digits && self.tokens.last().is_none_or(|last| last.kind != Kind::Mark('-'));
        while let Some(&byte) = bytes.get(at) {
            let kind = match byte {
                b' ' => {
                    (at, follows_space) = (at + 1, true);
                    continue;
                }
                b'[' | b']' | b'(' | b')' | b',' | b':' => Kind::Mark(byte.into()),
                b'0'..=b'9' if takes_digit && matches!(bytes.get(at + 1), Some(b',' | b']' | b' ')) => {
                    Kind::Number((byte - b'0').into(), Label::None)
                }
                _ => break,
            };
            self.tokens.push(Token { kind, span: at..at + 1, follows_space, gloss: Gloss::default() });
            (at, follows_space, takes_digit) = (at + 1, false, takes_digits);
        }
        (self.at, self.follows_space) = (at, follows_space);
    }

    #[inline(always)]
    fn push(&mut self, (kind, length): Scanned) {
        if let Some(kind) = kind {
            let follows_space = std::mem::take(&mut self.follows_space);
            self.tokens.push(Token { kind, span: self.at..self.at + length, follows_space, gloss: Gloss::default() });
        }
        self.at += length;
    }

    fn push_word(&mut self, length: usize) {
        let word = &self.rest()[..length];
        if let Some(letter) =
            word.chars().next().filter(|first| first.len_utf8() == length).map(narrow).filter(char::is_ascii)
        {
            return self.push((Some(Kind::Letter(letter as u8)), length));
        }
        let (entry, hash) = entry_and_hash(word);
        // A role such as "target" is a peg only in some company.
        let side = entry.gloss.place.filter(|place| !place.is_role());
        self.push((Some(side.map_or(Kind::Word(entry.sense, hash), Kind::Place)), length));
        if let Some(token) = self.tokens.last_mut() {
            token.gloss = entry.gloss;
        }
    }
}

/// Room for a line's tokens. In a row of tuples, nearly every byte is one.
fn likely_tokens(line: &str) -> usize {
    if line.trim_ascii_start().starts_with('[') || line.len() > LONGEST_SENTENCE {
        line.len()
    } else {
        line.len().min(USUAL_TOKENS)
    }
}

/// Whether a line is an action as `solve` writes it, whose `d1` and `peg1` are its own whatever the pegs are called.
fn is_own_action(line: &str) -> bool {
    let is_object = |word: &str| {
        word.strip_prefix('d').or(word.strip_prefix("peg")).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let objects = line.trim().strip_prefix("(move ").and_then(|rest| rest.strip_suffix(')'));
    objects.is_some_and(|objects| objects.split(' ').all(is_object))
}

/// Where pegs are called `from` or `to`, gives those words their sense back in `Move disk 1 from from to to`.
fn restore_words(tokens: &mut [Token], line: &str) {
    let is_sentence = tokens.first().is_some_and(|first| first.kind.means(Sense::Move));
    for at in (1..tokens.len()).rev().filter(|_| is_sentence) {
        let [token @ Token { kind: Kind::Named(_), .. }, next] = &mut tokens[at - 1..=at] else { continue };
        let (entry, hash) = entry_and_hash(&line[token.span.clone()]);
        if let (Sense::From | Sense::To, Kind::Named(_)) | (Sense::Disk, Kind::Number(..)) = (entry.sense, next.kind) {
            token.kind = Kind::Word(entry.sense, hash);
        }
    }
}

/// The word that begins the text, with its accents and any apostrophe within it.
fn spaced_word(text: &str) -> &str {
    let is_letter = |c: char| match c.is_ascii() {
        true => c.is_ascii_alphabetic(),
        false => (c.is_alphabetic() || (is_name_char(c) && !c.is_numeric())) && !is_unspaced(c),
    };
    let letters = |text: &str| {
        let plain = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        text[plain..].find(|c| !is_letter(narrow(c))).map_or(text.len(), |others| plain + others)
    };
    let plain = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    if text.as_bytes().get(plain).is_none_or(|&next| next.is_ascii() && next != b'\'') {
        return &text[..plain];
    }
    let length = letters(text);
    match text[length..].strip_prefix(['\'', '’']).filter(|after| after.starts_with(is_letter)) {
        Some(after) => &text[..text.len() - after.len() + letters(after)],
        None => &text[..length],
    }
}

fn entry_and_hash(word: &str) -> (Entry, u64) {
    with_lower_case(word, words::look_up_with_hash)
}

/// Calls `then` with the word in narrow lower case. A short ASCII word needs no allocation.
fn with_lower_case<T>(word: &str, then: impl FnOnce(&str) -> T) -> T {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return then(word);
    }
    let mut buffer = [0; 16];
    if let Some(copy) = buffer.get_mut(..word.len()).filter(|_| word.is_ascii()) {
        copy.copy_from_slice(word.as_bytes());
        copy.make_ascii_lowercase();
        return then(str::from_utf8(copy).unwrap_or_default());
    }
    then(&fold(word))
}

pub(crate) fn is_two_digits(line: &str) -> bool {
    matches!(line.trim().as_bytes(), [b'0'..=b'9', b'0'..=b'9'])
}

fn number(text: &str, output: &Output) -> Scanned {
    let digits = |text: &str| text.find(|c| !narrow(c).is_ascii_digit()).unwrap_or(text.len());
    let (whole, after) = text.split_at(digits(text));
    let value = (whole.chars().filter_map(|c| narrow(c).to_digit(10)))
        .fold(0u64, |value, digit| value.saturating_mul(10).saturating_add(digit.into()));
    // `1-3` and `A -1-> C` hold no negative number; `[1, -1, 2]` does.
    let is_negative = matches!(&output.tokens[..], [.., before, minus]
        if minus.kind == Kind::Mark('-') && minus.span == (output.at - 1..output.at)
            && (before.span.end < minus.span.start || before.kind == Kind::Mark(',') || before.kind.opens())
            && !after.starts_with(['-', '>']));
    if let Some(fraction @ 2..) = after.strip_prefix('.').map(digits) {
        return (Some(Kind::Word(Sense::Unknown, 0)), whole.len() + 1 + fraction);
    }
    // A spreadsheet may write 1 as `1.0`.
    let is_cell_end = |rest: &&str| rest.is_empty() || rest.starts_with([',', ';', '\t', ']', '"']);
    let rest = after.strip_prefix(".0").filter(is_cell_end).unwrap_or(after);
    (Some(Kind::Number(if is_negative { u64::MAX } else { value }, Label::None)), text.len() - rest.len())
}
