//! Lists whose pegs have names that only the user can put in order.

use itertools::Itertools;

use crate::notation::Names;
use crate::notation::text::{excerpt, fold};
use crate::puzzle::Peg;
use crate::read::lex::{Around, Kind};
use crate::read::line::Line;
use crate::read::thresholds::{FEWEST_LINES_IN_LIST, LONGEST_NAME_IN_WORDS};
use crate::read::{Ambiguity, Doubt, Terms, remarks};

/// The characters of a word that a message quotes.
const LONGEST_NAME: usize = 40;

/// The doubt about some lines, if they are alike but for two words, which are drawn from as many as there are pegs.
///
/// That tells a list of moves in any language.
pub(crate) fn unknown_names(lines: &[Line], terms: Terms) -> Option<Doubt> {
    let is_word = |kind: Kind| kind.is_word() || matches!(kind, Kind::Place(_));
    let worded = lines.iter().filter(|line| !line.form.is_bare && line.form.tokens.has(is_word));
    let by_length = worded.into_group_map_by(|line| line.form.tokens.len());
    let groups = by_length
        .into_iter()
        .filter(|(_, alike)| alike.len() >= FEWEST_LINES_IN_LIST)
        .sorted_by_key(|&(length, _)| length);
    groups.map(|(_, alike)| alike).find_map(|alike| {
        // A title may have the length of a move by chance.
        let model = alike[alike.len() / 2];
        let differences = |line: &Line| {
            (0..line.form.tokens.len())
                .filter(|&at| !line.kind(at).is_number() && line.kind(at) != model.kind(at))
                .count()
        };
        let alike = alike.into_iter().filter(|line| differences(line) <= 2 * LONGEST_NAME_IN_WORDS).collect_vec();
        let varies = |&at: &usize| !model.kind(at).is_number() && !alike.iter().map(|line| line.kind(at)).all_equal();
        // Of a name in several words, the one that takes the most values tells the pegs apart.
        let columns = (0..model.form.tokens.len()).filter(varies).collect_vec();
        let values = |&&at: &&usize| alike.iter().map(|line| line.spelling(at)).unique().count();
        let (source, target) = Some(columns.split_at(columns.len() / 2))
            .filter(|(source, target)| source.len() == target.len() && source.len() <= LONGEST_NAME_IN_WORDS)?;
        let (&from, &to) = source.iter().max_by_key(values).zip(target.iter().max_by_key(values))?;
        let words = || alike.iter().flat_map(|line| [line.spelling(from), line.spelling(to)]);
        let are_names = alike.len() >= FEWEST_LINES_IN_LIST
            && alike.iter().any(|line| line.kind(from).is_word() || line.kind(to).is_word())
            && alike.iter().all(|line| !line.kind(from).is_mark() && !line.kind(to).is_mark())
            && alike.iter().filter(|line| line.kind(from) == line.kind(to)).count() * 2 < alike.len()
            && words().map(fold).unique().count() <= terms.pegs();
        are_names.then(|| doubt(words(), terms))
    })
}

/// The doubt about several lines in a row that each lead from one word to another, however else they differ.
pub(crate) fn unknown_names_in_a_row(lines: &[Line], terms: Terms) -> Option<Doubt> {
    let worded = lines.iter().filter(|line| line.form.tokens.has(Kind::is_word));
    let names = worded.map(|line| {
        let ends = remarks::unknown_names(&line.form.tokens).filter(|_| line.form.phrase.drafts.is_empty());
        ends.map(|ends| ends.map(|at| line.spelling(at)))
    });
    let names = names.collect_vec();
    let words = |row: &[Option<[&str; 2]>]| row.iter().flatten().flatten().map(|word| fold(word)).unique().count();
    let row =
        names.split(Option::is_none).find(|row| row.len() >= FEWEST_LINES_IN_LIST && words(row) <= terms.pegs())?;
    Some(doubt(row.iter().flatten().flatten().copied(), terms))
}

/// The doubt about a list with these sources and targets, in the order of its moves.
pub(super) fn doubt<'a>(words: impl Iterator<Item = &'a str>, terms: Terms) -> Doubt {
    let mut words =
        words.unique_by(|word| fold(word)).take(terms.pegs() + 1).map(|word| excerpt(word, LONGEST_NAME)).collect_vec();
    // The smallest disk of a tower goes to the target first if the number of disks is odd.
    if let Some((source, target)) = terms.puzzle.tower_ends().filter(|_| words.len() == 3 && terms.pegs() == 3)
        && let Some(spare) = Peg::all(3).find(|peg| ![source, target].contains(peg))
    {
        let by_first_use = if terms.disks() % 2 == 1 { [source, target, spare] } else { [source, spare, target] };
        words = by_first_use.into_iter().zip(words).sorted().map(|(_, word)| word).collect();
    }
    let are_all_names = words.len() == terms.pegs() && Names::new(&words).is_ok();
    Doubt { ambiguity: Ambiguity::PegNames, words, are_all_names }
}
