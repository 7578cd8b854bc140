//! The textbook's program with blanks, and its run once they are filled.

use itertools::Itertools;
use serde::Serialize;

use super::Exercise;
use crate::app::link::Link;
use crate::app::offers::Offer;
use crate::app::run::{Frame, Grain, Listed, Motion, WrittenProgram, travel};
use crate::app::topic::Topic;
use crate::app::{Options, Result, learn};
use crate::picture::views::BoardLayout;
use crate::program::{Action, BaseCase, Condition, MainCall, Operand, Print, Program, Recursion, Role, Size};
use crate::teach::source::{Line, Purpose, parameter, size_text};
use crate::words::{Lang, Remedy};

/// The keys of the link that hold the blanks, and how many each holds, with commas between.
const BLANKS: [(&str, usize); 4] = [("stop", 1), ("base", 1), ("first", 4), ("second", 4)];

/// Any filling that is right for these is right for all: a test tries each.
const TRIED_DISKS: [u32; 3] = [1, 2, 3];

const STOPS: [u8; 3] = [0, 1, 2];
const SIZES: [Size; 4] = [Size::Less(0), Size::Less(1), Size::Less(2), Size::One];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Blanks {
    layout: BoardLayout,
    frame: Frame,
    grain: Grain,
    note: Option<String>,
    lines: Vec<Vec<Piece>>,
    codes: Options,
    is_complete: bool,
    /// To be shown with the ending.
    offers: Vec<Offer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Piece {
    Text(String),
    /// Its value is at this index in the key's list.
    Blank {
        #[cfg_attr(test, ts(type = "Key"))]
        key: &'static str,
        index: usize,
        label: String,
        options: Options,
    },
}

pub(crate) fn blanks(topic: &Topic, motion: Option<Motion>) -> Result<Blanks> {
    let (exercise, say) = (Exercise::new(topic)?, topic.say);
    // The right program's lines have the same places as the learner's.
    let lines = learn::code(topic)?.lines(&Program::textbook(exercise.main), &exercise.names);
    let program = read_program(topic.link, exercise.main)?;
    let listed = Listed { lines: &lines, names: &exercise.names, say };
    let run = |program: Program, disks| {
        let Exercise { puzzle, main, .. } = exercise.resized(disks)?;
        WrittenProgram::new(Program { main, ..program }, &puzzle, listed, &advice(&program, say))
    };
    let mut offers = Vec::new();
    let frame = match program {
        Some(program) => {
            let mut shown = run(program, exercise.main.disks)?;
            for disks in TRIED_DISKS {
                if !shown.is_right() {
                    break;
                }
                let other = run(program, disks)?;
                if !other.is_right() {
                    shown = shown.failing_like(&other);
                    offers.push(Offer::new(&Remedy::Disks(disks), say));
                }
            }
            travel(&shown, topic.link, motion)?
        }
        None => Frame::waiting(&exercise.puzzle.start_position()?, say.blanks_are_left(), None, say),
    };
    Ok(Blanks {
        layout: exercise.layout(),
        frame,
        grain: Grain::of(topic.link)?.unwrap_or(Grain::Move),
        note: exercise.note(topic),
        lines: lines.iter().map(|line| pieces(line, say)).collect(),
        codes: learn::codes(),
        is_complete: program.is_some(),
        offers,
    })
}

/// Which parts to look at again, without the answer.
fn advice(program: &Program, say: Lang) -> String {
    let stop = program.base_case.map(|base| base.condition);
    let is_base_right = matches!(
        (stop, program.base_move),
        (Some(Condition::Equals(0)), None) | (Some(Condition::Equals(1)), Some(Print::RIGHT))
    );
    let parts = [
        (is_base_right, say.part_base_case()),
        (program.first_call == Some(Recursion::FIRST), say.part_first_call()),
        (program.second_call == Some(Recursion::SECOND), say.part_second_call()),
    ];
    say.look_again(parts.into_iter().filter(|(is_right, _)| !is_right).map(|(_, part)| part).join(&say.comma()))
}

/// What the base case may do: nothing, or a move between two roles.
fn base_moves() -> impl Iterator<Item = Option<(Role, Role)>> {
    let pairs = Role::ALL.into_iter().cartesian_product(Role::ALL).filter(|(from, to)| from != to);
    [None].into_iter().chain(pairs.map(Some))
}

fn base_move_key(roles: Option<(Role, Role)>) -> String {
    roles.map_or_else(|| "none".into(), |(from, to)| format!("{}-{}", parameter(from), parameter(to)))
}

fn size_key(size: Size) -> String {
    size_text(size).replace(' ', "")
}

/// The link's program; `None` while a blank is empty.
fn read_program(link: &Link, main: MainCall) -> Result<Option<Program>> {
    fn pick<T: Copy>(
        link: &Link,
        key: &str,
        index: usize,
        options: &[T],
        spell: impl Fn(T) -> String,
    ) -> Result<Option<T>> {
        let written = link.get(key).and_then(|blanks| blanks.split(',').nth(index)).filter(|blank| !blank.is_empty());
        let find =
            |blank| options.iter().copied().find(|&option| spell(option) == blank).ok_or_else(|| link.misread(key));
        written.map(find).transpose()
    }
    let call = |key| -> Result<Option<Recursion>> {
        let role = |index| pick(link, key, index, &Role::ALL, |role| parameter(role).into());
        Ok(match (pick(link, key, 0, &SIZES, size_key)?, role(1)?, role(2)?, role(3)?) {
            (Some(disks), Some(source), Some(spare), Some(target)) => {
                Some(Recursion { disks, pegs: [source, spare, target] })
            }
            _ => None,
        })
    };
    if let Some((key, _)) = BLANKS.iter().find(|(key, most)| link.get(key).unwrap_or("").split(',').count() > *most) {
        return Err(link.misread(key));
    }
    let stop = pick(link, "stop", 0, &STOPS, |stop| stop.to_string())?;
    let base_move = pick(link, "base", 0, &base_moves().collect_vec(), base_move_key)?;
    let (Some(stop), Some(base_move), Some(first), Some(second)) = (stop, base_move, call("first")?, call("second")?)
    else {
        return Ok(None);
    };
    Ok(Some(Program {
        base_case: Some(BaseCase { condition: Condition::Equals(stop), returns: true }),
        base_move: base_move.map(|(from, to)| Print {
            from: Operand::Parameter(from),
            to: Operand::Parameter(to),
            ..Print::RIGHT
        }),
        first_call: Some(first),
        second_call: Some(second),
        ..Program::textbook(main)
    }))
}

/// A line of the right program, with blanks in place of what the learner must find.
fn pieces(Line { text, purpose }: &Line, say: Lang) -> Vec<Piece> {
    let plain = |text: &str| Piece::Text(text.into());
    let indent = &text[..text.len() - text.trim_start().len()];
    let call = |key, part: String| {
        let sizes = SIZES.map(|size| [size_key(size), size_text(size)]).into();
        let roles = || Role::ALL.map(|role| [parameter(role); 2].map(String::from)).into();
        let blank = |index| Piece::Blank {
            key,
            index,
            label: say.blank_argument(&part, index + 1),
            options: if index == 0 { Vec::clone(&sizes) } else { roles() },
        };
        let arguments = Itertools::intersperse_with((0..4).map(blank), || plain(", "));
        let close = &text[text.rfind(')').unwrap_or(text.len())..];
        [plain(&format!("{indent}hanoi("))].into_iter().chain(arguments).chain([plain(close)]).collect()
    };
    match (purpose, text.split_once('1')) {
        (Purpose::Test, Some((before, after))) => {
            let options = STOPS.map(|stop| [stop.to_string(), stop.to_string()]).into();
            vec![plain(before), Piece::Blank { key: "stop", index: 0, label: say.blank_stop(), options }, plain(after)]
        }
        (Purpose::BaseMove, _) => {
            let in_words = |(from, to)| say.base_moves(parameter(from), parameter(to));
            let options =
                base_moves().map(|roles| [base_move_key(roles), roles.map_or_else(|| say.base_rests(), in_words)]);
            vec![
                plain(indent),
                Piece::Blank { key: "base", index: 0, label: say.blank_base(), options: options.collect() },
            ]
        }
        (Purpose::Body(Action::FirstCall), _) => call("first", say.part_first_call()),
        (Purpose::Body(Action::SecondCall), _) => call("second", say.part_second_call()),
        _ => vec![plain(text)],
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::app::link::Keys;
    use crate::puzzle::Peg;

    /// Whether it prints just what the textbook's does.
    fn is_right(program: Program, disks: u32) -> bool {
        let main = MainCall::new(disks, Peg::A, Peg::C);
        let moves = |program| {
            let mut execution = crate::program::Execution::new(program);
            let steps = std::iter::from_fn(|| execution.forward().then(|| execution.printed())).take(20 << disks);
            (steps.flatten().map(|printed| (printed.from, printed.to)).collect_vec(), execution.is_finished())
        };
        moves(Program { main, ..program }) == moves(Program::textbook(main))
    }

    #[test]
    fn the_tried_sizes_leave_only_the_two_right_fillings() {
        let roles = || Role::ALL.map(parameter);
        let calls =
            iproduct!(SIZES.map(size_key), roles(), roles(), roles()).map(|(n, a, b, c)| format!("{n},{a},{b},{c}"));
        let fillings = iproduct!(
            STOPS.map(|stop| stop.to_string()),
            base_moves().map(base_move_key).collect_vec(),
            calls.clone(),
            calls
        );
        let passing = fillings.filter(|(stop, base, first, second)| {
            let link =
                Link::new(Keys::from([("stop", stop), ("base", base), ("first", first), ("second", second)]), "");
            let program = read_program(&link, MainCall::new(1, Peg::A, Peg::C)).unwrap().unwrap();
            TRIED_DISKS.into_iter().all(|disks| is_right(program, disks))
        });
        let calls = "n-1,source,target,spare n-1,spare,source,target";
        assert_eq!(
            passing.map(|(stop, base, first, second)| format!("{stop} {base} {first} {second}")).collect_vec(),
            [format!("0 none {calls}"), format!("1 source-target {calls}")]
        );
    }
}
