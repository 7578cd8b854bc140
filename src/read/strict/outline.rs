//! All that `solve` writes in a format, in order.

use crate::notation::format::{CSV_HEADING, Family};
use crate::notation::template::{Field, Segment, Template};
use crate::notation::{Format, Names};

/// The digits of the largest number in a field.
const LONGEST_NUMBER: usize = 20;

pub(super) struct Part {
    pub(super) template: Template,
    /// With `{onto}`, how it reads when the disk lands on an empty peg.
    pub(super) on_empty_peg: Option<Template>,
    /// Whether it is JSON, in which any space may stand around each character.
    pub(super) is_space_free: bool,
}

impl Part {
    fn new(before: &str, template: &Template, after: &str, is_space_free: bool) -> Self {
        let mut whole = Template::default();
        whole.push_text(before);
        whole.0.extend(template.0.iter().cloned());
        whole.push_text(after);
        let on_empty_peg = (whole.uses(Field::Onto) > 0).then(|| whole.without(Field::Onto));
        Self { template: whole, on_empty_peg, is_space_free }
    }

    fn line(template: &Template) -> Self {
        Self::new("", template, "\n", false)
    }

    fn fixed(text: &str, is_space_free: bool) -> Self {
        Self::new(text, &Template::default(), "", is_space_free)
    }
}

pub(super) struct Outline {
    pub(super) opening: Vec<Part>,
    first_item: Part,
    later_item: Part,
    pub(super) closing: Vec<Part>,
}

impl Outline {
    pub(super) fn of(format: &Format) -> Self {
        let (mut opening, mut closing) = (Vec::from_iter(format.header.iter().map(Part::line)), Vec::new());
        let is_json = format.family == Family::Json;
        if is_json {
            opening.push(Part::fixed("[", true));
            closing.push(Part::fixed("]", true));
            // Space after the array is free too, unless it is all that sets a footer apart.
            let is_end_free = format.footer.is_none();
            closing.push(Part::fixed(&format.end, is_end_free));
        } else if format.family == Family::Csv {
            opening.push(Part::fixed(&[CSV_HEADING, &format.end].concat(), false));
        }
        closing.extend(format.footer.iter().map(Part::line));
        let (separator, end) = if is_json { (",", "") } else { ("", format.end.as_str()) };
        let item = |before| Part::new(before, &format.item, end, is_json);
        Self { opening, first_item: item(""), later_item: item(separator), closing }
    }

    pub(super) fn item(&self, step: u64) -> &Part {
        if step == 1 { &self.first_item } else { &self.later_item }
    }

    /// The most bytes that all its parts take together, without forgiven space.
    pub(super) fn longest(&self, names: &Names) -> usize {
        let longest_field = names.iter().map(str::len).max().unwrap_or(0).max(LONGEST_NUMBER);
        let segments =
            self.opening.iter().chain([&self.later_item]).chain(&self.closing).flat_map(|part| &part.template.0);
        segments.map(|segment| if let Segment::Text(text) = segment { text.len() } else { longest_field }).sum()
    }
}
