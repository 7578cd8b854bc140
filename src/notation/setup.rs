//! A whole puzzle as text, where each part may settle what another leaves open.

use super::position::Sketch;
use super::rules::{read_costs, read_rules};
use super::text::{fold, items, quote, tidy};
use super::{Names, ParseError};
use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Goal, Peg, Position, Puzzle, PuzzleError, Rules, Start};

/// The options that state a puzzle, written as on the command line. What is left out takes its default.
///
/// ```
/// use hanoi::{Setup, Solver};
///
/// let mut setup = Setup::default();
/// setup.to = Some("2,1//3".into());
/// let (puzzle, _names) = setup.read("3//2,1")?;
/// assert_eq!(Solver::new().count(&puzzle)?.moves, 5.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The number of pegs. By default it is that of the names, the costs or a position, else 3.
    pub pegs: Option<usize>,
    /// The names of the pegs. By default they are those of a position written a line per peg, else standard.
    pub names: Option<Names>,
    /// The peg on which a tower starts; by default the first.
    pub from: Option<String>,
    /// `any`, `other` (any peg but that of a tower at the start), a peg or a position. By default it is the last peg, or the first if `from` names the last.
    pub to: Option<String>,
    /// `classic` (the default), `adjacent`, `cyclic`, `star`, or the allowed moves, as in `AB,BC,CA`.
    pub rules: Option<String>,
    /// A row of costs for each source peg, as in `0,2,2/1,0,100/1,2,0`.
    pub costs: Option<String>,
    /// How many [equal disks](Puzzle::with_copies) there are of every size, as in `2`, or of each, as in `2,3,1`. The
    /// start is then the number of sizes.
    pub copies: Option<String>,
    /// Whether equal disks must end in the order in which they began.
    pub keep_order: bool,
}

impl Setup {
    /// The puzzle that begins at `start`: a number of disks, else a position.
    ///
    /// A position is `3/2,1/` or `[[3],[2,1],[]]` (bottom to top), `BBA` (smallest disk first), or a line per peg
    /// such as `B: 2 1`.
    pub fn read(&self, start: &str) -> Result<(Puzzle, Names), ParseError> {
        self.read_beside(start, None)
    }

    /// [`read`](Self::read), and one more position of the same puzzle, which may also tell the pegs and their names.
    pub fn read_with_position(&self, start: &str, position: &str) -> Result<(Puzzle, Names, Position), ParseError> {
        let sketch = Sketch::read(position)?;
        let (puzzle, names) = self.read_beside(start, Some(&sketch))?;
        let position = sketch.position(&names)?;
        puzzle.admit(&position)?;
        Ok((puzzle, names, position))
    }

    fn read_beside(&self, start: &str, other: Option<&Sketch>) -> Result<(Puzzle, Names), ParseError> {
        let (disks, start) = match start.parse::<Count>() {
            Ok(disks) => (disks.to_u64().ok_or(Limit::TowerDisks)?, None),
            // Where pegs have numbers, a judge's count of cases and their sizes would pass for a peg for each disk.
            Err(ParseError::Number { .. }) if is_several_numbers(start) => {
                return Err(ParseError::Position { text: quote(&tidy(start)) });
            }
            Err(ParseError::Number { .. }) => (0, Some(Sketch::read(start)?)),
            Err(_) => return Err(Limit::TowerDisks.into()),
        };
        let goal = self.to.as_deref().map(Sketch::read).transpose()?;
        let names = self.settle_names([start.as_ref(), goal.as_ref(), other].into_iter().flatten())?;
        let mut rules = read_rules(self.rules.as_deref().unwrap_or("classic"), &names)?;
        if let Some(costs) = &self.costs {
            rules = rules.with_costs(read_costs(costs)?)?;
        }
        let from = self.from.as_deref().map(|from| names.require(from)).transpose()?;
        let start = match start {
            None => Start::Tower(disks, from.unwrap_or(Peg::A)),
            Some(_) if from.is_some() => return Err(ParseError::FromWithPosition),
            Some(sketch) => Start::Position(sketch.position(&names)?),
        };
        let last = Peg::new(rules.pegs() - 1);
        let goal = match self.to.as_deref().zip(goal) {
            None => Goal::Peg(if from == Some(last) { Peg::A } else { last }),
            Some((text, sketch)) => read_goal(text, sketch, &start, &names)?,
        };
        Ok((self.with_copies(Puzzle::new(start, goal, rules)?)?, names))
    }

    fn with_copies(&self, puzzle: Puzzle) -> Result<Puzzle, ParseError> {
        let Some(copies) = &self.copies else {
            return if self.keep_order { Err(ParseError::OrderWithoutCopies) } else { Ok(puzzle) };
        };
        let number = |text: &str| Ok(text.parse::<Count>()?.to_u64().ok_or(Limit::Copies)?);
        let listed: Result<Vec<u64>, ParseError> = items(tidy(copies).trim_matches(['[', ']'])).map(number).collect();
        Ok(puzzle.with_copies(&listed?, self.keep_order)?)
    }

    fn settle_names<'a>(&self, sketches: impl Iterator<Item = &'a Sketch> + Clone) -> Result<Names, ParseError> {
        let listed = || sketches.clone().filter_map(Sketch::pegs).find(|&pegs| pegs >= 3);
        let named = self.names.as_ref().map(|names| names.iter().len());
        let pegs = self.pegs.or(named).or(self.costs.as_ref().map(|_| 3)).or_else(listed).unwrap_or(3);
        Rules::classic(pegs)?;
        if let Some(names) = named.filter(|&names| names != pegs) {
            return Err(ParseError::NameCount { names, pegs });
        }
        if let Some(names) = &self.names {
            return Ok(names.clone());
        }
        match sketches.filter_map(|sketch| sketch.names().transpose()).next().transpose()? {
            Some(names) if names.iter().len() == pegs => Ok(names),
            Some(names) => Err(PuzzleError::PegCount { found: names.iter().len(), expected: pegs }.into()),
            None => Ok(Names::standard(pegs)),
        }
    }
}

fn is_several_numbers(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.clone().nth(1).is_some() && words.all(|word| word.chars().all(char::is_numeric))
}

fn read_goal(text: &str, sketch: Sketch, start: &Start, names: &Names) -> Result<Goal, ParseError> {
    if fold(text) == "any" {
        return Ok(Goal::Any);
    }
    if let Some(peg) = names.find(text) {
        return Ok(Goal::Peg(peg));
    }
    if fold(text) == "other" {
        return Ok(match start {
            Start::Tower(_, peg) => Goal::AnyBut(*peg),
            Start::Position(position) => position.tower_peg().map_or(Goal::Any, Goal::AnyBut),
        });
    }
    let is_one_word = sketch.pegs().is_none() && !tidy(text).contains(char::is_whitespace);
    match sketch.position(names) {
        Err(ParseError::Position { .. }) if is_one_word => Err(names.unknown(text)),
        position => position.map(Goal::Position),
    }
}
