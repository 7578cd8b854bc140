//! Positions in their four notations.

use itertools::Itertools;

use super::names::{Origin, is_name, is_name_char};
use super::text::{items, quote, tidy};
use super::{Names, ParseError};
use crate::limit::Limit;
use crate::puzzle::{Peg, Position, PuzzleError};

/// A position as it was written, before the pegs and their names are settled.
pub(super) enum Sketch {
    /// `3/2,1/` or `[[3],[2,1],[]]`.
    Stacks(Vec<Vec<u32>>),
    /// `A: 3`, a line per peg.
    Labelled(Vec<String>, Vec<Vec<u32>>),
    /// `BBA`, with any lines of title.
    Letters(String),
}

impl Sketch {
    pub(super) fn read(text: &str) -> Result<Self, ParseError> {
        let text = tidy(text);
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines = lines.collect_vec();
        let malformed = || ParseError::Position { text: quote(&text) };
        let last = lines.last().ok_or_else(malformed)?;
        if last.contains(':') {
            return labelled(&lines);
        }
        // `A[3] B[2 1] C[]`, as the lessons write it.
        if last.ends_with(']') && last.split_once('[').is_some_and(|(name, _)| is_name(name.trim())) {
            let lines = lines.iter().map(|line| line.replace('[', ": ").replace(']', " ")).collect_vec();
            return labelled(&lines.iter().map(|line| line.trim()).collect_vec());
        }
        let titles = lines[..lines.len() - 1].iter().take_while(|line| line.contains(char::is_alphabetic)).count();
        let body = lines[titles..].join(" ");
        if body.starts_with('[') {
            Ok(Self::Stacks(bracketed(&body).ok_or_else(malformed)?.into_iter().map(stack).try_collect()?))
        } else if body.contains('/') {
            Ok(Self::Stacks(body.split('/').map(stack).try_collect()?))
        } else if items(last).all(|item| item.chars().all(is_name_char)) {
            Ok(Self::Letters(lines.join("\n")))
        } else {
            Err(malformed())
        }
    }

    /// The number of pegs that it lists.
    pub(super) fn pegs(&self) -> Option<usize> {
        match self {
            Self::Stacks(stacks) | Self::Labelled(_, stacks) => Some(stacks.len()),
            Self::Letters(_) => None,
        }
    }

    /// The names that it gives the pegs, unless they are the standard ones in either case.
    pub(super) fn names(&self) -> Result<Option<Names>, ParseError> {
        let Self::Labelled(labels, _) = self else { return Ok(None) };
        let mut names = Names::new(labels)?;
        names.origin = Origin::Position;
        let standard = Names::standard(labels.len());
        let is_standard = standard.iter().zip(labels).all(|(name, label)| name.eq_ignore_ascii_case(label));
        Ok(Some(if is_standard { standard } else { names }))
    }

    pub(super) fn position(self, names: &Names) -> Result<Position, ParseError> {
        let pegs = names.iter().len();
        if let Some(found) = self.pegs().filter(|&found| found != pegs) {
            return Err(PuzzleError::PegCount { found, expected: pegs }.into());
        }
        let stacks = match self {
            Self::Letters(text) => return Ok(Position::new(pegs, lettered(&text, names)?)?),
            Self::Stacks(stacks) => stacks,
            Self::Labelled(labels, stacks) => {
                let mut placed = vec![None; pegs];
                for (label, stack) in labels.iter().zip(stacks) {
                    if placed[names.require(label)?.index()].replace(stack).is_some() {
                        return Err(ParseError::DoubledName { name: quote(label) });
                    }
                }
                placed.into_iter().flatten().collect()
            }
        };
        Position::from_stacks(&stacks).map_err(|error| match error {
            PuzzleError::UpsideDown { peg, upper, lower } => {
                ParseError::UpsideDown { peg: quote(&names[peg]), upper, lower }
            }
            error => error.into(),
        })
    }
}

fn stack(text: &str) -> Result<Vec<u32>, ParseError> {
    let disks = items(text.trim().trim_end_matches([',', ';']).trim_matches(['[', ']']));
    disks.map(|disk| disk.parse().map_err(|_| ParseError::Disk { text: quote(disk) })).collect()
}

/// The stacks of `[[…],[…]]`, whether or not they make a position.
pub(crate) fn read_stacks(text: &str) -> Option<Vec<Vec<u32>>> {
    bracketed(text)?.into_iter().map(|inside| stack(inside).ok()).collect()
}

/// The insides of the inner lists of `[[…],[…]]`.
fn bracketed(text: &str) -> Option<Vec<&str>> {
    let lists = text.strip_prefix('[')?.strip_suffix(']')?.trim_end_matches([',', ' ']).strip_suffix(']')?;
    let insides = lists.split(']').map(|list| list.trim_start_matches([',', ' ', '\t']).strip_prefix('['));
    insides.map(|inside| inside.filter(|inside| !inside.contains('['))).collect()
}

fn labelled(lines: &[&str]) -> Result<Sketch, ParseError> {
    let label =
        |line: &str| line.split_once(':').map(|(label, _)| label.trim().to_owned()).filter(|label| is_name(label));
    let has_short_names = label(lines[lines.len() - 1]).is_some_and(|label| label.chars().count() == 1);
    // `A 3` has only lost its colon. Taking it for a title would lose a peg.
    let lacks_colon = |line: &str| {
        let (name, disks) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let fits = name.chars().count() == 1 || !(has_short_names || disks.is_empty());
        fits && is_name(name) && stack(disks).is_ok()
    };
    let titles = lines[..lines.len() - 1].iter().take_while(|line| label(line).is_none() && !lacks_colon(line));
    let mut lines = &lines[titles.count()..];
    // A word with no disks above a full set of one-letter pegs, such as `Start:`, is a title.
    if let [first, rest @ ..] = lines
        && rest.len() >= 3
        && first.ends_with(':')
        && first.chars().count() > 2
        && rest.iter().all(|line| label(line).is_some_and(|label| label.chars().count() == 1))
    {
        lines = rest;
    }
    let (mut labels, mut stacks) = (Vec::new(), Vec::new());
    for line in lines {
        let (first, mut rest) = line.split_once(':').ok_or_else(|| ParseError::Position { text: quote(line) })?;
        labels.push(first.trim().to_owned());
        // With several pegs on a line, the last word before each colon is a name.
        while let Some((before, after)) = rest.split_once(':') {
            let (disks, name) = before.trim_end().rsplit_once([' ', '\t', ',', ';']).unwrap_or(("", before));
            stacks.push(stack(disks)?);
            labels.push(name.trim().to_owned());
            rest = after;
        }
        stacks.push(stack(rest)?);
    }
    Ok(Sketch::Labelled(labels, stacks))
}

fn lettered(text: &str, names: &Names) -> Result<Vec<Peg>, ParseError> {
    let find = |letter: char| names.find_folded(&letter.to_lowercase().to_string());
    let ascii = (0..128).map(|byte| find(char::from(byte))).collect_vec();
    let read = |line: &str| -> Result<Vec<Peg>, char> {
        let peg = |letter: char| ascii.get(letter as usize).copied().unwrap_or_else(|| find(letter)).ok_or(letter);
        items(line).flat_map(str::chars).map(peg).collect()
    };
    let mut places = Vec::new();
    for (place, line) in text.lines().with_position() {
        let is_last = matches!(place, itertools::Position::Last | itertools::Position::Only);
        match read(line) {
            Ok(more) => places.extend(more),
            Err(_) if places.is_empty() && !is_last && line.contains(char::is_lowercase) => {}
            Err(_) if places.is_empty() && !is_last && !line.chars().all(|c| c.is_ascii_alphanumeric()) => {}
            // With some letter that names a peg, it was meant as a position.
            Err(letter)
                if letter.is_alphabetic() && (line.chars().count() == 1 || line.chars().any(|c| find(c).is_some())) =>
            {
                return Err(names.unknown(&letter.to_string()));
            }
            Err(_) => return Err(ParseError::Position { text: quote(line) }),
        }
        Limit::PositionDisks.admit(places.len())?;
    }
    if places.is_empty() { Err(ParseError::Position { text: quote(text) }) } else { Ok(places) }
}
