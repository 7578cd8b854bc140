//! What a program is asked to do. What is not asked for is not presumed.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::limits::{FURTHER_DISKS, MOST_COUNTED_DISKS, MOST_DISKS, MOST_MOVES, PROBES, USUAL_DISKS};
use crate::notation::{Format, Listing, Names, Setup};
use crate::puzzle::{Goal, Peg, Puzzle, Rules, Start};
use crate::solution::Solver;
use crate::words::{Lang, Refusal, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Moves,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Requirement {
    Recursion,
    Total,
    Input,
}

/// As the command's options and the page's form state it.
#[derive(Clone, Debug, Default)]
pub struct Demands {
    pub task: Option<String>,
    pub setup: Setup,
    /// `N` or `A..B`.
    pub disks: Option<String>,
    pub input: Option<String>,
    /// With commas between them.
    pub require: Option<String>,
    pub format: Option<Format>,
}

pub struct Assignment {
    pub task: Option<Task>,
    pub sizes: RangeInclusive<u32>,
    pub(super) are_sizes_stated: bool,
    pub names: Names,
    pub(super) rules: Rules,
    /// Whether the pegs or the rules are stated.
    pub(super) are_rules_stated: bool,
    pub(super) source: Peg,
    pub(super) is_source_stated: bool,
    /// The usual one, unless it is stated.
    pub(super) goal: Goal,
    pub(super) is_goal_stated: bool,
    pub(super) input: Option<String>,
    pub(super) requirements: Vec<Requirement>,
    pub(super) format: Option<Format>,
    pub(super) solver: Solver,
}

impl Task {
    pub fn code(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Count => "count",
        }
    }
}

impl Requirement {
    pub const ALL: [Self; 3] = [Self::Recursion, Self::Total, Self::Input];

    pub fn code(self) -> &'static str {
        match self {
            Self::Recursion => "recursion",
            Self::Total => "total",
            Self::Input => "input",
        }
    }
}

impl Assignment {
    pub fn new(demands: &Demands, say: Lang) -> Result<Self, Refusal> {
        let Demands { setup, .. } = demands;
        let task = |word: &str| {
            let found =
                [Task::Moves, Task::Count].into_iter().find(|task| task.code().eq_ignore_ascii_case(word.trim()));
            found.ok_or_else(|| say.bad_task(quoted(word)))
        };
        let requirement = |word: &str| {
            let found = Requirement::ALL.into_iter().find(|own| own.code().eq_ignore_ascii_case(word));
            found.ok_or_else(|| say.bad_requirement(quoted(word)))
        };
        let task = demands.task.as_deref().map(task).transpose()?;
        let required =
            demands.require.iter().flat_map(|list| list.split([',', '，', ' '])).filter(|word| !word.is_empty());
        let ((tower, names), _) = (setup.read("2")?, setup.read("1")?);
        let &Start::Tower(_, source) = tower.start() else {
            return Err(say.bad_sizes(quoted("2"), MOST_DISKS, MOST_COUNTED_DISKS).into());
        };
        let assignment = Self {
            task,
            sizes: demands.disks.as_deref().map_or(Ok(1..=USUAL_DISKS), |text| sizes(text, task, say))?,
            are_sizes_stated: demands.disks.is_some(),
            rules: tower.rules().clone(),
            are_rules_stated: setup.pegs.is_some() || setup.rules.is_some() || setup.names.is_some(),
            names,
            source,
            is_source_stated: setup.from.is_some(),
            goal: tower.goal().clone(),
            is_goal_stated: setup.to.is_some(),
            input: demands.input.as_deref().map(|template| input(template, say)).transpose()?,
            requirements: required.unique().map(requirement).try_collect()?,
            format: demands.format.clone(),
            solver: Solver::new(),
        };
        assignment.admit_sizes(say).map(|()| assignment)
    }

    fn admit_sizes(&self, say: Lang) -> Result<(), Refusal> {
        let largest = self.tower(self.sizes.clone().chain(PROBES).max().unwrap_or(1), self.source, &self.goal);
        let is_long = || self.solver.count(&largest).map(|length| length.moves > MOST_MOVES.into());
        match () {
            () if !Solver::counts_at_once(&largest) && largest.disks() > 10 => Err(say.sizes_need_search().into()),
            () if is_long()? && self.task != Some(Task::Count) => Err(say.too_many_moves_to_mark(MOST_MOVES).into()),
            () => Ok(()),
        }
    }

    pub(super) fn tower(&self, disks: u32, source: Peg, goal: &Goal) -> Puzzle {
        Puzzle::new(Start::Tower(disks.into(), source), goal.clone(), self.rules.clone())
            .expect("the setup has been read")
    }

    /// The tower as it is asked for, with what is not stated as usual.
    pub fn usual_tower(&self, disks: u32) -> Puzzle {
        self.tower(disks, self.source, &self.goal)
    }

    /// The fewest moves, unless there is no solution or it takes a long search.
    pub(super) fn fewest(&self, tower: &Puzzle) -> Option<i128> {
        (Solver::counts_at_once(tower) || tower.disks() <= 10)
            .then(|| self.solver.count(tower).ok()?.moves.to_string().parse().ok())?
    }

    /// The one more size at which a fix must be right.
    pub(super) fn further_size(&self) -> Option<u32> {
        let last = *self.sizes.end();
        if self.are_sizes_stated { (last < MOST_DISKS).then_some(last + 1) } else { Some(FURTHER_DISKS) }
    }

    /// The output for one disk, if its format is stated.
    pub(super) fn format_example(&self) -> Option<String> {
        let solution = self.solver.solve(&self.usual_tower(1)).ok()?;
        Some(Listing::new(&solution, self.format.as_ref()?, &self.names, ..).to_text().trim_end().into())
    }

    pub(super) fn is_textbook_puzzle(&self) -> bool {
        self.rules.pegs() == 3 && self.usual_tower(2).is_classic_tower()
    }
}

fn sizes(text: &str, task: Option<Task>, say: Lang) -> Result<RangeInclusive<u32>, Refusal> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let most = if task == Some(Task::Count) { MOST_COUNTED_DISKS } else { MOST_DISKS };
    match [first, last].map(|size| size.trim().parse()) {
        [Ok(first @ 1..), Ok(last)] if first <= last && last <= most => Ok(first..=last),
        _ => Err(say.bad_sizes(quoted(text), MOST_DISKS, MOST_COUNTED_DISKS).into()),
    }
}

/// It ends with a line end, as what a person types does.
fn input(template: &str, say: Lang) -> Result<String, Refusal> {
    let template = template.replace("\\n", "\n");
    match template.contains("{disks}") && template.len() <= 1_000 {
        true if template.ends_with('\n') => Ok(template),
        true => Ok(template + "\n"),
        false => Err(say.bad_input_template().into()),
    }
}
