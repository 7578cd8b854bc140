//! Renamings of pegs that change nothing, so that a search may keep one position of each kind.

use itertools::{Itertools, iproduct};

use crate::puzzle::{Peg, Rules};

/// Only this many pegs trade places. One more would save up to six times the memory, but try 720 renamings on
/// every move of a large disk.
const MOST_TRADED: usize = 5;

/// A permutation: the new peg of each peg.
pub(super) type Renaming = Vec<Peg>;

/// The group of renamings that keep the rules and leave every `fixed` peg alone. The identity comes first.
pub(super) fn keeping(rules: &Rules, fixed: &[Peg]) -> Vec<Renaming> {
    let pegs = Peg::all(rules.pegs());
    let traded = pegs.clone().filter(|peg| !fixed.contains(peg)).take(MOST_TRADED).collect_vec();
    let renamings = traded.iter().permutations(traded.len()).map(|images| {
        let mut renaming = pegs.clone().collect_vec();
        traded.iter().zip(images).for_each(|(peg, &image)| renaming[peg.index()] = image);
        renaming
    });
    let keeps = |new: &Renaming, a: Peg, b: Peg| rules.allows(a, b) == rules.allows(new[a.index()], new[b.index()]);
    renamings
        .filter(|new| iproduct!(&traded, pegs.clone()).all(|(&a, b)| keeps(new, a, b) && keeps(new, b, a)))
        .collect()
}

/// The group that renames nothing.
pub(super) fn none(rules: &Rules) -> Vec<Renaming> {
    vec![Peg::all(rules.pegs()).collect()]
}
