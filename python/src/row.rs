//! A dict, or a place in some columns, as the row that the command's grader takes.

use std::ops::Range;

use hanoi::lab::grading::PUZZLE_FIELDS;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyInt, PyList, PyString};

/// Room for the fields of a small puzzle.
const USUAL_LINE_BYTES: usize = 64;

pub struct Row<'a> {
    /// The fields that grading reads, as JSON. The others need not even have that form.
    pub line: &'a str,
    /// An answer that is a text stays out of the line, where it would be escaped only to be read back.
    pub prose: Option<&'a str>,
}

/// Some rows, whose lines are one text and whose answers are lent. To copy each would cost as much as a short reward.
pub struct Run {
    lines: String,
    /// The bytes of each row's line, and its prose.
    rows: Vec<(Range<usize>, Option<PyBackedStr>)>,
}

impl Run {
    pub fn with_capacity(rows: usize) -> Self {
        Self { lines: String::with_capacity(rows * USUAL_LINE_BYTES), rows: Vec::with_capacity(rows) }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().map(|(line, prose)| Row { line: &self.lines[line.clone()], prose: prose.as_deref() })
    }
}

pub struct RowWriter<'a, 'py> {
    encode: &'a Bound<'py, PyAny>,
    puzzle_fields: Vec<Field<'py>>,
    response: Field<'py>,
}

struct Field<'py> {
    name: Bound<'py, PyString>,
    /// As JSON, with the colon.
    as_key: String,
}

impl<'a, 'py> RowWriter<'a, 'py> {
    /// `encode` writes any value as JSON.
    pub fn new(encode: &'a Bound<'py, PyAny>, response: &str) -> Self {
        let field = |name: &str| Field { name: PyString::new(encode.py(), name), as_key: quoted(name) + ":" };
        let puzzle_fields = PUZZLE_FIELDS.iter().copied().filter(|&name| name != response).map(field).collect();
        Self { encode, puzzle_fields, response: field(response) }
    }

    pub fn write(&self, dict: &Bound<'py, PyDict>, run: &mut Run) -> PyResult<()> {
        let fields =
            self.puzzle_fields.iter().filter_map(|field| Some((field, dict.get_item(&field.name).transpose()?)));
        self.write_row(fields, dict.get_item(&self.response.name)?, run)
    }

    /// What writes the row of the response at a place, whose other fields are in lists as long.
    pub fn across(
        &self,
        columns: &Bound<'py, PyDict>,
        responses: &Bound<'py, PyList>,
    ) -> PyResult<impl Fn(usize, &mut Run) -> PyResult<()>> {
        let mut lists = Vec::new();
        for field in &self.puzzle_fields {
            if let Some(column) = columns.get_item(&field.name)? {
                lists.push((field, column.cast_into::<PyList>()?));
            }
        }
        Ok(move |place, run: &mut Run| {
            let fields = lists.iter().map(|(field, list)| (*field, list.get_item(place)));
            self.write_row(fields, Some(responses.get_item(place)?), run)
        })
    }

    fn write_row<'f>(
        &'f self,
        fields: impl Iterator<Item = (&'f Field<'py>, PyResult<Bound<'py, PyAny>>)>,
        response: Option<Bound<'py, PyAny>>,
        Run { lines, rows }: &mut Run,
    ) -> PyResult<()> {
        let (start, mut prose) = (lines.len(), None);
        lines.push('{');
        for (field, value) in fields {
            self.append(lines, field, &value?)?;
        }
        if let Some(response) = response {
            match response.cast::<PyString>() {
                Ok(text) => prose = Some(lent(text)?),
                Err(_) => self.append(lines, &self.response, &response)?,
            }
        }
        lines.push('}');
        rows.push((start..lines.len(), prose));
        Ok(())
    }

    /// Calling Python for each text and number would take as long as grading.
    fn append(&self, line: &mut String, field: &Field, value: &Bound<'py, PyAny>) -> PyResult<()> {
        if !line.ends_with('{') {
            line.push(',');
        }
        line.push_str(&field.as_key);
        if let Some(number) = value.cast_exact::<PyInt>().ok().and_then(|int| int.extract::<u64>().ok()) {
            line.push_str(itoa::Buffer::new().format(number));
        } else if let Ok(text) = value.cast::<PyString>() {
            line.push_str(&quoted(&text.to_string_lossy()));
        } else {
            line.push_str(&self.encode.call1((value,))?.extract::<String>()?);
        }
        Ok(())
    }
}

/// Only a text with half of a surrogate pair is copied, to mend it.
fn lent(text: &Bound<PyString>) -> PyResult<PyBackedStr> {
    text.clone().try_into().or_else(|_| PyString::new(text.py(), &text.to_string_lossy()).try_into())
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("any text can be JSON")
}
