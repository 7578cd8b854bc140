//! The tree of calls, as far as one moment shows it.

use std::ops::Range;

use serde::Serialize;

use super::Target;
use crate::count::Count;
use crate::notation::Names;
use crate::picture::views::MOST_PARTS;
use crate::puzzle::Move;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct CallTree {
    pub(super) root: TreeNode,
    pub(super) is_whole: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TreeNode {
    pub(super) label: String,
    /// The same in two short lines.
    pub(super) brief: [String; 2],
    /// Set for a move.
    pub(super) disk: Option<u32>,
    /// Its first and last move, if it makes any.
    pub(super) steps: Option<[String; 2]>,
    pub(super) state: State,
    pub(super) at: Target,
    pub(super) children: Vec<TreeNode>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "NodeState"))]
#[serde(rename_all = "lowercase")]
pub(super) enum State {
    Done,
    Waiting,
    Running,
    Ahead,
}

impl State {
    pub(super) fn of(is_active: bool, has_active_part: bool, is_done: bool) -> Self {
        match is_active {
            true if has_active_part => Self::Waiting,
            true => Self::Running,
            false if is_done => Self::Done,
            false => Self::Ahead,
        }
    }
}

impl TreeNode {
    pub(super) fn of_move(step: &Count, made: Move, names: &Names, label: String, state: State) -> Self {
        Self {
            label,
            brief: [made.disk.to_string(), format!("{}→{}", &names[made.from], &names[made.to])],
            disk: Some(made.disk),
            steps: Some([step.to_string(), step.to_string()]),
            state,
            at: Target { step: step.to_string(), depth: None, event: None },
            children: Vec::new(),
        }
    }

    /// Of moves that are counted from 0.
    pub(super) fn steps(moves: Range<usize>) -> Option<[String; 2]> {
        (!moves.is_empty()).then(|| [moves.start + 1, moves.end].map(|step| step.to_string()))
    }
}

/// Which of a call's parts are shown, when so many of them are done.
pub(super) fn shown_parts(done: usize, parts: usize) -> Range<usize> {
    let skipped = done.saturating_sub(MOST_PARTS / 2).min(parts.saturating_sub(MOST_PARTS));
    skipped..parts.min(skipped + MOST_PARTS)
}
