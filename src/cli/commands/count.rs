//! `count`: the least number of moves.

use std::io::Write;

use itertools::Itertools;
use serde_json::json;

use crate::cli::args::{CountArgs, read_start};
use crate::cli::failure::{Result, Status};
use crate::cli::input::{Input, resolve};
use crate::cli::session::Session;
use crate::cli::{output, terminal};
use crate::count::Count;
use crate::notation::Names;
use crate::puzzle::{Peg, Puzzle};
use crate::solution::{Length, Proof, SolveError, Solver, Tallies};

pub(super) fn run(args: &CountArgs, session: &Session) -> Result {
    let say = session.say;
    let setup = args.puzzle.setup(say)?;
    let modulus = args.modulus.as_deref().map(str::parse).transpose()?;
    if modulus == Some(Count::ZERO) {
        return Err(SolveError::ZeroModulus.into());
    }
    let mut counter = Counter { args, session, modulus, out: output::plain(), is_unproved: false };
    let mut answer = |start: &str, should_flush: bool| {
        let (puzzle, names) = read_start(&setup, &resolve(start, &say.awaiting_start(), say)?, say)?;
        counter.answer(&puzzle, &names)?;
        // A search may take long, and what is known should not wait for it.
        if should_flush || args.search || (puzzle.pegs() > 3 && !puzzle.is_classic_tower()) {
            counter.out.flush()?;
        }
        Ok(())
    };
    if args.starts.is_empty() {
        Input::open(None, &say.awaiting_starts(), say)?.into_pieces().for_each_word(answer)?;
    } else {
        args.starts.iter().try_for_each(|start| answer(start, true))?;
    }
    counter.out.flush()?;
    if counter.is_unproved && !args.json {
        terminal::note(&say.count_is_best_known());
    }
    Ok(())
}

struct Counter<'a, W> {
    args: &'a CountArgs,
    session: &'a Session,
    modulus: Option<Count>,
    out: W,
    is_unproved: bool,
}

impl<W: Write> Counter<'_, W> {
    fn answer(&mut self, puzzle: &Puzzle, names: &Names) -> Result {
        let solver = if self.args.search { self.session.searching_solver() } else { self.session.solver(puzzle) };
        match self.count(&solver, puzzle) {
            Ok((length, tallies)) => self.print(Some(&length), length.proof, tallies.as_ref(), names),
            Err(SolveError::NoSolution(proof)) => {
                self.session.decide(Status::No);
                self.print(None, proof, None, names)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The length, and the tallies if they are wanted.
    fn count(&self, solver: &Solver, puzzle: &Puzzle) -> std::result::Result<(Length, Option<Tallies>), SolveError> {
        Ok(match &self.modulus {
            _ if self.args.by_disk || self.args.by_pair => {
                Tallies::of(puzzle, solver).map(|tallies| (tallies.length.clone(), Some(tallies)))?
            }
            _ if self.args.search => (solver.count_by_search(puzzle)?, None),
            Some(modulus) => (solver.count_modulo(puzzle, modulus)?, None),
            None => (solver.count(puzzle)?, None),
        })
    }

    fn print(&mut self, length: Option<&Length>, proof: Proof, tallies: Option<&Tallies>, names: &Names) -> Result {
        self.is_unproved |= proof == Proof::None;
        let digits = |count: &Count| match &self.modulus {
            Some(modulus) => (count % modulus).to_string(),
            None if self.session.threads() == 1 => count.to_string(),
            None => count.to_string_on_two_threads(),
        };
        let by_disk =
            tallies.filter(|_| self.args.by_disk).map(|tallies| tallies.by_disk().map(|moves| digits(&moves)));
        let named = |(from, to, moves): (Peg, Peg, Count)| (&names[from], &names[to], digits(&moves));
        let by_pair = tallies.filter(|_| self.args.by_pair).map(|tallies| tallies.by_pair().map(named));
        if self.args.json {
            let moves = json!(length.map(|length| digits(&length.moves)));
            let cost = json!(length.and_then(|length| length.cost.as_ref()).map(digits));
            write!(self.out, r#"{{"moves":{moves},"cost":{cost},"proof":"{}""#, proof.code())?;
            // Written piece by piece, because the list may be gigabytes.
            match by_disk {
                Some(by_disk) => write!(self.out, r#","by_disk":[{}]"#, by_disk.map(|moves| json!(moves)).format(","))?,
                None if self.args.by_disk => write!(self.out, r#","by_disk":null"#)?,
                None => {}
            }
            let as_object = |(from, to, moves)| format!(r#"{{"from":"{from}","to":"{to}","moves":"{moves}"}}"#);
            match by_pair {
                Some(by_pair) => write!(self.out, r#","by_pair":[{}]"#, by_pair.map(as_object).format(","))?,
                None if self.args.by_pair => write!(self.out, r#","by_pair":null"#)?,
                None => {}
            }
            writeln!(self.out, "}}")?;
        } else if let Some(mut by_pair) = by_pair {
            by_pair.try_for_each(|(from, to, moves)| writeln!(self.out, "{from} {to} {moves}"))?;
        } else if let Some(by_disk) = by_disk {
            by_disk.zip(1..).try_for_each(|(moves, disk)| writeln!(self.out, "{disk} {moves}"))?;
        } else {
            writeln!(self.out, "{}", length.map_or_else(|| "none".into(), |length| digits(length.least())))?;
        }
        Ok(())
    }
}
