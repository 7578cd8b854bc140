//! What a fix may not cost: it makes no code dead, and drops no output that was sound.

use itertools::Itertools;

use crate::homework::assignment::Task;
use crate::homework::examination::Examination;
use crate::homework::grade::Grade;
use crate::homework::subject::Subject;
use crate::puzzle::Peg;

#[derive(Clone, Debug)]
pub(super) struct Intent {
    /// Known only of a program that gets as far as to show it.
    task: Option<Task>,
    has_total: bool,
    names_disks: bool,
    refusals: usize,
    /// The lines of the statements that run at no size, as text, and all its lines.
    idle: Vec<String>,
    lines: Vec<String>,
}

impl Intent {
    pub(super) fn of(subject: &Subject, examination: &Examination) -> Self {
        let (runs, lines) = (&examination.runs, subject.text.lines().map(|line| line.trim().to_owned()).collect_vec());
        let idle_in = |place: usize| {
            runs[place].execution.journal.iter().flat_map(|journal| &journal.idle).map(|span| span.line).collect_vec()
        };
        let all = (0..runs.len()).map(idle_in).collect_vec();
        let idle = all
            .iter()
            .min_by_key(|lines| lines.len())
            .into_iter()
            .flatten()
            .filter(|line| all.iter().all(|own| own.contains(line)));
        let has_moves = runs.iter().any(|run| run.report().is_some_and(|report| report.legal_moves > 0));
        Self {
            task: (has_moves || examination.manner.task == Task::Count).then_some(examination.manner.task),
            has_total: examination.has_total(),
            names_disks: runs
                .iter()
                .filter_map(|run| run.report())
                .any(|report| report.legal_moves > 0 && report.reading.disk.is_some()),
            refusals: runs.iter().filter(|run| run.grade == Grade::Refused).count(),
            idle: idle.filter_map(|&line| lines.get((line as usize).checked_sub(1)?).cloned()).collect(),
            lines,
        }
    }

    /// A total may show only once an earlier mistake is mended.
    pub(super) fn with_total_of(self, examination: &Examination) -> Self {
        Self { has_total: self.has_total || examination.has_total(), ..self }
    }

    pub(super) fn is_kept_by(&self, subject: &Subject, examination: &Examination) -> bool {
        let new = Self::of(subject, examination);
        // A line that has changed may have been idle as it was.
        let was_idle = |line: &String| {
            self.idle.contains(line)
                || (!self.lines.contains(line) && self.idle.iter().any(|old| !new.lines.contains(old)))
        };
        let is_garbled =
            examination.runs.iter().any(|run| run.execution.output.contains(|letter: char| letter < '\u{7}'));
        self.task.is_none_or(|task| Some(task) == new.task)
            && new.has_total >= self.has_total
            && new.names_disks >= self.names_disks
            && new.refusals <= self.refusals
            && new.idle.iter().all(was_idle)
            && !is_garbled
            && starts_as_called(subject, examination)
    }
}

/// Two mistakes may cancel out into a tower that goes the other way.
fn starts_as_called(subject: &Subject, Examination { manner, runs }: &Examination) -> bool {
    let start = runs.last().and_then(|run| subject.start(&run.execution));
    let first_peg = start.and_then(|call| Some(call.arguments[*subject.peg_places(call).first()?].1.to_string()));
    manner.reading.source == Peg::A || first_peg.is_none_or(|name| name == manner.names()[manner.reading.source])
}
