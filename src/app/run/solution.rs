//! Any solution as a run of its pseudocode: calls, moves and returns.

use super::outline::{Lined, Outline, as_call};
use super::{Event, Moment, Place, Run};
use crate::app::remarks::{Mood, Remark};
use crate::count::Count;

pub(crate) struct SolutionRun<'a>(pub(crate) Outline<'a>);

/// The calls around two moves in a row, of which the first `shared` are the same.
struct Gap<'a> {
    before: Vec<Lined<'a>>,
    after: Vec<Lined<'a>>,
    shared: usize,
}

impl<'a> SolutionRun<'a> {
    fn gap(&self, step: &Count) -> Gap<'a> {
        let [before, after] = [step, &(step + &Count::ONE)].map(|step| {
            self.0.path_to(step).into_iter().filter(|(_, part)| as_call(part).is_some()).collect::<Vec<_>>()
        });
        let shared = before.iter().take_while(|(_, part)| *part.steps().end() > step).count();
        Gap { before, after, shared }
    }
}

impl Run for SolutionRun<'_> {
    fn steps(&self) -> [Count; 2] {
        [Count::ZERO, self.0.solution.length().moves.clone()]
    }

    fn events(&self, step: &Count) -> Vec<Event> {
        let Gap { before, after, shared } = self.gap(step);
        (shared..before.len()).map(|_| Event::Return).chain((shared..after.len()).map(Event::Call)).collect()
    }

    fn moment(&self, Place { step, event }: &Place) -> Moment {
        let (outline, say) = (self.0, self.0.say);
        let (Gap { before, after, shared }, to_move) = (self.gap(step), outline.path_to(step));
        let returns = before.len() - shared;
        let (active, current, what) = if *event == 0 {
            let what = to_move.last().map_or_else(|| say.page_start(), |(_, made)| outline.label(made));
            (&to_move[..], to_move.last(), what)
        } else if *event <= returns {
            let depth = before.len() - event;
            (&before[..depth], before.get(depth), say.page_returns(outline.label(&before[depth].1)))
        } else {
            let depth = shared + event - returns - 1;
            (&after[..=depth], after.get(depth), say.page_calls(outline.label(&after[depth].1)))
        };
        let calls = outline.stack(active);
        Moment {
            line: current.filter(|_| !calls.is_empty()).map(|(line, _)| *line),
            caller_line: (calls.len() > 1).then(|| active[calls.len() - 1].0),
            calls,
            tree: outline.tree(active, step),
            ..moment_of(outline, step, what)
        }
    }
}

/// The board after so many moves of a solution, and whether that is all of them.
pub(super) fn moment_of(Outline { solution, say, .. }: Outline, step: &Count, what: String) -> Moment {
    let position = solution.position_at(step).unwrap_or_else(|| solution.end().clone());
    let ending = (*step == solution.length().moves).then(|| Remark::new(Mood::Good, say.page_solved()));
    Moment { ending, ..Moment::new(&position, what) }
}
