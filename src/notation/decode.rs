//! Text in whatever encoding people's tools saved it.

use std::io::{self, BufRead, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

const CHUNK: usize = 1 << 16;

/// Reads any common text file as UTF-8, in constant memory and as the bytes arrive.
///
/// A byte-order mark decides the encoding, and is dropped. Without one, text full of zero bytes is UTF-16; else it
/// is UTF-8 if its first stretch beyond ASCII is, and GB18030 (which includes GBK) if not. Bytes that fit no
/// character become U+FFFD.
///
/// ```
/// let gbk: &[u8] = b"\xb5\xda1\xb4\xce";
/// assert_eq!(std::io::read_to_string(hanoi::TextReader::new(gbk))?, "第1次");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct TextReader<R> {
    source: R,
    /// `None` while all was ASCII.
    decoder: Option<Decoder>,
    raw: Box<[u8]>,
    /// How much of `raw` waits for the encoding to be known.
    waiting: usize,
    text: String,
    consumed: usize,
    has_begun: bool,
    has_ended: bool,
}

impl<R: Read> TextReader<R> {
    /// Wraps a source of bytes, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let (raw, text) = (vec![0; CHUNK].into(), String::new());
        Self { source, decoder: None, raw, waiting: 0, text, consumed: 0, has_begun: false, has_ended: false }
    }

    /// Appends the next stretch of text, past this reader's own buffer; false at the end.
    pub(crate) fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let before = text.len();
        while text.len() == before && !self.has_ended {
            let read = match self.source.read(&mut self.raw[self.waiting..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read?,
            };
            self.has_ended = read == 0;
            self.waiting += read;
            self.decode(text);
        }
        Ok(text.len() > before)
    }

    fn decode(&mut self, text: &mut String) {
        let mut bytes = &self.raw[..self.waiting];
        if self.decoder.is_none() {
            if !self.has_begun && bytes.len() < 2 && !self.has_ended {
                return;
            }
            let wide = if self.has_begun { None } else { wide_encoding(bytes) };
            let ascii = Encoding::ascii_valid_up_to(bytes);
            if wide.is_none() && ascii > 0 {
                text.push_str(&UTF_8.decode_without_bom_handling(&bytes[..ascii]).0);
                self.has_begun = true;
                bytes = &bytes[ascii..];
            }
            // Near the end of a full buffer there is too little to judge by, and more is at hand.
            let is_cramped = self.waiting == CHUNK && bytes.len() < CHUNK / 2;
            match wide.or_else(|| narrow_encoding(bytes, self.has_ended).filter(|_| !is_cramped)) {
                Some(encoding) => self.decoder = Some(encoding.new_decoder_with_bom_removal()),
                None => {
                    let undecided = self.waiting - bytes.len()..self.waiting;
                    self.waiting = undecided.len();
                    return self.raw.copy_within(undecided, 0);
                }
            }
        }
        if let Some(decoder) = &mut self.decoder {
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(4 * CHUNK));
            let _all_fits = decoder.decode_to_string(bytes, text, self.has_ended);
            self.waiting = 0;
        }
    }
}

/// The encoding that the first bytes announce, by a mark or by their zeros.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.as_chunks::<2>().0;
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let by_zeros = || [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, side)| zeros(side) > pairs.len() / 4);
    Encoding::for_bom(bytes).or_else(by_zeros).map(|(encoding, _)| encoding)
}

/// The encoding of bytes that begin beyond ASCII; `None` if there are too few to tell.
fn narrow_encoding(bytes: &[u8], has_ended: bool) -> Option<&'static Encoding> {
    let beyond_ascii = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count();
    match str::from_utf8(bytes) {
        Ok("") => None,
        Ok(_) => Some(UTF_8),
        Err(error) if error.valid_up_to() == 0 && error.error_len().is_none() && !has_ended => None,
        // A character cut in two, or one damaged after many good ones, does not make the text GBK.
        Err(error) if error.error_len().is_none() && !has_ended => Some(UTF_8),
        Err(error) if beyond_ascii(&bytes[..error.valid_up_to()]) >= 24 => Some(UTF_8),
        Err(_) => Some(GB18030),
    }
}

impl<R: Read> BufRead for TextReader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed >= self.text.len() {
            let mut text = std::mem::take(&mut self.text);
            text.clear();
            self.append_to(&mut text)?;
            (self.text, self.consumed) = (text, 0);
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, bytes: usize) {
        self.consumed += bytes;
    }
}

impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.fill_buf()?.read(buffer)?;
        self.consume(read);
        Ok(read)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "1: 第1次移动：A->C\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = [
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &*little].concat(),
            [b"\xfe\xff", &*big].concat(),
        ];
        for bytes in marked.into_iter().chain([text.into(), GB18030.encode(text).0.into(), little, big]) {
            assert_eq!(io::read_to_string(TextReader::new(&*bytes)).unwrap(), text);
            assert_eq!(io::read_to_string(TextReader::new(Trickle(&bytes))).unwrap(), text);
        }
    }

    #[test]
    fn gbk_may_begin_after_much_ascii() {
        let text = "A->C\n".repeat(50_000) + "共7步";
        assert_eq!(io::read_to_string(TextReader::new(&*GB18030.encode(&text).0)).unwrap(), text);
    }
}
