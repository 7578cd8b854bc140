//! How a list of moves is written.

use std::str::FromStr;

use super::names::Origin;
use super::pddl::peg_names;
use super::template::{Field, LINE_FIELDS, MOVE_FIELDS, Segment, Template, unescape};
use super::text::quote;
use super::{Names, ParseError};
use crate::count::Count;
use crate::puzzle::Move;

/// What a format needs beyond its template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Plain,
    Pairs,
    Json,
    Csv,
    Pddl,
    States,
    /// A template with `{onto}`.
    Landing,
}

impl Family {
    /// Whether a move's text depends on where the other disks are.
    pub(crate) fn needs_position(self) -> bool {
        matches!(self, Self::Pddl | Self::States | Self::Landing)
    }
}

const NAMED: [(&str, &str, Family); 10] = [
    ("arrow", "{from}->{to}", Family::Plain),
    ("numbered", "{step}: {from}->{to}", Family::Plain),
    ("sentence", "Move disk {disk} from {from} to {to}", Family::Plain),
    ("zh", "第{step}次移动：{from}->{to}", Family::Plain),
    ("zh-table", "第{step}次  {disk}号盘  {from}---->{to}", Family::Plain),
    ("pairs", "{from} {to}", Family::Pairs),
    ("json", "[{disk},{from},{to}]", Family::Json),
    ("jsonl", r#"{{"step":"{step}","disk":{disk},"from":"{from}","to":"{to}"}}"#, Family::Plain),
    ("csv", "{step},{disk},{from},{to}", Family::Csv),
    ("pddl", "(move d{disk} {from} {to})", Family::Pddl),
];

pub(crate) const CSV_HEADING: &str = "step,disk,from,to";

/// A way to write moves: one of the [named formats](Self::names), `pddl`, `states` (the position after each move,
/// as JSON), or a template.
///
/// A template is any text with `{step}`, `{disk}`, `{from}`, `{to}` and `{onto}`, the disk on which the moved one
/// lands, if any; `{{`, `}}`, `\n`, `\t`, `\r` and `\\` stand for single characters.
///
/// ```
/// use hanoi::{Format, Move, Names, Peg};
///
/// let format: Format = "{step}. disk {disk}: {from} to {to}".parse()?;
/// let line = format.write_move(&7.into(), Move::new(1, Peg::A, Peg::C), &Names::standard(3));
/// assert_eq!(line, "7. disk 1: A to C\n");
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub(crate) item: Template,
    pub(crate) family: Family,
    pub(crate) end: String,
    pub(crate) header: Option<Template>,
    pub(crate) footer: Option<Template>,
    /// Whether, in reading, any run of white space matches any other.
    pub(crate) is_read_by_tokens: bool,
}

impl Format {
    /// The names of the built-in formats in which a move's text depends on that move alone: all but `pddl` and `states`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().filter(|(_, _, family)| !family.needs_position()).map(|&(name, _, _)| name)
    }

    /// Sets what follows each move, by default a newline. In `json` it follows the whole array.
    pub fn with_end(self, end: &str) -> Self {
        Self { end: unescape(end), ..self }
    }

    /// Adds a line before the first move. In it, `{count}` is the length of the whole solution.
    pub fn with_header(self, header: &str) -> Result<Self, ParseError> {
        Ok(Self { header: Some(Template::parse(header, LINE_FIELDS)?), ..self })
    }

    /// Adds a line after the last move. In it, `{count}` is the length of the whole solution.
    pub fn with_footer(self, footer: &str) -> Result<Self, ParseError> {
        Ok(Self { footer: Some(Template::parse(footer, LINE_FIELDS)?), ..self })
    }

    /// One move and what follows it. It panics if the move's pegs have no names.
    ///
    /// One move does not tell what its disk lies on, so here `pddl` names the pegs, `states` writes an arrow, and
    /// `{onto}` is empty. A [`Listing`](crate::Listing) knows.
    pub fn write_move(&self, step: &Count, made: Move, names: &Names) -> String {
        if self.family == Family::States {
            return Self { end: self.end.clone(), ..Self::default() }.write_move(step, made, names);
        }
        self.write_landing(step, made, None, names)
    }

    /// One move that lands on the disk `onto`, and what follows it.
    pub(crate) fn write_landing(&self, step: &Count, made: Move, onto: Option<u32>, names: &Names) -> String {
        let mut line = Vec::new();
        write_item(&self.item, made, onto, &self.peg_names(names), &mut line, |out| {
            out.extend(step.to_string().bytes())
        });
        String::from_utf8_lossy(&line).into_owned() + &self.end
    }

    /// One step of a solution and what follows it; `None` if there is no such step.
    #[cfg(feature = "cli")]
    pub(crate) fn write_step(
        &self,
        solution: &crate::solution::Solution,
        step: &Count,
        names: &Names,
    ) -> Option<String> {
        if !self.family.needs_position() {
            return solution.move_at(step).map(|made| self.write_move(step, made, names));
        }
        let mut blocks = super::Listing::new(solution, self, names, step..=step).blocks();
        blocks.next_block().map(|block| String::from_utf8_lossy(block.bytes).into_owned())
    }

    /// What this format calls the pegs.
    pub(crate) fn peg_names<'a>(&self, names: &'a Names) -> std::borrow::Cow<'a, Names> {
        let numbers = |first| std::borrow::Cow::Owned(Names::numbers(names.iter().len(), first));
        match self.family {
            Family::Json => numbers(0),
            Family::Pddl => std::borrow::Cow::Owned(peg_names(names.iter().len())),
            Family::Pairs if names.origin != Origin::Given => numbers(1),
            _ => std::borrow::Cow::Borrowed(names),
        }
    }
}

/// Appends one move, and has `write_step` append its step number.
#[inline]
pub(super) fn write_item(
    item: &Template,
    made: Move,
    onto: Option<u32>,
    names: &Names,
    out: &mut Vec<u8>,
    mut write_step: impl FnMut(&mut Vec<u8>),
) {
    item.write(out, |field, out| match field {
        Field::From => out.extend_from_slice(names[made.from].as_bytes()),
        Field::To => out.extend_from_slice(names[made.to].as_bytes()),
        Field::Disk => out.extend_from_slice(itoa::Buffer::new().format(made.disk).as_bytes()),
        Field::Onto => {
            onto.into_iter().for_each(|disk| out.extend_from_slice(itoa::Buffer::new().format(disk).as_bytes()))
        }
        Field::Step | Field::Count => write_step(out),
        Field::Position => {}
    });
}

/// The `arrow` format: `A->C`.
impl Default for Format {
    fn default() -> Self {
        let item = Template::parse(NAMED[0].1, MOVE_FIELDS).unwrap_or_default();
        Self { item, family: Family::Plain, end: "\n".into(), header: None, footer: None, is_read_by_tokens: false }
    }
}

impl FromStr for Format {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("states") {
            let item = Template(vec![Segment::Field(Field::Position)]);
            return Ok(Self { item, family: Family::States, ..Self::default() });
        }
        let named = NAMED.iter().find(|(name, _, _)| name.eq_ignore_ascii_case(text));
        let (template, family) = named.map_or((text, Family::Plain), |&(_, template, family)| (template, family));
        let item = Template::parse(template, MOVE_FIELDS)?;
        // Text without a field is far more likely a misspelt name than a wish to repeat it.
        if MOVE_FIELDS.iter().all(|&(_, field)| item.uses(field) == 0) {
            return Err(ParseError::Format { text: quote(text) });
        }
        let family = if item.uses(Field::Onto) > 0 { Family::Landing } else { family };
        Ok(Self { item, family, ..Self::default() })
    }
}
