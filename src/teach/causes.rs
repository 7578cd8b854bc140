//! A program's mistakes in a student's terms. Parameters differ in name and order, so each is told by what it does.

use itertools::Itertools;

use super::source::{condition_text, size_text};
use crate::check::transcript::{Transcript, TranscriptEnd};
use crate::check::{Note, Report, Verdict};
use crate::notation::Names;
use crate::program::{
    Action, BaseCase, Condition, Execution, Explanation, LEAST_MOVES, MainCall, Mistake, Operand, Print, Printing,
    Program, Recursion,
};
use crate::puzzle::{Peg, Puzzle};
use crate::words::document::Block;
use crate::words::{Lang, Remedy, Text, Tone};

/// Where more mistakes fit, the list says little about any of them.
const MOST_SHOWN: usize = 2;

/// Each program that prints the list.
pub(super) fn named_mistakes(report: &Report, puzzle: &Puzzle, names: &Names, say: Lang) -> Vec<Block<'static>> {
    let (Some(transcript), explanations) = (&report.transcript, &report.explanations) else { return Vec::new() };
    let strong = |words: Text| Block::Paragraph(Text::toned(Tone::Strong, words));
    let parts = || explanations.iter().map(|explanation| blamed(explanation, say)).join(&say.either());
    if let Some(disks) = other_size(report) {
        let found = strong(
            say.right_for_other_size(say.disks(disks.into()), puzzle.disks(), disks).offering(Remedy::Disks(disks)),
        );
        let suspects =
            (!explanations.is_empty()).then(|| Block::Paragraph(say.if_size_was_given(puzzle.disks(), parts()).into()));
        return [found].into_iter().chain(suspects).collect();
    }
    let Some(first) = explanations.first().filter(|_| transcript.moves.len() >= LEAST_MOVES) else { return Vec::new() };
    if explanations.len() > MOST_SHOWN {
        return vec![Block::Paragraph(say.many_causes(parts()).into())];
    }
    let cause = |(index, Explanation { right, mistakes, never_ends }): (usize, &Explanation)| {
        let what = mistakes.iter().map(|&mistake| Writer { names, say }.sentence(mistake, right)).join(&say.and_also());
        let mut words = match (index, explanations.len()) {
            (0, 1) => say.the_cause(what),
            (0, _) => say.one_cause(what),
            _ => say.another_cause(what),
        };
        words.extend(never_ends.then(|| if transcript.has_overflowed { say.never_ends() } else { say.did_it_end() }));
        strong(words.into())
    };
    let evidence = if first.mistakes.len() == 1 { say.evidence_of_one() } else { say.evidence_of_two() };
    explanations.iter().enumerate().map(cause).chain([Block::Paragraph(evidence.into())]).collect()
}

/// The number of disks whose right solution the list is, if that is not the puzzle's.
pub(crate) fn other_size(report: &Report) -> Option<u32> {
    let list = report
        .transcript
        .as_ref()
        .filter(|list| list.ending == TranscriptEnd::Text && !list.has_crashed && !list.has_disks_from_zero)?;
    let disks = Some(list.moves.len() + 1).filter(|length| length.is_power_of_two())?.ilog2();
    let (source, target) =
        list.ends.filter(|_| disks != report.position.disks() && disks > 0 && report.rival.is_none())?;
    let mut execution = Execution::new(Program::textbook(MainCall::new(disks, source, target)));
    let printed = std::iter::from_fn(|| execution.forward().then(|| execution.printed())).flatten();
    let agree = list.moves.iter().zip(printed).all(|(written, right)| {
        written.to == right.to
            && written.from.is_none_or(|from| from == right.from)
            && written.disk.is_none_or(|disk| disk as i64 == right.disk)
    });
    agree.then_some(disks)
}

/// The part that an explanation blames, or its two parts, in a few words.
pub(crate) fn blamed(explanation: &Explanation, say: Lang) -> String {
    explanation.mistakes.iter().map(|&mistake| say.part_name(mistake)).join(" + ")
}

/// What else the text tells about the program that printed it.
pub(super) fn symptoms(report: &Report, puzzle: &Puzzle, say: Lang) -> Vec<Text> {
    let Some(transcript) = &report.transcript else { return Vec::new() };
    let is_silent = report.verdict == Verdict::NoMoves && report.reading.skipped_lines == 0 && !transcript.has_crashed;
    let is_explained = (1..=MOST_SHOWN).contains(&report.explanations.len()) && transcript.moves.len() >= LEAST_MOVES;
    let symptoms = [
        is_silent.then(|| say.symptom_silence()),
        (transcript.has_overflowed && !is_explained).then(|| say.symptom_overflow()),
        transcript.steps_stand_still.then(|| say.symptom_counter()),
        report.notes.contains(&Note::CountMismatch).then(|| miscount(transcript, puzzle.disks(), say)).flatten(),
    ];
    symptoms.into_iter().flatten().map(Text::from).collect()
}

/// Why the stated count is wrong, if it is what a well-known slip in the formula gives.
fn miscount(transcript: &Transcript, disks: u64, say: Lang) -> Option<String> {
    let power = 1u64.checked_shl(disks.try_into().ok()?)?;
    // `2^n-1`, in which the minus binds first, and `(2^n)-1`.
    let as_xor = [disks.checked_sub(1).map(|fewer| 2 ^ fewer), (2 ^ disks).checked_sub(1)];
    let mut stated = [transcript.count_above, transcript.count_below].into_iter().flatten();
    match stated.find(|&count| count != power - 1)? {
        // A counter that never moves, or is not shared, gives these too.
        0 | 1 => None,
        count if count == power / 2 || count == power / 2 - 1 => Some(say.symptom_half(count, power - 1)),
        count if as_xor.contains(&Some(count)) && count != disks => Some(say.symptom_xor(count, power - 1)),
        _ => None,
    }
}

struct Writer<'a> {
    names: &'a Names,
    say: Lang,
}

impl Writer<'_> {
    fn sentence(&self, mistake: Mistake, right: &Program) -> String {
        let (say, part) = (self.say, self.say.part_name(mistake));
        match mistake {
            Mistake::BaseCase(None) => say.no_base_case(),
            Mistake::BaseCase(Some(BaseCase { returns: false, .. })) => say.no_return(),
            Mistake::BaseCase(Some(BaseCase { condition, .. })) => {
                let wanted = right.base_case.map_or(Condition::Equals(1), |base| base.condition);
                say.stops_wrongly(condition_text(condition), condition_text(wanted))
            }
            Mistake::BaseMove(None) => say.no_base_move(),
            Mistake::BaseMove(Some(_)) if right.base_move.is_none() => say.moves_without_disk(),
            Mistake::Move(None) | Mistake::FirstCall(None) | Mistake::SecondCall(None) => say.part_is_missing(part),
            Mistake::BaseMove(Some(print)) | Mistake::Move(Some(print)) if print.disk != Print::RIGHT.disk => {
                say.prints_wrong_disk(part, size_text(print.disk))
            }
            Mistake::BaseMove(Some(print)) | Mistake::Move(Some(print)) => {
                say.prints_wrongly(part, self.arrow(print), self.arrow(Print::RIGHT))
            }
            Mistake::FirstCall(Some(call)) => self.passes(part, call, Recursion::FIRST),
            Mistake::SecondCall(Some(call)) => self.passes(part, call, Recursion::SECOND),
            Mistake::Order(order) => say.wrong_order(self.sequence(order), self.sequence(Action::ORDER)),
            Mistake::MainCall(main) if main.pegs == right.main.pegs => {
                say.asks_for_other_disks(say.disks(main.disks.into()), right.main.disks)
            }
            Mistake::MainCall(main) => {
                let task = |call: MainCall| {
                    (
                        say.within_words(say.disks(call.disks.into())),
                        call.pegs.map(|peg: Peg| say.peg_in_words(&self.names[peg])),
                    )
                };
                self.does_wrongly(part, task(main), task(right.main))
            }
            Mistake::Printing(Printing::Letters(from, to)) => say.prints_letters(&self.names[from], &self.names[to]),
            Mistake::Printing(_) => say.prints_backwards(),
        }
    }

    fn passes(&self, part: String, wrong: Recursion, right: Recursion) -> String {
        let say = self.say;
        let disks = |call: Recursion| {
            if wrong.disks == right.disks { say.the_smaller_disks() } else { say.so_many_disks(size_text(call.disks)) }
        };
        let task = |call: Recursion| (disks(call), call.pegs.map(|role| say.role_in_words(role)));
        self.does_wrongly(part, task(wrong), task(right))
    }

    /// Each task is some disks, and their source, spare and target. The spare is named only if it is not the third peg.
    fn does_wrongly(&self, part: String, wrong: (String, [String; 3]), right: (String, [String; 3])) -> String {
        let names_spare = !wrong.1.iter().all_unique();
        let task = |(disks, [from, via, to]): (String, [String; 3])| match names_spare {
            true => self.say.task_with_spare(disks, from, to, via),
            false => self.say.task_without_spare(disks, from, to),
        };
        self.say.does_wrongly(part, task(wrong), task(right))
    }

    fn arrow(&self, print: Print) -> String {
        format!("{}->{}", self.operand(print.from), self.operand(print.to))
    }

    fn operand(&self, operand: Operand) -> String {
        match operand {
            Operand::Parameter(role) => self.say.role_name(role),
            Operand::Letter(peg) => format!("'{}'", &self.names[peg]),
        }
    }

    fn sequence(&self, order: [Action; 3]) -> String {
        let name = |action| match action {
            Action::FirstCall => self.say.blamed_first_call(),
            Action::Move => self.say.blamed_move(),
            Action::SecondCall => self.say.blamed_second_call(),
        };
        order.map(name).join(&self.say.comma())
    }
}
