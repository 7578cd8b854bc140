//! Search on many interchangeable pegs.
//!
//! There a position has hundreds of moves, and a flood drowns in them although the way is short. But most of those
//! moves differ only in the name of a peg ([`orbit`]). So one position of each kind is enough for the [`layers`]
//! around a tower, and with room to spare a simple bound leads almost straight to a goal ([`guided`]).

mod guided;
mod layers;
mod orbit;

pub(super) use guided::{Prober, shortest_path};
pub(super) use layers::{explore, tower_distance};
pub(super) use orbit::admit;

use crate::puzzle::Rules;

/// Whether [`shortest_path`] beats a flood. With fewer pegs or more disks, its bound is too far from the truth.
pub(super) fn suit_path(rules: &Rules, disks: usize) -> bool {
    let most_disks = if rules.is_classic() { 2 * rules.pegs() } else { rules.pegs() + 2 };
    rules.pegs() >= 7 && disks <= most_disks && are_alike(rules)
}

/// Whether [`explore`] beats a flood, which handles 64 positions at a time but knows at most 120 renamings.
pub(super) fn suit_layers(rules: &Rules, disks: usize) -> bool {
    rules.pegs() >= 8 && disks > 0 && are_alike(rules)
}

/// Whether the rules treat all pegs alike, or all but a hub.
fn are_alike(rules: &Rules) -> bool {
    rules.is_classic() || Rules::star(rules.pegs()).is_ok_and(|star| star == *rules)
}
