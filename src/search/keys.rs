//! The largest disks, whose pegs name a tile. Of tiles that are mirror images, only the least is searched.

use itertools::Itertools;

use super::places::{decode, encode_renamed, legal_moves, ones};
use super::symmetry::Renaming;
use crate::puzzle::{Peg, Rules};

/// The pegs of the largest disks, as a number.
pub(super) type Key = u128;

/// Some of the renamings of a search, a bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Renamings(u128);

impl Renamings {
    pub(super) const IDENTITY: Self = Self(1);

    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        let (low, high) = (ones(self.0 as u64), ones((self.0 >> 64) as u64));
        low.chain(high.map(|index| index + 64)).map(|index| index as usize)
    }
}

/// A move of a large disk, from one tile to another.
pub(super) struct Link {
    pub(super) from: Peg,
    pub(super) to: Peg,
    pub(super) target: Key,
    /// Every renaming that turns the tile reached into `target`, the least of its kind.
    pub(super) renamings: Renamings,
}

/// A thread's room for the links of a tile.
#[derive(Default)]
pub(super) struct LinkRoom {
    large: Vec<Peg>,
    after: Vec<Peg>,
    links: Vec<Link>,
}

pub(super) struct Keys {
    rules: Rules,
    /// For each disk, what moving it one peg to the right adds to the key.
    weights: Vec<Key>,
    renamings: Vec<Renaming>,
    /// For each peg, the renamings grouped by the name they give it, the least name first.
    by_name: Vec<Vec<Renamings>>,
}

impl Keys {
    pub(super) fn new(rules: &Rules, disks: usize, renamings: Vec<Renaming>) -> Self {
        let by_name = |peg: Peg| {
            let groups =
                renamings.iter().zip(0..).map(|(new, index)| (new[peg.index()], 1 << index)).into_grouping_map();
            groups.sum().into_iter().sorted().map(|(_, group)| Renamings(group)).collect()
        };
        Self {
            rules: rules.clone(),
            weights: (0..disks as u32).map(|disk| (rules.pegs() as Key).pow(disk)).collect(),
            by_name: Peg::all(rules.pegs()).map(by_name).collect(),
            renamings,
        }
    }

    pub(super) fn disks(&self) -> usize {
        self.weights.len()
    }

    pub(super) fn symmetries(&self) -> usize {
        self.renamings.len()
    }

    pub(super) fn places(&self, key: Key) -> impl Iterator<Item = Peg> + use<> {
        decode(key, self.rules.pegs(), self.disks())
    }

    /// The key of every tile that is the least of its kind, in order.
    pub(super) fn all(&self) -> Vec<Key> {
        let mut found = vec![Vec::new()];
        // The larger disks of a least key are a least key themselves.
        for _ in 0..self.disks() {
            let longer = found.iter().cartesian_product(Peg::all(self.rules.pegs()).collect_vec());
            let longer = longer.map(|(larger, peg): (&Vec<Peg>, Peg)| [&[peg], &larger[..]].concat());
            found = longer.filter(|large| self.minimising(large).0.indices().next() == Some(0)).collect();
        }
        found.iter().map(|large| encode_renamed(large, &self.renamings[0])).collect()
    }

    /// The number of tiles that a tile stands for.
    pub(super) fn images(&self, key: Key) -> u64 {
        let (fixing, _) = self.minimising(&self.places(key).collect_vec());
        (self.renamings.len() / fixing.indices().count()) as u64
    }

    /// The renamings that give these disks their least key, and how many of the smallest have no say in that.
    fn minimising(&self, large: &[Peg]) -> (Renamings, usize) {
        let (mut left, mut undecided) = (u128::MAX >> (128 - self.renamings.len()), large.len());
        while left & (left - 1) != 0 && undecided > 0 {
            undecided -= 1;
            let mut groups = self.by_name[large[undecided].index()].iter().map(|group| group.0 & left);
            left = groups.find(|&group| group != 0).unwrap_or(left);
        }
        (Renamings(left), undecided)
    }

    /// The ways out of a tile.
    pub(super) fn links<'a>(&self, key: Key, room: &'a mut LinkRoom) -> &'a [Link] {
        let LinkRoom { large, after, links } = room;
        large.clear();
        large.extend(self.places(key));
        links.clear();
        let (fixing, without_say) = self.minimising(large);
        legal_moves(&self.rules, large).for_each(|(disk, from, to)| {
            if disk < without_say {
                let target = key - from.index() as Key * self.weights[disk] + to.index() as Key * self.weights[disk];
                return links.push(Link { from, to, target, renamings: Renamings::IDENTITY });
            }
            // A renaming that fixes the tile makes some of its links mirror images of others.
            let mut mirrors = fixing.indices().map(|index| &self.renamings[index]);
            if mirrors.all(|new| (from, to) <= (new[from.index()], new[to.index()])) {
                after.clone_from(large);
                after[disk] = to;
                let (renamings, _) = self.minimising(after);
                let target = encode_renamed(after, &self.renamings[renamings.0.trailing_zeros() as usize]);
                links.push(Link { from, to, target, renamings });
            }
        });
        links
    }
}
