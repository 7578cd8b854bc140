//! Rules and costs as text.

use itertools::Itertools;

use super::text::{fold, items, quote, tidy};
use super::{Names, ParseError};
use crate::count::Count;
use crate::puzzle::{Peg, PuzzleError, Rules};

type MakeRules = fn(usize) -> Result<Rules, PuzzleError>;

/// The rules that have names, each made from its number of pegs.
pub(crate) const NAMED_RULES: [(&str, MakeRules); 4] =
    [("classic", Rules::classic), ("adjacent", Rules::adjacent), ("cyclic", Rules::cyclic), ("star", Rules::star)];

/// A rule's name, or a list of moves such as `AB,BC` or `left->mid, mid<->right`.
pub(super) fn read_rules(text: &str, names: &Names) -> Result<Rules, ParseError> {
    let (pegs, folded) = (names.iter().len(), fold(text));
    if let Some((_, make)) = NAMED_RULES.iter().find(|(name, _)| *name == folded) {
        return Ok(make(pegs)?);
    }
    if folded.is_empty() {
        return Err(ParseError::Rules { text: String::new() });
    }
    let arrows = tidy(text).replace('↔', "<>").replace('→', ">").replace("->", ">").replace("<-", "<");
    let joined = arrows.split('>').map(str::trim).join(">").split('<').map(str::trim).join("<");
    let moves: Vec<_> = items(&joined).map(|item| read_moves(item, names)).try_collect()?;
    Ok(Rules::only(pegs, moves.concat())?)
}

fn read_moves(item: &str, names: &Names) -> Result<Vec<(Peg, Peg)>, ParseError> {
    let malformed = || ParseError::Rules { text: quote(&item.replace('>', "->")) };
    let two_letters = || item.char_indices().collect_tuple().map(|(_, (second, _))| item.split_at(second));
    let (from, to) = item.split_once("<>").or(item.split_once('>')).or_else(two_letters).ok_or_else(malformed)?;
    let (from, to) = (names.require(from)?, names.require(to)?);
    match (from == to, item.contains("<>")) {
        (true, _) => Err(malformed()),
        (false, true) => Ok(vec![(from, to), (to, from)]),
        (false, false) => Ok(vec![(from, to)]),
    }
}

/// Three rows of three costs: `0,2,2/1,0,100/1,2,0`, or the same as nested lists or lines.
pub(super) fn read_costs(text: &str) -> Result<[[u64; 3]; 3], ParseError> {
    let tidied = tidy(text).replace('[', " ");
    let rows = tidied.split(['/', ';', ']', '\n']).filter(|row| items(row).next().is_some());
    let row =
        |row| items(row).map(|cost| cost.parse::<Count>().ok()?.to_u64()).collect::<Option<Vec<_>>>()?.try_into().ok();
    let costs = rows.map(row).collect::<Option<Vec<[u64; 3]>>>().and_then(|rows| rows.try_into().ok());
    costs.ok_or_else(|| ParseError::Costs { text: quote(text) })
}
