//! One row in, one row out. Its messages are machine output, so they are in English whatever the language.

use std::fmt;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::de::{Deserializer, Visitor};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::report::JsonReport;
use super::{Lang, Refusal, values};
use crate::{Checker, Names, Report, Setup, Solver, Verdict};

/// The fields keep their order and their exact text, so that long numbers pass through whole.
type Row = IndexMap<String, Box<RawValue>>;

pub struct Grader<'a> {
    pub solver: &'a Solver,
    /// What a row leaves out.
    pub setup: &'a Setup,
    pub disks: Option<&'a str>,
}

impl Grader<'_> {
    /// The output line, and its verdict if it has one.
    pub fn grade(&self, number: u64, line: &str) -> (String, Option<Verdict>) {
        // Joining files that each begin with a byte-order mark leaves marks in the middle.
        let mut row: Row = match serde_json::from_str(line.trim_start_matches('\u{feff}')) {
            Ok(row) => row,
            Err(error) => {
                let message = json!(format!("the line is not a JSON object: {error}"));
                return (format!(r#"{{"line":{number},"grade_error":{message}}}"#), None);
            }
        };
        let response = row.shift_remove("response");
        row.retain(|key, _| key != "report" && key != "grade_error");
        let report = self.check(&row, response.as_deref());
        let (key, value) = match &report {
            Ok(report) => ("report", to_raw_value(&JsonReport::new(report))),
            Err(refusal) => ("grade_error", to_raw_value(&refusal.describe(Lang::En).to_string())),
        };
        row.extend(value.map(|value| (key.to_owned(), value)));
        (serde_json::to_string(&row).unwrap_or_default(), report.ok().map(|report| report.verdict))
    }

    fn check(&self, row: &Row, response: Option<&RawValue>) -> Result<Report, Refusal> {
        let response = response.and_then(|raw| raw.deserialize_bytes(LossyText).ok());
        let response = response.ok_or_else(|| r#"the row needs "response", a string"#.to_owned())?;
        let value = |key: &str| {
            row.get(key).and_then(|raw| serde_json::from_str(raw.get()).ok()).filter(|value| *value != Value::Null)
        };
        let text = |key: &str| value(key).as_ref().map(as_option);

        let mut setup = self.setup.clone();
        if let Some(names) = value("names") {
            let listed = names.as_array().map(|names| Ok(Names::new(names.iter().map(as_option))?));
            (setup.names, setup.pegs) = (Some(listed.unwrap_or_else(|| values::names(&as_option(&names)))?), None);
        }
        setup.pegs = text("pegs").as_deref().map(values::pegs).transpose()?.or(setup.pegs);
        for (key, option) in
            [("from", &mut setup.from), ("to", &mut setup.to), ("rules", &mut setup.rules), ("costs", &mut setup.costs)]
        {
            *option = text(key).or(option.take());
        }
        let start = text("start").or_else(|| text("disks")).or(self.disks.map(String::from));
        let (puzzle, names) =
            setup.read(&start.ok_or_else(|| r#"the row needs "disks" or "start"; or pass --disks"#.to_owned())?)?;
        Ok(Checker::new(self.solver, &puzzle, &names)?.check_answer(&response)?)
    }
}

/// A value as it would be typed on the command line.
fn as_option(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // pandas writes 3.0 for 3 in a column that has gaps.
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        Value::Array(items) if items.iter().all(Value::is_string) => items.iter().map(as_option).join(","),
        other => other.to_string(),
    }
}

/// Reads a string even if it ends in half a surrogate pair, as an answer that was cut off may.
struct LossyText;

impl Visitor<'_> for LossyText {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}
