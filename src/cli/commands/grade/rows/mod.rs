//! The rows of a file as JSON, one at a time, however the file was saved.

mod array;
mod lines;
mod table;

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use crate::cli::failure::Result;
use crate::cli::input::{Input, has_extension, unreadable};
use crate::notation::TextReader;
use crate::words::{Lang, Refusal};

/// No text begins with this byte.
const GZIP_MARK: u8 = 0x1f;

/// A file's kind is told by at most so many of its first bytes.
const MOST_HEAD_BYTES: usize = 1 << 16;

const TABLES: &[&str] = &["csv", "tsv"];

type Bytes = Box<dyn Read + Send>;

pub(super) struct Row {
    /// The line on which it begins.
    pub(super) line: u64,
    /// Its text, or why it is no row.
    pub(super) json: std::result::Result<String, Refusal>,
}

pub(super) trait Rows: Send {
    /// It fails only if nothing more can be read.
    fn next_row(&mut self) -> Result<Option<Row>>;

    /// Whether asking for more may have to wait, so that reports should be sent first.
    fn is_drained(&self) -> bool {
        false
    }
}

/// Whether a file's name says that it holds rows.
pub(super) fn has_known_name(path: &Path) -> bool {
    is_packed_or_plain(path, &["jsonl", "ndjson", "json"]) || is_packed_or_plain(path, TABLES)
}

fn is_packed_or_plain(path: &Path, extensions: &[&str]) -> bool {
    has_extension(path, extensions)
        || (has_extension(path, &["gz"]) && has_extension(&path.with_extension(""), extensions))
}

pub(super) fn open(mut input: Input, path: &Path, response: &str, say: Lang) -> Result<Box<dyn Rows>> {
    let is_table = is_packed_or_plain(path, TABLES);
    let failed = |error| unreadable(&input.name, &error, say);
    let mut text = TextReader::by_lines(unpacked(input.bytes, say).map_err(failed)?);
    let head = head(&mut text, is_table).map_err(failed)?;
    input.bytes = Box::new(Cursor::new(head.clone()).chain(text));
    Ok(match head.trim_ascii() {
        _ if is_table => Box::new(table::Table::open(input, &head, response, say)?),
        b"[" | b"[]" => Box::new(array::Array::new(input, say)),
        [b'[', rest @ ..] if rest.contains(&b'{') => Box::new(array::Array::new(input, say)),
        // An indented object, as `jq` prints them.
        b"{" if head.len() > head.trim_ascii_end().len() => Box::new(array::Array::new(input, say)),
        _ => Box::new(lines::Lines::new(input)),
    })
}

fn unpacked(bytes: Bytes, say: Lang) -> io::Result<Bytes> {
    let mut bytes = BufReader::new(bytes);
    let is_packed = bytes.fill_buf()?.first() == Some(&GZIP_MARK);
    Ok(if is_packed { Box::new(Gzip(MultiGzDecoder::new(bytes), say)) } else { Box::new(bytes) })
}

/// Says in the user's language that the data is bad.
struct Gzip(MultiGzDecoder<BufReader<Bytes>>, Lang);

impl Read for Gzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::InvalidInput | ErrorKind::UnexpectedEof => io::Error::other(self.1.bad_gzip()),
            _ => error,
        })
    }
}

/// The text to the end of its first line that is not blank; in JSON, at most to the first key.
fn head(text: &mut impl BufRead, is_table: bool) -> io::Result<Vec<u8>> {
    let (mut head, mut has_begun, mut has_brace) = (Vec::new(), false, false);
    for byte in text.bytes().take(MOST_HEAD_BYTES) {
        let byte = *head.push_mut(byte?);
        if (has_begun && matches!(byte, b'\n' | b'\r')) || (has_brace && !is_table && !byte.is_ascii_whitespace()) {
            break;
        }
        has_begun |= !byte.is_ascii_whitespace();
        has_brace |= byte == b'{';
    }
    Ok(head)
}
