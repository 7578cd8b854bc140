//! The assignment that a link states. Each of its keys is `mark-` and the name of the command's option.

use super::Result;
use super::link::Link;
use super::topic::Topic;
use crate::homework::Demands;
use crate::notation::Setup;
use crate::words::values;

pub(super) fn is_stated(link: &Link) -> bool {
    super::link::KEYS.iter().any(|key| key.starts_with("mark-") && link.get(key).is_some())
}

/// Without one, a program is held to the ends and the names of the link's tower, if it gives any.
pub(super) fn demands(Topic { link, puzzle, names, .. }: &Topic) -> Result<Demands> {
    let owned = |key| link.get(key).map(String::from);
    if !is_stated(link) {
        let ends = puzzle.tower_ends().filter(|(from, to)| puzzle.pegs() == 3 && from != to);
        let (from, to) = ends.map(|(from, to)| (names[from].to_owned(), names[to].to_owned())).unzip();
        let given = |key, value: Option<String>| link.get(key).and(value);
        let names = link.get("names").filter(|_| puzzle.pegs() == 3).map(|_| names.clone());
        let setup = Setup {
            names,
            from: given("from", from),
            to: given("to", to.clone()).or(given("from", to)),
            ..Setup::default()
        };
        return Ok(Demands { setup, ..Demands::default() });
    }
    let setup = Setup {
        pegs: link.get("mark-pegs").map(values::pegs).transpose()?,
        names: link.get("mark-names").map(values::names).transpose()?,
        to: owned("mark-to"),
        rules: owned("mark-rules"),
        ..Setup::default()
    };
    let format = link.get("mark-format").map(str::parse).transpose()?;
    Ok(Demands {
        task: owned("mark-task"),
        setup,
        disks: owned("mark-disks"),
        input: owned("mark-input"),
        require: owned("mark-require"),
        format,
    })
}
