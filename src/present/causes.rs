//! A program's mistakes in a student's terms. Parameter names differ, so lines are written with the pegs' roles.

use itertools::Itertools;

use super::document::{Align, Block, Table};
use super::source::{condition_text, size_text};
use super::{Lang, Text, Tone};
use crate::check::transcript::Transcript;
use crate::program::{Action, BaseCase, Condition, Explanation, MainCall, Mistake, Operand, Print, Printing, Program};
use crate::program::{Recursion, Role};
use crate::{Names, Note, Peg, Puzzle, Report, Verdict};

/// More explanations than this would bury the likeliest.
const MOST_SHOWN: usize = 3;

/// Each program that prints the list, with its wrong lines beside the right ones.
pub(super) fn named_mistakes(report: &Report, names: &Names, say: Lang) -> Vec<Block<'static>> {
    let writer = Writer { names, say };
    let mut blocks = Vec::new();
    for (index, Explanation { right, mistakes, never_ends }) in report.explanations.iter().take(MOST_SHOWN).enumerate()
    {
        let what = mistakes.iter().map(|&mistake| writer.sentence(mistake, right)).join(&say.and_also());
        let mut words = match (index, report.explanations.len()) {
            (0, 1) => say.the_cause(what),
            (0, _) => say.one_cause(what),
            _ => say.another_cause(what),
        };
        words.extend(never_ends.then(|| say.never_ends()));
        blocks.push(Block::Paragraph(Text::toned(Tone::Strong, words)));
        blocks.push(Block::Table(writer.comparison(mistakes, right)));
    }
    let Some(first) = report.explanations.first() else { return blocks };
    let evidence = if first.mistakes.len() == 1 { say.evidence_of_one() } else { say.evidence_of_two() };
    blocks.push(Block::Paragraph((evidence + &say.roles_stand_for_parameters()).into()));
    blocks
}

/// The part that an explanation blames, or its two parts, in a few words.
pub(super) fn blamed(explanation: &Explanation, say: Lang) -> String {
    explanation.mistakes.iter().map(|&mistake| say.part_name(mistake)).join(" + ")
}

/// What else the text tells about the program that printed it.
pub(super) fn symptoms(report: &Report, puzzle: &Puzzle, say: Lang) -> Vec<Text> {
    let Some(transcript) = &report.transcript else { return Vec::new() };
    let is_silent = report.verdict == Verdict::NoMoves && report.reading.skipped_lines == 0 && !transcript.has_crashed;
    let symptoms = [
        is_silent.then(|| say.symptom_silence()),
        (transcript.has_overflowed && report.explanations.is_empty()).then(|| say.symptom_overflow()),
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
        count if as_xor.contains(&Some(count)) => Some(say.symptom_xor(count, power - 1)),
        count if count == power / 2 => Some(say.symptom_shift(count, power - 1)),
        _ => None,
    }
}

/// Says so if a line holds the codes of two of the usual letters for pegs, and no such letter itself.
pub(super) fn letters_as_codes(line: &str, say: Lang) -> Option<String> {
    let is_peg = |code: &u8| matches!(code.to_ascii_uppercase(), b'A'..=b'C' | b'X'..=b'Z');
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric());
    let codes = words.clone().filter_map(|word| word.parse().ok().filter(is_peg)).take(2).collect_tuple();
    let (first, second): (u8, u8) =
        codes.filter(|_| !words.any(|word| matches!(word.as_bytes(), [letter] if is_peg(letter))))?;
    Some(say.symptom_codes(first, second, char::from(first), char::from(second)))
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
                let shows_disks = main.disks != right.main.disks;
                say.passes_wrongly(
                    part,
                    self.main_arguments(main, shows_disks),
                    self.main_arguments(right.main, shows_disks),
                )
            }
            Mistake::Printing(Printing::Letters(from, to)) => say.prints_letters(&self.names[from], &self.names[to]),
            Mistake::Printing(_) => say.prints_backwards(),
        }
    }

    fn passes(&self, part: String, wrong: Recursion, right: Recursion) -> String {
        let shown = |call: Recursion| match (wrong.disks == right.disks, wrong.pegs == right.pegs) {
            (true, _) => format!("({})", self.roles(call.pegs)),
            (false, true) => size_text(call.disks),
            (false, false) => format!("({}, {})", size_text(call.disks), self.roles(call.pegs)),
        };
        self.say.passes_wrongly(part, shown(wrong), shown(right))
    }

    fn comparison(&self, mistakes: &[Mistake], right: &Program) -> Table {
        let heading = [self.say.column_yours(), self.say.column_right()].map(|column| Text::toned(Tone::Faint, column));
        let rows = mistakes.iter().flat_map(|&mistake| {
            let (yours, right) = (self.lines(mistake, &mistake.made_in(*right)), self.lines(mistake, right));
            yours
                .into_iter()
                .zip(right)
                .map(|(yours, right)| [Text::toned(Tone::Bad, yours), Text::toned(Tone::Good, right)])
        });
        Table::new([Align::Left; 2], [heading].into_iter().chain(rows))
    }

    /// The lines of a program that hold the part which the mistake is in.
    fn lines(&self, part: Mistake, program: &Program) -> Vec<String> {
        let lines = match part {
            Mistake::BaseCase(_) | Mistake::BaseMove(_) => vec![self.base_case(program, part)],
            Mistake::FirstCall(_) => vec![self.action(Action::FirstCall, program)],
            Mistake::Move(_) | Mistake::Printing(_) => vec![self.action(Action::Move, program)],
            Mistake::SecondCall(_) => vec![self.action(Action::SecondCall, program)],
            Mistake::Order(_) => program.order.map(|action| self.action(action, program)).into(),
            Mistake::MainCall(_) => vec![Some(format!("hanoi{}", self.main_arguments(program.main, true)))],
        };
        lines.into_iter().map(|line| line.unwrap_or_else(|| self.say.missing_line())).collect()
    }

    fn base_case(&self, program: &Program, part: Mistake) -> Option<String> {
        let BaseCase { condition, returns } = program.base_case?;
        let body = match part {
            Mistake::BaseMove(_) => program.base_move.map_or_else(|| "return".into(), |print| self.print(print)),
            _ => if returns { "...; return" } else { "..." }.into(),
        };
        Some(format!("if {}: {body}", condition_text(condition)))
    }

    fn action(&self, action: Action, program: &Program) -> Option<String> {
        match action {
            Action::Move => Some(self.print(program.printing.applied_to(program.middle_move?))),
            _ => program
                .recursion(action)
                .map(|call| format!("hanoi({}, {})", size_text(call.disks), self.roles(call.pegs))),
        }
    }

    fn print(&self, print: Print) -> String {
        format!("move({}, {}, {})", size_text(print.disk), self.operand(print.from), self.operand(print.to))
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

    fn roles(&self, roles: [Role; 3]) -> String {
        roles.map(|role| self.say.role_name(role)).join(", ")
    }

    fn main_arguments(&self, main: MainCall, shows_disks: bool) -> String {
        let pegs = main.pegs.map(|peg: Peg| self.names[peg].to_owned());
        format!("({})", shows_disks.then(|| main.disks.to_string()).into_iter().chain(pegs).join(", "))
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
