//! A text with what was read in each of its lines.

use itertools::Itertools;

use super::diagnosis::names_as_written;
use crate::check::Report;
use crate::notation::Names;
use crate::picture::ascii::width;
use crate::puzzle::Peg;
use crate::read::{Annotation, Skip};
use crate::words::{Lang, printable};

/// Beside a longer line, the remark does not line up with the others.
const WIDEST_TEXT: usize = 56;

/// Each line of a text, after its number and before what became of it. The report must have its annotations.
pub fn lines<'a>(
    text: &'a str,
    report: &'a Report,
    names: &Names,
    say: Lang,
) -> impl Iterator<Item = String> + use<'a> {
    let names = names_as_written(report, names);
    let lines = || text.lines().flat_map(|line| line.split('\r')).map(printable);
    let (digits, columns) = (
        lines().count().to_string().len(),
        lines().map(|line| width(&line)).filter(|&width| width <= WIDEST_TEXT).max().unwrap_or(0),
    );
    let (mut rest, mut step) = (&report.annotations[..], 0);
    lines().zip(1..).map(move |(line, number)| {
        let own = rest.split_off(..rest.partition_point(|&(line, _)| line <= number)).unwrap_or_default();
        let peg = |peg: Option<Peg>| peg.map_or("?", |peg| &names[peg]);
        let moves = own.iter().filter_map(|(_, annotation)| match *annotation {
            Annotation::Move { disk, from, to } => {
                step += 1;
                let arrow = format!("{}->{}", if from.is_none() && disk.is_some() { "" } else { peg(from) }, peg(to));
                let made = disk.map_or_else(|| arrow.clone(), |disk| say.read_disk(&arrow, disk));
                let is_fault =
                    report.fault.as_ref().is_some_and(|fault| fault.illegal.is_some() && fault.line == number)
                        && step > report.legal_moves;
                Some(if is_fault && step == report.legal_moves + 1 { say.read_illegal(made) } else { made })
            }
            Annotation::Skipped(_) => None,
        });
        let mut remark = moves.format(" ").to_string();
        let is_fault = report.fault.as_ref().is_some_and(|fault| fault.line == number && fault.illegal.is_none());
        let is_in_list = report.reading.lines.as_ref().is_some_and(|lines| lines.contains(&number));
        let is_past_fault = report.fault.as_ref().is_some_and(|fault| fault.line < number);
        match own.first() {
            _ if is_fault => remark = [remark, say.read_fault()].join(" ").trim_start().into(),
            _ if !remark.is_empty() || line.trim().is_empty() => {}
            Some(&(_, Annotation::Skipped(skip))) => remark = say.skipped(why(skip, say)),
            _ if is_past_fault => remark = say.skipped(say.skip_past_fault()),
            _ => remark = say.skipped(if is_in_list { say.skip_no_move() } else { say.skip_outside() }),
        }
        let padding = " ".repeat(columns.saturating_sub(width(&line)));
        format!("{number:digits$}  {line}{padding}  | {remark}").trim_end().to_owned()
    })
}

fn why(skip: Skip, say: Lang) -> String {
    match skip {
        Skip::NoMove => say.skip_no_move(),
        Skip::Title => say.skip_title(),
        Skip::OtherWords => say.skip_other_words(),
        Skip::Board => say.skip_board(),
        Skip::Count => say.skip_count(),
        Skip::Ellipsis => say.skip_ellipsis(),
        Skip::Crash => say.skip_crash(),
        Skip::Thinking => say.skip_thinking(),
    }
}
