//! Quiz: three rounds of three seeded questions, each round with more disks.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;

use super::link::Link;
use super::memory::Memory;
use super::topic::{Topic, fingerprint};
use super::{Result, typed};
use crate::count::Count;
use crate::generate::dice::Dice;
use crate::picture::views::CallView;
use crate::puzzle::{Goal, Move, Peg, Puzzle, Start};
use crate::solution::{Call, Part, Proof, Solution, Solver};

const FIRST_SEED: u64 = 1;

const ROUNDS: u64 = 3;

/// The disks of the first round: enough for four different options, and few enough to work out by hand.
const FEWEST_DISKS: u64 = 3;
const MOST_DISKS: u64 = 10;

const OPTIONS: usize = 4;

/// Wrong options are those of other steps, of which so many are tried.
const OPTION_TRIES: usize = 64;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Sheet {
    /// The same for any two links that give these questions, in either language.
    identity: String,
    seed: String,
    title: String,
    /// With the terms, all that the questions depend on.
    settings: String,
    terms: Vec<String>,
    questions: Vec<Question>,
    /// The explanations within so many questions give each other away.
    round_length: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Question {
    text: String,
    /// Empty if the answer is a number.
    options: Vec<String>,
    answer: String,
    why: Vec<String>,
}

pub(super) fn seed(link: &Link) -> Result<u64> {
    link.number_or("seed", FIRST_SEED)
}

pub(super) fn sheet(topic: &Topic, memory: &Memory) -> Result<Sheet> {
    let (Topic { puzzle, names, say, .. }, seed, questions) = (topic, seed(topic.link)?, questions(topic, memory)?);
    let (from, to) = ends(puzzle);
    Ok(Sheet {
        identity: format!(
            "{seed} {} {}",
            first_disks(puzzle),
            fingerprint(&(puzzle.rules(), from, to, Vec::from_iter(names.iter())))
        ),
        seed: seed.to_string(),
        title: say.quiz_title(seed),
        settings: say.quiz_settings(seed, first_disks(puzzle), puzzle.pegs(), &names[from], &names[to]),
        terms: [say.quiz_pegs(say.peg_list(names.iter()))].into_iter().chain(say.rules(puzzle, names)).collect(),
        round_length: questions.len() / ROUNDS as usize,
        questions,
    })
}

/// `given` is a number, or the index of an option.
pub(super) fn is_right(topic: &Topic, index: usize, given: &str, memory: &Memory) -> Result<bool> {
    let question = questions(topic, memory)?.into_iter().nth(index).filter(|_| !given.trim().is_empty());
    let Question { options, answer, .. } = question.ok_or_else(|| topic.say.quiz_unanswered())?;
    let right = options.iter().position(|option| *option == answer).map_or(answer, |index| index.to_string());
    Ok(typed::number(given)?.to_string() == right)
}

fn ends(puzzle: &Puzzle) -> (Peg, Peg) {
    puzzle.tower_ends().filter(|(from, to)| from != to).unwrap_or((Peg::A, Peg::new(puzzle.pegs() - 1)))
}

fn first_disks(puzzle: &Puzzle) -> u64 {
    puzzle.disks().clamp(FEWEST_DISKS, MOST_DISKS)
}

fn questions(topic: &Topic, memory: &Memory) -> Result<Vec<Question>> {
    let (rules, pegs) = (topic.puzzle.rules(), topic.puzzle.pegs());
    let has_recursion = rules.costs().is_none() && (pegs == 3 || (pegs > 3 && rules.is_classic()));
    if !has_recursion {
        return Err(topic.say.quiz_needs_recursion().into());
    }
    let (from, to) = ends(&topic.puzzle);
    let solve = |disks| -> Result<Solution> {
        Ok(memory.solver.solve(&Puzzle::new(Start::Tower(disks, from), Goal::Peg(to), rules.clone())?)?)
    };
    let mut setter = Setter { topic, from, to, dice: Dice::new(seed(topic.link)?) };
    let (first_disks, mut questions) = (first_disks(&topic.puzzle), Vec::new());
    for round in 0..ROUNDS {
        // Each round counts a tower from a range of its own, so that no count is asked twice.
        let counted = solve(first_disks + 3 * round + setter.dice.below(3))?;
        let stepped = solve(first_disks + round)?;
        questions.push(setter.how_many(&counted));
        // The dice are thrown for a step either way, so that the questions after it stay as they are.
        let (step, which_move) = setter.which_move(&stepped);
        questions.push(if has_one_answer(&stepped, step) { which_move } else { setter.when_largest(&stepped) });
        let (step, which_call) = setter.which_call(&stepped);
        let one_split = || setter.one_split(&stepped, step, &memory.solver);
        questions.push(if has_one_answer(&stepped, step) { which_call } else { one_split()? });
    }
    Ok(questions)
}

/// On more than three pegs, solutions that are equally short have only the largest disk's move in common.
fn has_one_answer(solution: &Solution, step: u64) -> bool {
    let start = solution.start();
    start.pegs() == 3 || solution.move_at(&step.into()).is_some_and(|made| made.disk == start.disks())
}

struct Setter<'a> {
    topic: &'a Topic<'a>,
    from: Peg,
    to: Peg,
    dice: Dice,
}

impl Setter<'_> {
    fn how_many(&self, solution: &Solution) -> Question {
        let (Topic { names, say, .. }, length) = (self.topic, solution.length());
        let parts = solution.root().map(|root| root.parts()).unwrap_or_default();
        let moves = |part: &Part| if let Part::Call(call) = part { call.moves() } else { Count::ONE };
        let items = parts.iter().map(|part| say.plan_item(say.part(part, names), say.moves(&moves(part))));
        let sum = say.quiz_sum(parts.iter().map(moves).join(" + "), &length.moves);
        let task = self.task(solution);
        Question {
            text: if length.proof == Proof::None { say.quiz_count_known(task) } else { say.quiz_count(task) },
            options: Vec::new(),
            answer: length.moves.to_string(),
            why: items.chain([sum]).collect(),
        }
    }

    fn when_largest(&self, solution: &Solution) -> Question {
        let (say, moves) = (self.topic.say, &solution.length().moves);
        let before = moves / &Count::from(2);
        let step = &before + &Count::ONE;
        Question {
            text: say.quiz_largest(self.task(solution)),
            options: Vec::new(),
            answer: step.to_string(),
            why: vec![say.quiz_halves(moves, before), say.quiz_largest_is(step)],
        }
    }

    /// The length of the solution that sets aside some number of disks, which need not be the best number.
    fn one_split(&self, solution: &Solution, throw: u64, solver: &Solver) -> Result<Question> {
        let (say, disks, pegs) = (self.topic.say, u64::from(solution.start().disks()), solution.start().pegs());
        let aside = 1 + throw % (disks - 1);
        let count = |disks, pegs| -> Result<Count> { Ok(solver.count(&Puzzle::tower(disks, pegs)?)?.moves) };
        let (small, large) = (count(aside, pegs)?, count(disks - aside, pegs - 1)?);
        let total = &(&small + &large) + &small;
        let part = |disks, pegs, moves| say.quiz_split_part(say.disks(disks), pegs, say.moves(moves));
        let sum = say.quiz_sum(format!("{small} + {large} + {small}"), &total);
        Ok(Question {
            text: say.quiz_split(self.task(solution), say.disks(aside), pegs - 1),
            options: Vec::new(),
            answer: total.to_string(),
            why: vec![part(aside, pegs, &small), part(disks - aside, pegs - 1, &large), sum],
        })
    }

    fn which_move(&mut self, solution: &Solution) -> (u64, Question) {
        let Topic { names, say, .. } = self.topic;
        let task = self.task(solution);
        self.about_a_step(solution, |step| say.quiz_move(&task, step), |_, made| say.a_move(made, names))
    }

    fn which_call(&mut self, solution: &Solution) -> (u64, Question) {
        let Topic { names, say, .. } = self.topic;
        let label = |call: &Call| CallView::new(call, names, *say).label;
        let main = solution.root().as_ref().map(label).unwrap_or_default();
        self.about_a_step(solution, |step| say.quiz_call(&main, step), |call, _| label(call))
    }

    /// The step that is drawn, and the question. `answer_from` is given a move and the call that makes it.
    fn about_a_step(
        &mut self,
        solution: &Solution,
        ask: impl Fn(u64) -> String,
        answer_from: impl Fn(&Call, Move) -> String,
    ) -> (u64, Question) {
        let Topic { names, say, .. } = self.topic;
        let moves = solution.length().moves.to_u64().unwrap_or(u64::MAX);
        let answer_at = |step| {
            let (calls, made) = descent(solution, step);
            calls.last().zip(made).map(|(call, made)| answer_from(call, made)).unwrap_or_default()
        };
        let step = 1 + self.dice.below(moves);
        let mut options = BTreeSet::from([answer_at(step)]);
        for _ in 0..OPTION_TRIES {
            if options.len() < OPTIONS {
                options.insert(answer_at(1 + self.dice.below(moves)));
            }
        }
        let (calls, made) = descent(solution, step);
        let extent = |call: &Call| match (CallView::new(call, names, *say).label, call.steps().clone().into_inner()) {
            (label, (first, last)) if first == last => say.quiz_makes_one(label, first),
            (label, (first, last)) => say.quiz_makes(label, first, last),
        };
        let conclusion = made.map(|made| say.quiz_so(step, say.a_move(made, names)));
        let question = Question {
            text: ask(step),
            options: options.into_iter().collect(),
            answer: answer_at(step),
            why: calls.iter().map(extent).chain(conclusion).collect(),
        };
        (step, question)
    }

    fn task(&self, solution: &Solution) -> String {
        let Topic { names, say, .. } = self.topic;
        say.quiz_task(say.disks(solution.start().disks().into()), &names[self.from], &names[self.to])
    }
}

/// The calls that are running at a step, outermost first, and its move.
fn descent(solution: &Solution, step: u64) -> (Vec<Call<'_>>, Option<Move>) {
    let step = Count::from(step);
    let inner = |call: &Call<'_>| call.parts().into_iter().position(|part| part.steps().contains(&&step));
    let calls = std::iter::successors(solution.root(), |call| match call.parts().swap_remove(inner(call)?) {
        Part::Call(inner) => Some(inner),
        Part::Move(..) => None,
    });
    (calls.collect(), solution.move_at(&step))
}
