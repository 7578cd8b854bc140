//! The command that goes on from where a game was left.

use hanoi::{Game, Goal, Names, Position, Rules};
use itertools::Itertools;

use crate::messages::{allowed_moves, arrow};

pub(super) fn command(game: &Game, names: &Names) -> String {
    let (puzzle, rules) = (game.puzzle(), game.puzzle().rules());
    let stacks = |position: &Position| position.stacks().iter().map(|stack| stack.iter().join(",")).join("/");
    let goal = match puzzle.goal() {
        Goal::Peg(peg) => (peg.index() + 1 < puzzle.pegs()).then(|| names[*peg].to_owned()),
        Goal::Position(position) => Some(stacks(position)),
        _ => Some("any".into()),
    };
    let options = [
        ("pegs", (puzzle.pegs() < 3).then(|| puzzle.pegs().to_string())),
        ("names", (!names.iter().eq(Names::standard(puzzle.pegs()).iter())).then(|| names.iter().join(","))),
        ("to", goal),
        ("rules", rules_option(rules, names)),
        ("costs", rules.costs().map(|rows| rows.iter().map(|row| row.iter().join(",")).join("/"))),
    ];
    let options = options.into_iter().filter_map(|(name, value)| Some(format!(" --{name} \"{}\"", value?)));
    format!("hanoi play \"{}\"{}", stacks(&game.position()), options.format(""))
}

/// The value of `--rules`; `None` if every move is allowed.
fn rules_option(rules: &Rules, names: &Names) -> Option<String> {
    let pegs = rules.pegs();
    let named = [
        ("classic", Rules::classic(pegs)),
        ("adjacent", Rules::adjacent(pegs)),
        ("cyclic", Rules::cyclic(pegs)),
        ("star", Rules::star(pegs)),
    ];
    match named
        .iter()
        .find(|(_, named)| named.as_ref().is_ok_and(|named| allowed_moves(named).eq(allowed_moves(rules))))
    {
        Some(("classic", _)) => None,
        Some((name, _)) => Some((*name).to_owned()),
        None => Some(allowed_moves(rules).map(|(from, to)| arrow(from, to, names)).join(",")),
    }
}
