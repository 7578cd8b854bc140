//! A dict, or a place in some columns, as the row that the command's grader takes.

use hanoi::lab::grading::PUZZLE_FIELDS;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString};

/// Room for the fields of a small puzzle.
const USUAL_LINE_BYTES: usize = 96;

pub struct Row {
    /// The fields that grading reads, as JSON. The others need not even have that form.
    pub line: String,
    /// An answer that is a text stays out of the line, where it would be escaped only to be read back.
    pub prose: Option<String>,
}

pub struct RowWriter<'a, 'py> {
    encode: &'a Bound<'py, PyAny>,
    puzzle_fields: Vec<Field<'py>>,
    response: Field<'py>,
}

struct Field<'py> {
    name: Bound<'py, PyString>,
    as_json: String,
}

impl<'a, 'py> RowWriter<'a, 'py> {
    /// `encode` writes any value as JSON.
    pub fn new(encode: &'a Bound<'py, PyAny>, response: &str) -> Self {
        let field = |name: &str| Field { name: PyString::new(encode.py(), name), as_json: quoted(name) };
        let puzzle_fields = PUZZLE_FIELDS.iter().copied().filter(|&name| name != response).map(field).collect();
        Self { encode, puzzle_fields, response: field(response) }
    }

    pub fn row(&self, dict: &Bound<'py, PyDict>) -> PyResult<Row> {
        self.row_of(|_, field| dict.get_item(&field.name), dict.get_item(&self.response.name)?)
    }

    /// A row for each response, whose other fields are in lists as long.
    pub fn rows_across(
        &self,
        columns: &Bound<'py, PyDict>,
        responses: &Bound<'py, PyList>,
    ) -> PyResult<impl ExactSizeIterator<Item = PyResult<Row>>> {
        let column = |field: &Field<'py>| columns.get_item(&field.name)?.map(|it| Ok(it.cast_into()?)).transpose();
        let columns: Vec<Option<Bound<PyList>>> = self.puzzle_fields.iter().map(column).collect::<PyResult<_>>()?;
        Ok(responses.iter().enumerate().map(move |(place, response)| {
            self.row_of(|index, _| columns[index].as_ref().map(|it| it.get_item(place)).transpose(), Some(response))
        }))
    }

    fn row_of(
        &self,
        value_of: impl Fn(usize, &Field<'py>) -> PyResult<Option<Bound<'py, PyAny>>>,
        response: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Row> {
        let (mut line, mut prose) = (String::with_capacity(USUAL_LINE_BYTES) + "{", None);
        for (index, field) in self.puzzle_fields.iter().enumerate() {
            if let Some(value) = value_of(index, field)? {
                self.append(&mut line, field, &value)?;
            }
        }
        if let Some(response) = response {
            match response.cast::<PyString>() {
                Ok(text) => prose = Some(text.to_string_lossy().into_owned()),
                Err(_) => self.append(&mut line, &self.response, &response)?,
            }
        }
        Ok(Row { line: line + "}", prose })
    }

    /// Calling Python for each text and number would take as long as grading.
    fn append(&self, line: &mut String, field: &Field, value: &Bound<'py, PyAny>) -> PyResult<()> {
        line.extend([if line.len() > 1 { "," } else { "" }, &field.as_json, ":"]);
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

fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("any text can be JSON")
}
