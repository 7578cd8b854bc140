//! One call's body as a run, in which each inner call is one jump of its whole tower.

use super::{Event, Moment, Place, Run, StackRow, Target};
use crate::app::Result;
use crate::app::link::Link;
use crate::app::remarks::{Arrow, Mood, Remark};
use crate::count::Count;
use crate::homework::story::described;
use crate::homework::trust::{Act, Body, Jump, Slip};
use crate::notation::Names;
use crate::picture::views::{BoardLayout, CallView};
use crate::puzzle::{Goal, Peg, Puzzle, Rules, Start};
use crate::words::{Lang, printable};

pub(crate) struct TrustedRun {
    task: Jump,
    /// The call whose body it is.
    label: String,
    names: Names,
    /// Each with its line, from 0. One that is missing is `None`.
    acts: Vec<(Option<Act>, Option<usize>)>,
    ending: Remark,
    say: Lang,
}

impl TrustedRun {
    pub(crate) fn is_asked_for(link: &Link) -> Result<bool> {
        Ok(link.choice("calls", [("trusted", ())])?.is_some())
    }

    /// The textbook's plan, on these lines.
    pub(crate) fn of_plan(task: Jump, lines: [Option<usize>; 3], names: &Names, say: Lang) -> Self {
        let is_empty = |act: &Act| matches!(act, Act::Call(jump, _) if jump.disks == 0);
        let acts = task
            .plan()
            .into_iter()
            .zip(lines)
            .filter(|(act, _)| !is_empty(act))
            .map(|(act, line)| (Some(act), line))
            .collect();
        let label =
            format!("hanoi({}, {}, {}, {})", task.disks, &names[task.from], &names[task.spare()], &names[task.to]);
        Self { task, label, names: names.clone(), acts, ending: Self::why_it_works(task, say), say }
    }

    /// `blame` is the sentence for its slip. A call without disks has nothing to show.
    pub(crate) fn of_body(body: &Body, blame: Option<String>, say: Lang) -> Option<Self> {
        let (task, last) = match body.slip {
            Some((Slip::Starts(act, wanted), line)) => (wanted, Some((Some(act), line))),
            Some((Slip::Does(act, _), line)) => (body.task, Some((Some(act), line))),
            Some((Slip::Omits(_), line)) => (body.task, Some((None, line))),
            None => (body.task, None),
        };
        let acts = body
            .acts
            .iter()
            .map(|&(act, line)| (Some(act), line))
            .chain(last)
            .map(|(act, line)| (act, (line as usize).checked_sub(1)))
            .collect();
        let ending = blame.map_or_else(|| Self::why_it_works(task, say), |blame| Remark::new(Mood::Bad, blame));
        (task.disks > 0).then(|| Self {
            task,
            label: printable(&described(&body.call)),
            names: body.names.clone(),
            acts,
            ending,
            say,
        })
    }

    fn why_it_works(task: Jump, say: Lang) -> Remark {
        Remark::new(
            Mood::Good,
            if task.disks == 1 {
                say.one_disk_needs_no_call()
            } else {
                say.why_trust_works(task.disks, task.disks - 1)
            },
        )
    }

    pub(crate) fn layout(&self) -> Result<BoardLayout> {
        let tower = Puzzle::new(
            Start::Tower(self.task.disks as u64, self.task.from),
            Goal::Peg(self.task.to),
            Rules::classic(3)?,
        )?;
        Ok(BoardLayout::new(&tower, &self.names))
    }
}

/// Carries an act out, or gives its pegs if the disks are not there or may not go so.
fn make(stacks: &mut [Vec<u32>], act: Act) -> Option<(Peg, Peg)> {
    let (disks, from, to) = match act {
        Act::Call(Jump { disks, from, to }, _) => (usize::try_from(disks).unwrap_or(0), from, to),
        Act::Move { from, to, .. } => (1, from, to),
    };
    let fits = |&rest: &usize| {
        from != to
            && stacks[from.index()]
                .get(rest)
                .is_some_and(|bottom| stacks[to.index()].last().is_none_or(|top| top > bottom))
    };
    let Some(rest) = stacks[from.index()].len().checked_sub(disks).filter(fits) else { return Some((from, to)) };
    let moved = stacks[from.index()].split_off(rest);
    stacks[to.index()].extend(moved);
    None
}

impl Run for TrustedRun {
    fn steps(&self) -> [Count; 2] {
        [Count::ZERO, (self.acts.len() as u64).into()]
    }

    fn events(&self, _: &Count) -> Vec<Event> {
        Vec::new()
    }

    fn moment(&self, Place { step, .. }: &Place) -> Moment {
        let (say, names, done) = (self.say, &self.names, &self.acts[..step.to_u64().unwrap_or(0) as usize]);
        let mut stacks = vec![Vec::new(); 3];
        stacks[self.task.from.index()].extend((1..=self.task.disks as u32).rev());
        let refused = done.iter().filter_map(|(act, _)| *act).fold(None, |_, act| make(&mut stacks, act));
        let what = match done.last() {
            None => say.its_task_is(say.jump(self.task, names)),
            Some((Some(act @ Act::Call(..)), _)) => say.call_is_trusted(say.act(*act, names)),
            Some((Some(act), _)) => say.makes_own_move(say.act(*act, names)),
            Some((None, _)) => say.function_ends(),
        };
        let call = StackRow {
            call: CallView::in_own_words(self.label.clone(), self.label.clone()),
            at: Target { step: "0".into(), depth: None, event: None },
        };
        Moment {
            stacks,
            what,
            refused: refused.map(|(from, to)| Arrow::new(from, to)),
            ending: (done.len() == self.acts.len()).then(|| self.ending.clone()),
            line: done.last().and_then(|(_, line)| *line),
            calls: vec![call],
            ..Moment::default()
        }
    }
}
