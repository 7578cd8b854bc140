//! The outlines of letters. Digits, Latin, Greek and Cyrillic are built in; for others a font must be found.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// The bytes of a font file, and which of its faces is meant.
pub struct FontFile(pub Cow<'static, [u8]>, pub u32);

pub struct Typeface<'a> {
    files: Vec<FontFile>,
    find: Box<dyn FnMut(char) -> Option<FontFile> + 'a>,
    glyphs: FxHashMap<char, Glyph>,
}

/// At size 1, with y downwards from the baseline.
pub(super) struct Glyph {
    /// `None` for a space.
    pub(super) outline: Option<Path>,
    pub(super) advance: f32,
}

impl FontFile {
    /// Whether the face in these bytes can draw the letter.
    pub fn has(bytes: &[u8], index: u32, letter: char) -> bool {
        Glyph::read(bytes, index, letter).is_some()
    }
}

impl<'a> Typeface<'a> {
    /// `find` is asked for a font with each letter that those found so far lack.
    pub fn new(find: impl FnMut(char) -> Option<FontFile> + 'a) -> Self {
        let built_in = FontFile(dejavu::sans::bold().into(), 0);
        Self { files: vec![built_in], find: Box::new(find), glyphs: FxHashMap::default() }
    }

    /// The error is the first letter that no font has.
    pub(super) fn glyphs(&mut self, words: &str) -> Result<Vec<&Glyph>, char> {
        for letter in words.chars() {
            if !self.glyphs.contains_key(&letter) {
                let glyph = self.load(letter).ok_or(letter)?;
                self.glyphs.insert(letter, glyph);
            }
        }
        Ok(words.chars().map(|letter| &self.glyphs[&letter]).collect())
    }

    fn load(&mut self, letter: char) -> Option<Glyph> {
        let read = |FontFile(bytes, index): &FontFile| Glyph::read(bytes, *index, letter);
        self.files.iter().find_map(read).or_else(|| {
            self.files.push((self.find)(letter)?);
            read(self.files.last()?)
        })
    }
}

impl Glyph {
    fn read(bytes: &[u8], index: u32, letter: char) -> Option<Self> {
        let face = Face::parse(bytes, index).ok()?;
        let (glyph, unit) = (face.glyph_index(letter)?, 1.0 / f32::from(face.units_per_em()));
        let mut tracer = Tracer(PathBuilder::new());
        face.outline_glyph(glyph, &mut tracer);
        let outline = tracer.0.finish().and_then(|path| path.transform(Transform::from_scale(unit, -unit)));
        let advance = f32::from(face.glyph_hor_advance(glyph)?) * unit;
        // A font of bitmaps has the letter but no outline.
        (outline.is_some() || letter.is_whitespace()).then_some(Self { outline, advance })
    }
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
