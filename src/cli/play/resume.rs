//! The command that goes on from where a game was left.

use itertools::Itertools;

use crate::game::Game;
use crate::notation::Names;
use crate::puzzle::{Goal, Peg};
use crate::words::puzzle_text;

pub(super) fn command(game: &Game, names: &Names) -> String {
    let (puzzle, rules) = (game.puzzle(), game.puzzle().rules());
    let goal = match puzzle.goal() {
        Goal::Peg(peg) => (peg.index() + 1 < puzzle.pegs()).then(|| names[*peg].to_owned()),
        Goal::Position(position) => Some(puzzle_text::slashed(position)),
        Goal::Any => Some("any".into()),
        Goal::AnyBut(barred) if game.position().tower_peg() == Some(*barred) => Some("other".into()),
        // Only a tower tells `other` which peg is barred, so the goal becomes one of those that are left.
        Goal::AnyBut(barred) => {
            let largest = game.position().places().last().copied();
            largest
                .into_iter()
                .chain(Peg::all(puzzle.pegs()))
                .find(|peg| peg != barred)
                .map(|peg| names[peg].to_owned())
        }
    };
    let options = [
        ("pegs", (puzzle.pegs() < 3).then(|| puzzle.pegs().to_string())),
        ("names", (!names.iter().eq(Names::standard(puzzle.pegs()).iter())).then(|| names.iter().join(","))),
        ("to", goal),
        ("rules", Some(puzzle_text::rules(rules, names)).filter(|rules| rules != "classic")),
        ("costs", puzzle_text::costs(rules)),
    ];
    let options = options.into_iter().filter_map(|(name, value)| Some(format!(" --{name} \"{}\"", value?)));
    format!("hanoi play \"{}\"{}", puzzle_text::slashed(&game.position()), options.format(""))
}
