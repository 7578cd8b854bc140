//! A program together with the way in which it is given its number of disks.

use std::rc::Rc;

use super::anatomy::Recursion;
use super::harness::Harness;
use super::runner::Build;
use crate::eval::form::{Action, Form, Stmt, Unit};
use crate::eval::{Call, Datum, Ending, Execution, Journal, Language, files, syntax, walk};

#[derive(Clone, Debug)]
pub struct Subject {
    pub language: Language,
    /// The source, with a marker in the place of a fixed size. Edits carry the marker along.
    pub(super) text: String,
    pub driver: Driver,
    pub(super) unit: Result<Rc<Unit>, Ending>,
    pub(crate) recursion: Option<Recursion>,
    /// Whether it may fail only because its tables do not suit the size that we give it.
    pub(super) has_doubtful_tables: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Driver {
    /// It reads this, with `{disks}` filled in.
    Input(String),
    /// A number in its text is replaced.
    Resized {
        disks: u32,
        line: u32,
        marker: String,
    },
    Called(Harness),
    /// It has no size that can be changed, or does not get so far.
    AsWritten,
}

pub(super) const PLAIN_INPUT: &str = "{disks}\n";

impl Subject {
    pub(super) fn new(text: String, language: Language, driver: Driver) -> Self {
        let unit = syntax::lower(&text, language).map(Rc::new);
        let recursion = unit.as_deref().ok().and_then(Recursion::find);
        Self { language, text, driver, unit, recursion, has_doubtful_tables: false }
    }

    pub(super) fn driven_by(&self, driver: Driver) -> Self {
        Self { driver, ..self.clone() }
    }

    pub(super) fn unit(&self) -> Option<&Unit> {
        self.unit.as_deref().ok()
    }

    /// What is compiled, and what it reads.
    pub(super) fn at(&self, disks: u32) -> (Build, String) {
        let filled = |text: &str, blank: &str| text.replace(blank, &disks.to_string());
        match (&self.driver, self.unit()) {
            (Driver::Input(template), _) => (Build::plain(&self.text), filled(template, "{disks}")),
            (Driver::Resized { marker, .. }, _) => (Build::plain(filled(&self.text, marker)), String::new()),
            (Driver::Called(harness), Some(unit)) => {
                (harness.build(&self.text, unit, self.language, disks), String::new())
            }
            _ => (Build::plain(&self.text), filled(PLAIN_INPUT, "{disks}")),
        }
    }

    /// The source with the size that its author gave it.
    pub fn as_written(&self) -> String {
        self.as_written_in(&self.text)
    }

    pub(super) fn as_written_in(&self, piece: &str) -> String {
        match &self.driver {
            Driver::Resized { disks, marker, .. } => piece.replace(marker, &disks.to_string()),
            _ => piece.into(),
        }
    }

    /// The call that is made in place of running the whole program.
    pub(crate) fn call(&self, disks: u32) -> Option<String> {
        if let Driver::Called(harness) = &self.driver { Some(harness.shown(disks)) } else { None }
    }

    /// Whether the line is the student's, and not that of such a call.
    pub(crate) fn has_line(&self, line: u32) -> bool {
        (1..=self.text.lines().count()).contains(&(line as usize))
    }

    /// The file that holds a line, if there are several, and the line's number within that.
    pub fn locate(&self, line: u32) -> (Option<&str>, u32) {
        let part = files::split(&self.text, self.language).into_iter().rfind(|part| part.lines_before < line);
        part.map_or((None, line), |part| (Some(part.name), line - part.lines_before))
    }

    pub(super) fn is_recursion(&self, call: &Call) -> bool {
        self.recursion.as_ref().is_some_and(|own| {
            own.name == call.function
                && call.arguments.len() > own.pegs.iter().fold(own.size, |last, &peg| last.max(peg))
        })
    }

    /// Whether the recursion has no result in which its moves could lie.
    pub(super) fn returns_nothing(&self) -> bool {
        let function = self.unit().zip(self.recursion.as_ref()).map(|(unit, recursion)| recursion.function(unit));
        let gives_value = |statement: &&Stmt| matches!(&statement.action, Action::Return(Some(value)) if !matches!(value.form, Form::Int(..)));
        function.is_some_and(|function| !walk::statements(&function.body).iter().any(gives_value))
    }

    /// The innermost call of the recursion among this one and those around it.
    pub(super) fn recursion_around(&self, journal: &Journal, call: Option<usize>) -> Option<usize> {
        journal.outwards(call).find(|&call| self.is_recursion(&journal.calls[call]))
    }

    /// The calls that began the recursion.
    pub(super) fn starts<'a>(&self, journal: &'a Journal) -> impl Iterator<Item = &'a Call> {
        journal
            .calls
            .iter()
            .filter(move |call| self.is_recursion(call) && self.recursion_around(journal, call.caller).is_none())
    }

    /// The first of those, if the run kept a journal.
    pub(super) fn start<'a>(&self, execution: &'a Execution) -> Option<&'a Call> {
        self.starts(execution.journal.as_ref()?).next()
    }

    pub(super) fn size_of(&self, call: &Call) -> Option<i128> {
        if let (_, Datum::Number(size)) = call.arguments.get(self.recursion.as_ref()?.size)? {
            Some(*size)
        } else {
            None
        }
    }

    /// Of a function that is given each peg twice, as a list and by name, the names.
    pub(super) fn peg_places(&self, call: &Call) -> Vec<usize> {
        let pegs = self.recursion.iter().flat_map(|own| &own.pegs).copied();
        let named: Vec<_> =
            pegs.clone().filter(|&peg| matches!(call.arguments[peg].1, Datum::Number(_) | Datum::Text(_))).collect();
        if named.len() >= 2 { named } else { pegs.collect() }
    }
}
