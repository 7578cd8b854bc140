//! A teacher's own list of the class, whose rows and columns the sheet keeps.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::handed_in::HandedIn;
use super::row::Row;
use super::table::Table;
use crate::words::{Lang, printable};

pub struct Roster {
    /// Titles and headings too.
    lines: Vec<Vec<String>>,
}

/// The place in the roster of each row, if it has one.
type Places = Vec<Option<usize>>;

/// Its place in the roster, and ours to add to it. It lacks at most one of them.
type Line = (Option<usize>, Option<Row>);

/// A name's letters. Sites differ in case, spaces and commas.
fn letters(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A spreadsheet drops a number's first zeros, and Moodle's worksheet has a word before it.
fn is_same_number(cell: &str, id: &str) -> bool {
    let last = cell.trim().rsplit(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_plain = cell.matches(|letter: char| letter.is_ascii_digit()).count() <= last.len();
    is_plain && !last.is_empty() && last.trim_start_matches('0').eq_ignore_ascii_case(id.trim_start_matches('0'))
}

/// The name may stand in one cell or in two, and either way round.
fn has_name(line: &[String], name: &str) -> bool {
    let (name, halves) = (
        letters(name),
        line.iter().filter_map(|cell| cell.split_once(',')).map(|(last, first)| letters(first) + &letters(last)),
    );
    let cells = line.iter().map(|cell| letters(cell)).collect_vec();
    let pairs = cells
        .iter()
        .tuple_windows()
        .flat_map(|(first, second)| [[first, second], [second, first]])
        .map(|pair| pair.iter().join(""));
    !name.is_empty() && (cells.contains(&name) || halves.chain(pairs).contains(&name))
}

impl Roster {
    pub const MOST_BYTES: usize = 4 << 20;

    pub fn new(HandedIn { text, .. }: &HandedIn, say: Lang) -> Result<Self, String> {
        let text = text.as_ref().ok().filter(|text| !text.contains('\0') && text.len() <= Self::MOST_BYTES);
        let text = text.ok_or_else(|| say.roster_not_read(say.roster_is_no_text()))?;
        // Excel writes semicolons where the comma is the decimal mark, and tabs in "Unicode text".
        let delimiter = [b'\t', b';', b',']
            .into_iter()
            .max_by_key(|&mark| text.lines().filter(|line| line.as_bytes().contains(&mark)).count());
        let mut reader = csv::ReaderBuilder::new();
        let records = reader
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter.unwrap_or(b','))
            .from_reader(text.as_bytes())
            .into_records();
        let lines = records.map_ok(|record| record.iter().map(printable).collect()).try_collect();
        Ok(Self { lines: lines.map_err(|error| say.roster_not_read(error))? })
    }

    /// The column that has most of the students' numbers. Of equals, that whose rows have their names too.
    fn number_column(&self, rows: &[Row]) -> Option<usize> {
        let matches = |column: usize| {
            let line = |row: &Row| {
                self.lines.iter().find(|line| {
                    line.get(column).zip(row.id.as_ref()).is_some_and(|(cell, id)| is_same_number(cell, id))
                })
            };
            rows.iter().filter_map(|row| Some(1 + usize::from(has_name(line(row)?, &row.student)))).sum::<usize>()
        };
        (0..self.width())
            .map(|column| (column, matches(column)))
            .filter(|&(_, matches)| matches > 0)
            .rev()
            .max_by_key(|&(_, matches)| matches)
            .map(|(column, _)| column)
    }

    fn width(&self) -> usize {
        self.lines.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// By number, or else by a name that only one line has. A number whose line has another student's name is a slip.
    fn places(&self, rows: &[Row]) -> Places {
        let column = self.number_column(rows);
        let by_name = rows
            .iter()
            .map(|row| self.lines.iter().positions(|line| has_name(line, &row.student)).collect_vec())
            .collect_vec();
        let by_number = |(row, named): (&Row, &Vec<usize>)| {
            let place = self.lines.iter().position(|line| {
                column
                    .and_then(|column| line.get(column))
                    .zip(row.id.as_ref())
                    .is_some_and(|(cell, id)| is_same_number(cell, id))
            })?;
            (named.is_empty() || named.contains(&place)).then_some(place)
        };
        let mut places = rows.iter().zip(&by_name).map(by_number).collect_vec();
        let taken: BTreeSet<_> = places.iter().flatten().copied().collect();
        for (place, named) in places.iter_mut().zip(&by_name) {
            *place = place.or(named.iter().copied().exactly_one().ok().filter(|line| !taken.contains(line)));
        }
        places
    }

    /// The line with the headings: the first that is as full as the students' own, if no student has it.
    fn heading(&self, places: &Places) -> Option<usize> {
        let filled = |line: usize| self.lines[line].iter().filter(|cell| !cell.trim().is_empty()).count();
        let first = places.iter().flatten().copied().min()?;
        let has_number = |line: usize| {
            self.lines[line].iter().any(|cell| !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit()))
        };
        (0..first).find(|&line| filled(line) >= filled(first).min(2)).filter(|&line| !has_number(line))
    }

    /// Whether a line is that of a student, and no title, heading or row of points.
    fn is_student(&self, line: usize, places: &Places) -> bool {
        let is_points = self.lines[line].first().is_some_and(|cell| cell.trim() == "Points Possible");
        Some(line) > self.heading(places) && !is_points && self.lines[line].iter().any(|cell| !cell.trim().is_empty())
    }

    /// The rows in the roster's order, with one for each who handed in nothing, and then those who are not on it.
    /// The place of its headings comes first.
    fn arranged(&self, rows: &[Row], say: Lang) -> Result<(Option<usize>, Vec<Line>), String> {
        let places = self.places(rows);
        places.iter().flatten().next().ok_or_else(|| say.roster_matches_nobody())?;
        let score = |own: &usize| rows[*own].score.parse::<f64>().map_or(-1, |score| (100.0 * score) as i64);
        let of_line = |line: usize| {
            let absent = || Row {
                student: self.lines[line].iter().take(2).join(" "),
                result: say.program_not_run(),
                comment: say.handed_in_nothing(),
                ..Row::default()
            };
            let best = places.iter().positions(|&place| place == Some(line)).rev().max_by_key(score);
            (Some(line), best.map(|own| rows[own].clone()).or_else(|| self.is_student(line, &places).then(absent)))
        };
        let stranger = |own: usize| Row {
            comment: say.is_not_on_roster(&rows[own].comment),
            next_step: Some(say.step_open_files()),
            ..rows[own].clone()
        };
        let strangers = places.iter().positions(Option::is_none).map(|own| (None, Some(stranger(own))));
        Ok((self.heading(&places), (0..self.lines.len()).map(of_line).chain(strangers).collect()))
    }

    /// The class as the roster has it.
    pub fn class(&self, rows: &[Row], say: Lang) -> Result<Vec<Row>, String> {
        Ok(self.arranged(rows, say)?.1.into_iter().filter_map(|(_, row)| row).collect())
    }

    /// Who is only on it, and who is not on it.
    pub fn differences(&self, rows: &[Row], say: Lang) -> Vec<String> {
        let lines = self.arranged(rows, say).unwrap_or_default().1;
        let names = |is_listed: bool| {
            let differing =
                lines.iter().filter(|(line, _)| line.is_some() == is_listed).filter_map(|(_, row)| row.as_ref());
            Some(
                differing
                    .filter(|row| row.file.is_empty() == is_listed)
                    .map(|row| printable(&row.student))
                    .join(&say.comma()),
            )
            .filter(|names| !names.is_empty())
        };
        names(true)
            .map(|names| say.on_roster_only(names))
            .into_iter()
            .chain(names(false).map(|names| say.off_roster(names)))
            .collect()
    }

    /// Its own cells, and ours after them.
    pub fn sheet(&self, rows: &[Row], say: Lang) -> Result<Vec<Vec<String>>, String> {
        let (heading, lines) = self.arranged(rows, say)?;
        let nameless =
            |row: &Row| if row.file.is_empty() { Row { student: String::new(), ..row.clone() } } else { row.clone() };
        let mut ours =
            Table { rows: &lines.iter().filter_map(|(_, row)| row.as_ref().map(nameless)).collect_vec(), say }
                .sheet()
                .into_iter();
        let (our_heading, width) = (ours.next().unwrap_or_default(), self.width());
        let own = |line: Option<usize>| {
            line.iter().flat_map(|&line| self.lines[line].clone()).pad_using(width, |_| String::new()).collect_vec()
        };
        let mut sheet = Vec::from_iter(heading.is_none().then(|| [own(None), our_heading.clone()].concat()));
        for (line, row) in &lines {
            let added = if heading.is_some() && *line == heading {
                Some(our_heading.clone())
            } else {
                row.as_ref().and_then(|_| ours.next())
            };
            sheet.push([own(*line), added.unwrap_or_else(|| vec![String::new(); our_heading.len()])].concat());
        }
        Ok(sheet)
    }
}
