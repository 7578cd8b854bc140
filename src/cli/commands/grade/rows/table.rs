//! CSV with a heading.

use std::io::{self, Chain, Read, Take};

use csv::StringRecord;
use itertools::Itertools;
use serde_json::Value;

use super::{Bytes, Row, Rows};
use crate::cli::failure::Result;
use crate::cli::input::{Input, unreadable};
use crate::lab::grading::{PUZZLE_FIELDS, is_saved_reply};
use crate::limit::Limit;
use crate::notation::TextReader;
use crate::words::{Lang, bytes, quoted};

/// What spreadsheets put between cells. The last wins a tie.
const DELIMITERS: [u8; 3] = *b"\t;,";

/// Follows the file as a row of its own. Within a cell, it shows a quote that was left open, which `csv` forgives.
const END: &str = "\n\0";

/// So many columns are named in an error.
const MOST_NAMED: usize = 12;

pub(super) struct Table {
    /// It is given no more than the limit for each row.
    reader: csv::Reader<Take<Chain<TextReader<Bytes>, &'static [u8]>>>,
    /// The field of each column, which is empty if it has no name.
    fields: Vec<String>,
    response: String,
    has_crlf: bool,
    name: String,
    say: Lang,
}

impl Table {
    pub(super) fn open(input: Input, heading: &[u8], response: &str, say: Lang) -> Result<Self> {
        let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| memchr::memchr_iter(mark, heading).count());
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter.unwrap_or(b','))
            .has_headers(false)
            .flexible(true)
            .from_reader(TextReader::new(input.bytes).chain(END.as_bytes()).take(0));
        let has_crlf = heading.ends_with(b"\r");
        let mut table = Self { reader, fields: Vec::new(), response: response.into(), has_crlf, name: input.name, say };
        let Some((_, heading)) = table.next_record()? else { return Ok(table) };
        let field = |title: &str| {
            let mut known = [response].into_iter().chain(PUZZLE_FIELDS.iter().copied());
            known.find(|field| field.eq_ignore_ascii_case(title.trim())).unwrap_or(title.trim()).to_owned()
        };
        table.fields = heading.iter().map(field).collect();
        if !table.fields.contains(&table.response) {
            let titles = heading.iter().take(MOST_NAMED).map(|title| quoted(&title.chars().take(40).join("")));
            return Err(say.no_such_column(&table.name, quoted(response), titles.format(&say.comma())).into());
        }
        match table.fields.iter().filter(|field| !field.is_empty()).duplicates().next() {
            Some(field) => Err(say.doubled_column(&table.name, quoted(field)).into()),
            None => Ok(table),
        }
    }

    /// The next record that is not blank, and its line.
    fn next_record(&mut self) -> Result<Option<(u64, StringRecord)>> {
        let (mut record, most) = (StringRecord::new(), Limit::TextBytes.most());
        loop {
            self.reader.get_mut().set_limit(most);
            let read = self.reader.read_record(&mut record);
            let has_record = read.map_err(|error| unreadable(&self.name, &io::Error::from(error), self.say))?;
            let line = self.first_line(&record);
            if self.reader.get_ref().limit() == 0 {
                return Err(self.say.endless_cell(&self.name, line, bytes(&most.into())).into());
            } else if !has_record || record.as_slice() == END.trim_start() {
                return Ok(None);
            } else if !record.as_slice().trim().is_empty() || self.fields.len() == 1 {
                return Ok(Some((line, record)));
            }
        }
    }

    /// A record's own position is that of any blank lines before it, and of the last byte of a CRLF.
    fn first_line(&self, record: &StringRecord) -> u64 {
        let breaks = memchr::memchr_iter(b'\n', record.as_slice().as_bytes()).count() as u64;
        let earliest = record.position().map_or(1, csv::Position::line);
        earliest.max(self.reader.position().line().saturating_sub(breaks + u64::from(!self.has_crlf)))
    }

    fn json(&self, record: &StringRecord) -> std::result::Result<String, String> {
        let (cells, columns) = (record.len(), self.fields.len());
        if record.as_slice().ends_with(END) {
            return Err("a quote is not closed, so the row runs to the end of the file".into());
        } else if cells < columns || record.iter().skip(columns).any(|cell| !cell.trim().is_empty()) {
            return Err(format!(
                "the row has {cells} cells, and the heading {columns}. Put quotes around a cell with commas or lines"
            ));
        }
        let mut json = Vec::with_capacity(record.as_slice().len());
        for (column, (field, cell)) in (1..).zip(self.fields.iter().zip(record)) {
            if field.is_empty() && cell.is_empty() {
                continue;
            }
            let field = if field.is_empty() { &format!("column {column}") } else { field };
            json.push(if json.is_empty() { b'{' } else { b',' });
            let _memory_cannot_fail = serde_json::to_writer(&mut json, field);
            json.push(b':');
            if *field == self.response && is_saved_reply(cell) {
                json.extend_from_slice(cell.as_bytes());
            } else if *field != self.response && PUZZLE_FIELDS.contains(&field.as_str()) {
                let _memory_cannot_fail = serde_json::to_writer(&mut json, &puzzle_value(field, cell));
            } else {
                let value = Some(cell).filter(|cell| !cell.trim().is_empty());
                let _memory_cannot_fail = serde_json::to_writer(&mut json, &value);
            }
        }
        json.push(b'}');
        Ok(String::from_utf8(json).unwrap_or_default())
    }
}

/// A cell of the puzzle. pandas writes 3.0 for 3 in a column that has gaps, and a list as `['A', 'B', 'C']`.
fn puzzle_value(field: &str, cell: &str) -> Value {
    match (cell.trim(), serde_json::from_str(&cell.replace('\'', "\""))) {
        ("", _) => Value::Null,
        (_, Ok(list @ Value::Array(_))) => list,
        (_, Ok(Value::Number(number))) if number.is_f64() || matches!(field, "disks" | "pegs") => number.into(),
        (cell, _) => cell.into(),
    }
}

impl Rows for Table {
    fn next_row(&mut self) -> Result<Option<Row>> {
        Ok(self.next_record()?.map(|(line, record)| Row { line, json: self.json(&record).map_err(Into::into) }))
    }
}
