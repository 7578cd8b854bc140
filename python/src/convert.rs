//! Values and errors, between Python and the engine.

use hanoi::host::big_integers;
use hanoi::words::reading_options::{ReadingOptions, is_from_zero};
use hanoi::words::{Lang, Refusal, values};
use hanoi::{Count, Move, Names, Setup};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

/// Programs read these messages, so they do not follow the locale.
pub const SAY: Lang = Lang::En;

pub trait OrRaise<T> {
    /// Raises `ValueError` with the command's message, less its advice about flags.
    fn or_raise(self) -> PyResult<T>;
}

impl<T, Error: Into<Refusal>> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| PyValueError::new_err(error.into().describe(SAY).words))
    }
}

/// The language in which a model is spoken to.
pub fn language(code: &str) -> PyResult<Lang> {
    match code {
        "en" => Ok(Lang::En),
        "zh" => Ok(Lang::Zh),
        _ => Err(PyValueError::new_err(format!(r#"'{code}' is not a language of the prompts. Use "en" or "zh"."#))),
    }
}

/// An `int` that is not negative. It crosses as bytes, since Python limits the digits of a conversion.
pub struct Int(pub Count);

impl<'py> IntoPyObject<'py> for Int {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0.to_u64() {
            Some(small) => Ok(PyInt::new(py, small).into_any()),
            None => {
                let bytes = PyBytes::new(py, &big_integers::to_bytes(&self.0));
                py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
            }
        }
    }
}

impl<'py> FromPyObject<'_, 'py> for Int {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let bits: usize = number.call_method0("bit_length")?.extract()?;
        let bytes = number.call_method1("to_bytes", (bits.div_ceil(8), "little"))?;
        Ok(Self(big_integers::from_bytes(bytes.extract()?)))
    }
}

/// A move as the package's `Move`, which is `class`.
pub fn named_move<'py>(class: &Bound<'py, PyAny>, made: Move, names: &Names) -> PyResult<Bound<'py, PyAny>> {
    class.call1((made.disk, &names[made.from], &names[made.to]))
}

/// The options that state a puzzle, as they would be typed.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    pegs: Option<String>,
    names: Option<GivenNames>,
    from_: Option<String>,
    to: Option<String>,
    rules: Option<String>,
    costs: Option<String>,
    copies: Option<String>,
    keep_order: bool,
}

#[derive(FromPyObject)]
enum GivenNames {
    Typed(String),
    Listed(Vec<String>),
}

impl Options {
    pub fn setup(self) -> PyResult<Setup> {
        let mut setup = Setup::default();
        setup.pegs = self.pegs.as_deref().map(values::pegs).transpose().or_raise()?;
        setup.names = match self.names {
            Some(GivenNames::Typed(text)) => Some(values::names(&text).or_raise()?),
            Some(GivenNames::Listed(names)) => Some(Names::new(names).or_raise()?),
            None => None,
        };
        (setup.from, setup.to, setup.rules, setup.costs) = (self.from_, self.to, self.rules, self.costs);
        (setup.copies, setup.keep_order) = (self.copies, self.keep_order);
        Ok(setup)
    }
}

/// How a text is read, as the keywords of `check` and `grade` say.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Reading {
    answer_only: bool,
    one_move: bool,
    all_lists: bool,
    largest_first: bool,
    disks_from: Option<String>,
}

impl Reading {
    pub fn options(self) -> PyResult<ReadingOptions> {
        Ok(ReadingOptions {
            is_largest_first: self.largest_first,
            has_disks_from_zero: self.disks_from.map(|first| is_from_zero(&first, SAY)).transpose().or_raise()?,
            is_answer_only: self.answer_only,
            wants_one_move: self.one_move,
            wants_all_lists: self.all_lists,
        })
    }
}
