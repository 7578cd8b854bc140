//! Two floods, one from each end, grow until they meet (Pohl's bidirectional search).

use super::SearchError;
use super::balance::Balance;
use super::batch::Batch;
use super::budget::Budget;
use super::flood::Flood;
use super::guide::{Blind, Guide};
use super::space::Space;
use super::stretch::{Stretch, cells_of};
use super::tile::Canvas;
use crate::puzzle::{Peg, Rules};

/// A guide is not made before the floods have been through so many cells, which take as long as the least of guides.
const LEAST_PATIENCE: u64 = 1 << 17;

/// The two tables of a guide take about as long as flooding one cell for every so many of their positions.
const TABLE_POSITIONS_PER_CELL: u64 = 4;

/// A position on a shortest way, and the length of that way.
pub(super) struct Meeting {
    pub(super) places: Vec<Peg>,
    pub(super) length: u64,
}

/// The start and the goal, each with the space in which its flood runs.
pub(super) struct Ends<'a> {
    pub(super) rules: &'a Rules,
    pub(super) spaces: [&'a Space; 2],
    pub(super) places: [&'a [Peg]; 2],
    pub(super) budget: &'a Budget<'a>,
}

enum Outcome {
    Met(Meeting),
    Apart,
    OutOfPatience,
}

impl Ends<'_> {
    /// A position about halfway, which is neither end unless they are at most a move apart. `None` if there is no way.
    ///
    /// The floods are blind until they have cost as much as a guide would, and then begin again with one.
    pub(super) fn meet(&self) -> Result<Option<Meeting>, SearchError> {
        let mut outcome = self.flood_blindly(self.patience())?;
        if let Outcome::OutOfPatience = outcome {
            outcome = self.flood_in_balance()?;
            // Where the bounds are all but exact, a guided flood can run to the other end in one step.
            if matches!(&outcome, Outcome::Met(meeting) if self.places.contains(&&meeting.places[..])) {
                outcome = self.flood_blindly(u64::MAX)?;
            }
        }
        Ok(if let Outcome::Met(meeting) = outcome { Some(meeting) } else { None })
    }

    /// After how many cells a guide pays.
    fn patience(&self) -> u64 {
        let [space, _] = self.spaces;
        if !space.is_reversible || space.keys.disks() == 0 {
            return u64::MAX;
        }
        LEAST_PATIENCE.max((space.pegs as u64).pow(Balance::disks(space) as u32) / TABLE_POSITIONS_PER_CELL)
    }

    fn flood_blindly(&self, patience: u64) -> Result<Outcome, SearchError> {
        self.budget.hold(0)?;
        self.flood([&Blind, &Blind], patience)
    }

    fn flood_in_balance(&self) -> Result<Outcome, SearchError> {
        self.budget.hold(0)?;
        let balance = Balance::new(self.rules, self.spaces[0], self.places, self.budget)?;
        let [outward, homeward] = balance.sides();
        self.flood([&outward, &homeward], u64::MAX)
    }

    fn flood(&self, guides: [&dyn Guide; 2], patience: u64) -> Result<Outcome, SearchError> {
        let Self { spaces, places, budget, .. } = *self;
        let begin = |end: usize| Flood::new(spaces[end], guides[end], budget, spaces[end].batch_of(&[places[end]]));
        let (mut outward, mut homeward) = (begin(0)?, begin(1)?);
        let (mut canvas, mut cells) = (Canvas::new(spaces[0]), 0);
        let (mut newer, mut older) = (&mut outward, &mut homeward);
        loop {
            if let Some(meeting) = first_meeting(newer, older, spaces[0], &mut canvas) {
                return Ok(Outcome::Met(meeting));
            } else if outward.is_exhausted() || homeward.is_exhausted() {
                return Ok(Outcome::Apart);
            } else if cells > patience {
                return Ok(Outcome::OutOfPatience);
            }
            budget.prove(u64::try_from(outward.reach + homeward.reach).unwrap_or(0));
            // The cheaper side goes on, but neither lags so far that the halves would be very unequal.
            let (before, after) = (outward.depth, homeward.depth);
            let is_outward = after > 3 * before || (before <= 3 * after && outward.cells <= homeward.cells);
            (newer, older) = if is_outward { (&mut outward, &mut homeward) } else { (&mut homeward, &mut outward) };
            newer.advance()?;
            cells += newer.cells as u64;
        }
    }
}

/// The least position on a shortest way, if the floods meet now and did not before `newer` advanced.
///
/// A way that crosses into a band of greater lag skips a value of `reach`, so the two frontiers may have passed each
/// other on it. It then shows in the older flood's previous layer, and is shorter than one through both frontiers.
fn first_meeting(newer: &Flood, older: &Flood, space: &Space, canvas: &mut Canvas) -> Option<Meeting> {
    let mut meeting_in = |layer: fn(&Stretch) -> &Batch, reach: i64| {
        let shared = newer.bands.iter().filter_map(|(&lag, ours)| {
            let mut theirs = older.bands.get(&-lag)?.iter().flat_map(|stretch| layer(stretch).tiles()).peekable();
            ours.iter().flat_map(|stretch| stretch.frontier.tiles()).find_map(|(key, cells)| {
                let theirs = Some(cells_of(&mut theirs, key)).filter(|cells| !cells.is_empty())?;
                Some((key, canvas.least_shared(cells, theirs)?))
            })
        });
        let (key, (word, bit)) = shared.min()?;
        Some(Meeting { places: space.places(key, word, bit), length: (newer.reach + reach) as u64 })
    };
    meeting_in(|stretch| &stretch.previous, older.reach - 1)
        .or_else(|| meeting_in(|stretch| &stretch.frontier, older.reach))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::search::{Resources, symmetry};

    /// Tiles of one word leave most disks to the guide, so that ways cross many bands.
    #[test]
    fn guided_floods_meet_on_a_shortest_way() {
        let (mut random, using) = (fastrand::Rng::with_seed(1), Resources::default());
        let budget = Budget::new(&using);
        for _ in 0..300 {
            let (pegs, disks) = random.choice([(3, 8), (4, 5), (4, 8), (5, 6), (6, 5)]).unwrap();
            let rules = random.choice([Rules::classic, Rules::star, Rules::adjacent]).unwrap()(pegs).unwrap();
            let used = random.usize(2..=pegs);
            let [start, goal] = [(); 2].map(|()| (0..disks).map(|_| Peg::new(random.usize(..used))).collect_vec());
            let space = |most_words, ends: [&[Peg]; 2]| {
                Space::with_tiles(most_words, &rules, disks, symmetry::keeping(&rules, &ends.concat())).unwrap()
            };
            let meeting = |places: [&[Peg]; 2], is_guided| {
                let space = space(if is_guided { 1 } else { 64 }, places);
                let ends = Ends { rules: &rules, spaces: [&space; 2], places, budget: &budget };
                match if is_guided { ends.flood_in_balance() } else { ends.flood_blindly(u64::MAX) } {
                    Ok(Outcome::Met(meeting)) => meeting,
                    _ => panic!("no way from {start:?} to {goal:?}"),
                }
            };
            let distance = |from, to| meeting([from, to], false).length;
            let Meeting { places: halfway, length } = meeting([&start, &goal], true);
            assert_eq!(length, distance(&start, &goal), "from {start:?} to {goal:?} under {rules:?}");
            assert_eq!(length, distance(&start, &halfway) + distance(&halfway, &goal));
        }
    }
}
