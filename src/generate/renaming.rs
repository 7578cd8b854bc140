//! One spelling for all the renamings of a puzzle that keep its rules.
//!
//! Pegs that can trade places form a class, and are spelt in the order of their first use. What is left are the ways
//! to map whole classes to each other, such as a row's mirror image. Those are few, and each is tried.

use itertools::Itertools;

use crate::limit::Limit;
use crate::puzzle::{Peg, Rules};

/// The search for mappings gives up after comparing this many pairs of classes, in about a second.
const MOST_COMPARISONS: u64 = 1 << 28;

/// The class that each class becomes.
type Mapping = Vec<usize>;

pub(super) struct Renamings {
    /// The pegs of each class, left to right.
    classes: Vec<Vec<Peg>>,
    class_of: Vec<usize>,
    mappings: Vec<Mapping>,
}

impl Renamings {
    pub(super) fn keeping(rules: &Rules) -> Result<Self, Limit> {
        let pegs = rules.pegs();
        let lone_pegs = || Peg::all(pegs).map(|peg| vec![peg]).collect_vec();
        // Long rows and circles would take the general way too long.
        let (classes, mappings) = if rules.costs().is_some() {
            // Costs tell the pegs apart.
            (lone_pegs(), vec![(0..pegs).collect()])
        } else if Rules::cyclic(pegs).as_ref() == Ok(rules) {
            (lone_pegs(), (0..pegs).map(|turn| (turn..pegs).chain(0..turn).collect()).collect())
        } else if Rules::adjacent(pegs).as_ref() == Ok(rules) {
            (lone_pegs(), vec![(0..pegs).collect(), (0..pegs).rev().collect()])
        } else {
            let classes = classes(rules);
            let mut search = MappingSearch { rules, classes: &classes, found: Vec::new(), comparisons: 0 };
            search.extend(&mut Vec::new())?;
            let mappings = search.found;
            (classes, mappings)
        };
        let mut class_of = vec![0; pegs];
        for (class, members) in classes.iter().enumerate() {
            members.iter().for_each(|peg| class_of[peg.index()] = class);
        }
        Ok(Self { classes, class_of, mappings })
    }

    /// Of all that a renaming makes of these pegs, the first in the order of a dictionary.
    pub(super) fn least(&self, places: &[Peg]) -> Vec<Peg> {
        // For each peg in use, how many of its class were used before it.
        let (mut ranks, mut used) = (vec![None; self.class_of.len()], vec![0; self.classes.len()]);
        for peg in places {
            ranks[peg.index()].get_or_insert_with(|| {
                let used = &mut used[self.class_of[peg.index()]];
                std::mem::replace(used, *used + 1)
            });
        }
        let image = |mapping: usize| {
            let (mapping, ranks) = (&self.mappings[mapping], &ranks);
            let renamed = move |peg: usize| self.classes[mapping[self.class_of[peg]]][ranks[peg].unwrap_or(0)];
            places.iter().map(move |peg| renamed(peg.index()))
        };
        image((0..self.mappings.len()).min_by(|&a, &b| image(a).cmp(image(b))).unwrap_or(0)).collect()
    }
}

fn classes(rules: &Rules) -> Vec<Vec<Peg>> {
    let pegs = Peg::all(rules.pegs());
    let can_trade = |a: Peg, b: Peg| {
        let sees_no_difference =
            |peg| rules.allows(peg, a) == rules.allows(peg, b) && rules.allows(a, peg) == rules.allows(b, peg);
        rules.allows(a, b) == rules.allows(b, a)
            && pegs.clone().filter(|&peg| peg != a && peg != b).all(sees_no_difference)
    };
    let mut classes: Vec<Vec<Peg>> = Vec::new();
    for peg in pegs.clone() {
        match classes.iter_mut().find(|class| can_trade(class[0], peg)) {
            Some(class) => class.push(peg),
            None => classes.push(vec![peg]),
        }
    }
    classes
}

struct MappingSearch<'a> {
    rules: &'a Rules,
    classes: &'a [Vec<Peg>],
    found: Vec<Mapping>,
    comparisons: u64,
}

impl MappingSearch<'_> {
    /// Finds every mapping that begins in this way.
    fn extend(&mut self, begun: &mut Mapping) -> Result<(), Limit> {
        if begun.len() == self.classes.len() {
            self.found.push(begun.clone());
            return Limit::Renamings.admit(self.found.len());
        }
        for image in 0..self.classes.len() {
            if self.can_follow(begun, image) {
                begun.push(image);
                self.extend(begun)?;
                begun.pop();
            }
        }
        if self.comparisons > MOST_COMPARISONS { Err(Limit::Renamings) } else { Ok(()) }
    }

    /// Whether the next class can become `image`.
    fn can_follow(&mut self, begun: &Mapping, image: usize) -> bool {
        let (rules, classes, next) = (self.rules, self.classes, begun.len());
        // Taking the last peg of the target tells, within one class, whether its pegs are joined.
        let joins = |from: usize, to: usize| rules.allows(classes[from][0], classes[to][classes[to].len() - 1]);
        let agrees = |(class, &other): (usize, &usize)| {
            self.comparisons += 1;
            other != image && joins(class, next) == joins(other, image) && joins(next, class) == joins(image, other)
        };
        classes[next].len() == classes[image].len()
            && joins(next, next) == joins(image, image)
            && begun.iter().enumerate().rev().all(agrees)
    }
}
