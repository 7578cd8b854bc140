//! Quiz: three rounds of three seeded questions, each round with more disks.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::Answer;
use super::memory::Memory;
use super::topic::Topic;
use crate::generate::dice::Dice;
use crate::present::Refusal;
use crate::present::views::{CallView, Mood, Remark};
use crate::{Call, Count, Goal, Move, Part, Peg, Proof, Puzzle, Solution, Start};

const FIRST_SEED: u64 = 1;

const ROUNDS: u64 = 3;

/// The disks of the first round: enough for four different options, and few enough to work out by hand.
const FEWEST_DISKS: u64 = 3;
const MOST_DISKS: u64 = 10;

const OPTIONS: usize = 4;

/// Wrong options are those of other steps, of which so many are tried.
const OPTION_TRIES: usize = 64;

#[derive(Serialize)]
struct Question {
    text: String,
    /// Empty if the answer is a number.
    options: Vec<String>,
    answer: String,
    why: Vec<String>,
}

pub(super) fn sheet(topic: &Topic, memory: &mut Memory) -> Answer {
    let (seed, say) = (topic.link.number_or("seed", FIRST_SEED)?, topic.say);
    let terms =
        [say.quiz_pegs(say.peg_list(topic.names.iter()))].into_iter().chain(say.rules(&topic.puzzle, &topic.names));
    Ok(
        json!({ "seed": seed.to_string(), "title": say.quiz_title(seed), "terms": terms.collect_vec(), "questions": questions(topic, memory)? }),
    )
}

pub(super) fn mark(topic: &Topic, index: usize, given: &str, memory: &mut Memory) -> Answer {
    let say = topic.say;
    let question = questions(topic, memory)?.into_iter().nth(index).filter(|_| !given.trim().is_empty());
    let Question { options, answer, .. } = question.ok_or_else(|| say.quiz_unanswered())?;
    let given = if options.is_empty() { given.parse::<Count>()?.to_string() } else { given.to_owned() };
    Ok(json!(match given == answer {
        true => Remark::new(Mood::Good, say.quiz_right()),
        false => Remark::new(Mood::Bad, say.quiz_wrong(answer)),
    }))
}

fn questions(topic: &Topic, memory: &Memory) -> Result<Vec<Question>, Refusal> {
    let (rules, pegs) = (topic.puzzle.rules(), topic.puzzle.pegs());
    let has_recursion = rules.costs().is_none() && (pegs == 3 || (pegs > 3 && rules.is_classic()));
    if !has_recursion {
        return Err(topic.say.quiz_needs_recursion().into());
    }
    let (from, to) = topic.puzzle.tower_ends().filter(|(from, to)| from != to).unwrap_or((Peg::A, Peg::new(pegs - 1)));
    let solve = |disks| -> Result<Solution, Refusal> {
        Ok(memory.solver.solve(&Puzzle::new(Start::Tower(disks, from), Goal::Peg(to), rules.clone())?)?)
    };
    let mut setter = Setter { topic, from, to, dice: Dice::new(topic.link.number_or("seed", FIRST_SEED)?) };
    let (first_disks, mut questions) = (topic.puzzle.disks().clamp(FEWEST_DISKS, MOST_DISKS), Vec::new());
    for round in 0..ROUNDS {
        // Each round counts a tower from a range of its own, so that no count is asked twice.
        let counted = solve(first_disks + 3 * round + setter.dice.below(3))?;
        let stepped = solve(first_disks + round)?;
        questions.extend([setter.how_many(&counted), setter.which_move(&stepped), setter.which_call(&stepped)]);
    }
    Ok(questions)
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

    fn which_move(&mut self, solution: &Solution) -> Question {
        let Topic { names, say, .. } = self.topic;
        let task = self.task(solution);
        self.about_a_step(solution, |step| say.quiz_move(&task, step), |_, made| say.a_move(made, names))
    }

    fn which_call(&mut self, solution: &Solution) -> Question {
        let Topic { names, say, .. } = self.topic;
        let label = |call: &Call| CallView::new(call, names, *say).label;
        let main = solution.root().as_ref().map(label).unwrap_or_default();
        self.about_a_step(solution, |step| say.quiz_call(&main, step), |call, _| label(call))
    }

    /// `answer_from` is given a move and the call that makes it.
    fn about_a_step(
        &mut self,
        solution: &Solution,
        ask: impl Fn(u64) -> String,
        answer_from: impl Fn(&Call, Move) -> String,
    ) -> Question {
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
        Question {
            text: ask(step),
            options: options.into_iter().collect(),
            answer: answer_at(step),
            why: calls.iter().map(extent).chain(conclusion).collect(),
        }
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
