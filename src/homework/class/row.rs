//! What the class's table keeps of one student's work, be it a program or what that printed.

use serde::{Deserialize, Serialize};

use super::students::Student;
use crate::homework::comment::Teller;
use crate::homework::judgement::Status;
use crate::homework::story::percent;
use crate::homework::submission::Homework;
use crate::words::{Lang, printable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Good,
    Bad,
    /// It has no verdict.
    #[default]
    Open,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub file: String,
    pub student: String,
    pub id: Option<String>,
    pub standing: Standing,
    /// The same in a word or two.
    pub result: String,
    /// Out of 100.
    pub score: String,
    /// Only of a list of moves that was handed in.
    pub legal_moves: Option<String>,
    pub comment: String,
    /// What follows the comment where there is a command line.
    #[serde(skip)]
    pub advice: String,
    /// Their kinds.
    pub mistakes: Vec<String>,
    /// Where its tower ends, if not where most do.
    pub other_goal: Option<String>,
    /// Set if it needs the teacher's own eyes.
    pub next_step: Option<String>,
}

/// What a teacher has set in the place of ours. Either may be empty.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ByHand {
    pub score: String,
    pub comment: String,
}

/// The place of the program that gives a student's mark. One that was not judged may be right, and so is better than
/// one that solves nothing.
pub fn best(programs: &[Homework]) -> usize {
    let merit = |own: &Homework| match (own.status(), own.score()) {
        (Status::NotRun, _) => (0, if own.marked.is_ok() { 2 } else { 0 }),
        (status, score) => ((1e6 * score.unwrap_or(0.0)) as u32, if status == Status::Right { 3 } else { 1 }),
    };
    (0..programs.len()).rev().max_by_key(|&place| merit(&programs[place])).unwrap_or(0)
}

impl Row {
    /// A score that is set by hand settles it.
    pub fn amended(mut self, ByHand { score, comment }: &ByHand, say: Lang) -> Self {
        if !score.is_empty() {
            let standing = if score.parse() == Ok(100.0) { Standing::Good } else { Standing::Bad };
            self = Self { score: score.clone(), standing, result: say.marked_by_hand(), next_step: None, ..self };
        }
        if comment.is_empty() { self } else { Self { comment: comment.clone(), ..self } }
    }

    /// `programs` are the student's, marked.
    pub fn new(student: &Student, programs: &[Homework], teller: Teller) -> Self {
        let (homework, say) = (&programs[best(programs)], teller.say);
        let (status, marked, mut comment) =
            (homework.status(), homework.marked.as_ref().ok(), homework.comment(teller));
        let unjudged = programs.iter().find(|own| status != Status::Right && own.status() == Status::NotRun);
        let among_others = match unjudged.filter(|_| status == Status::Wrong) {
            Some(other) => {
                Some(say.another_is_not_run(printable(other.source.file.rsplit('/').next().unwrap_or_default())))
            }
            None => (programs.len() > 1).then(|| say.best_of(programs.len())),
        };
        comment = among_others.into_iter().fold(comment, |comment, more| comment.followed_by(more.into(), say));
        let next_step = |own: &Homework| match &own.marked {
            Ok(marked) => teller.next_step(&marked.judgement),
            Err(_) if own.source.text.as_ref().is_ok_and(|text| !text.trim().is_empty()) => say.step_run_it(),
            Err(_) => say.step_open_files(),
        };
        Self {
            file: homework.source.file.clone(),
            student: student.name.clone(),
            id: student.id.clone(),
            standing: match status {
                Status::Right => Standing::Good,
                Status::Wrong => Standing::Bad,
                Status::NotRun => Standing::Open,
            },
            result: say.status_name(status),
            score: homework.score().map(percent).unwrap_or_default(),
            legal_moves: None,
            comment: comment.words,
            advice: comment.advice,
            mistakes: marked.filter(|_| status == Status::Wrong).map(|marked| teller.kinds(marked)).unwrap_or_default(),
            other_goal: marked
                .filter(|_| status == Status::Right)
                .and_then(|marked| teller.other_goal(&marked.judgement)),
            next_step: unjudged.map(next_step),
        }
    }
}
