//! A looping GIF. Each frame holds only the area in which something has changed.

use std::borrow::Cow;
use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::paint::{Area, paint};
use super::{Typeface, scale_within};
use crate::picture::Scene;
use crate::picture::board::{Board, Theme};
use crate::picture::shapes::{Drawing, Point};
use crate::picture::stills::{self, CAPTION_SIZE};
use crate::picture::timing::{LEAD, PHASES, REST, seconds_per_move};
use crate::puzzle::Position;
use crate::words::Refusal;

/// Up to so many moves, a disk is seen in the air in so many frames, at this scale. Longer films would be too large.
const QUALITIES: [(usize, usize, f32); 3] = [(31, 11, 2.0), (255, 3, 1.5), (usize::MAX, 0, 1.0)];

/// A larger board is drawn at a smaller scale.
const MOST_PIXELS: f32 = 2e6;

/// The colour that leaves a pixel as it was. The palette has room for as many others.
const UNCHANGED: u8 = u8::MAX;

/// An animation of the scene's moves, or a still if it has none.
pub fn gif(scene: &Scene, typeface: &mut Typeface) -> Result<Vec<u8>, Refusal> {
    let board = Board::new(&scene.position, Theme::ON_PAPER);
    let (_, in_the_air, scale) =
        QUALITIES.into_iter().find(|&(most, ..)| scene.moves.len() <= most).unwrap_or_default();
    let drawing = |shown: usize, position: &Position| {
        let groups = [board.furniture(scene.names), board.caption(scene.caption(shown), CAPTION_SIZE)];
        Drawing { size: board.size, groups: groups.into_iter().chain(board.disks(position)).collect() }
    };
    let first =
        if scene.moves.is_empty() { stills::still(scene, Theme::ON_PAPER) } else { drawing(0, &scene.position) };
    let mut film = Film::new(scene, scale_within(&first, scale, MOST_PIXELS), first, typeface)?;

    let landed = PHASES[3];
    for (shown, (&made, after)) in (1..).zip(scene.moves.iter().zip(scene.positions().skip(1))) {
        let (mut drawing, path) = (drawing(shown, &after), board.flight(made, &after));
        let landed_on_top = after.places().iter().position(|&peg| peg == made.to).unwrap_or(0);
        let flying = drawing.groups.len() - 1 - landed_on_top;
        let interval = landed / (in_the_air + 1) as f64;
        for frame in 1..=in_the_air {
            drawing.groups[flying].origin = along(path, frame as f64 * interval);
            film.add(drawing.clone(), interval)?;
        }
        drawing.groups[flying].origin = path[3];
        film.add(drawing, 1.0 - landed + interval + if shown == scene.moves.len() { REST } else { 0.0 })?;
    }
    Ok(film.encoder.into_inner().map_err(|error| error.to_string())?)
}

/// Where a disk is at this time of its move.
fn along(path: [Point; 4], time: f64) -> Point {
    let leg = PHASES[1..3].iter().filter(|&&phase| phase <= time).count();
    let share = ((time - PHASES[leg]) / (PHASES[leg + 1] - PHASES[leg])) as f32;
    let (from, to) = (path[leg], path[leg + 1]);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

struct Film<'a, 'b> {
    scene: &'a Scene<'a>,
    typeface: &'a mut Typeface<'b>,
    encoder: gif::Encoder<Vec<u8>>,
    palette: Palette,
    scale: f32,
    /// The last frame, and the colour of each of its pixels.
    shown: Drawing,
    screen: Vec<u8>,
}

impl<'a, 'b> Film<'a, 'b> {
    fn new(scene: &'a Scene, scale: f32, first: Drawing, typeface: &'a mut Typeface<'b>) -> Result<Self, Refusal> {
        let whole = Area::whole(&first, scale);
        let pixels = paint(&first, scale, whole, typeface).map_err(|letter| scene.say.no_font(letter))?;
        let palette = Palette::of(&pixels);
        let start = || {
            let (width, height) = (whole.right as u16, whole.bottom as u16);
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.colours.as_flattened())?;
            encoder.set_repeat(gif::Repeat::Infinite).map(|()| encoder)
        };
        let encoder = start().map_err(|error| error.to_string())?;
        let screen = vec![UNCHANGED; pixels.pixels().len()];
        let mut film = Self { scene, typeface, encoder, palette, scale, shown: first, screen };
        film.write(&pixels, whole, LEAD)?;
        Ok(film)
    }

    /// Shows a drawing with the same groups as the last, for this share of a move's time.
    fn add(&mut self, drawing: Drawing, time: f64) -> Result<(), Refusal> {
        let (scale, whole) = (self.scale, Area::whole(&drawing, self.scale));
        let changed = self.shown.groups.iter().zip(&drawing.groups).filter(|(old, new)| old != new);
        let groups = changed.flat_map(|(old, new)| [old, new]);
        let areas = groups.flat_map(|group| group.shapes.iter().map(move |shape| Area::of(shape, group, scale)));
        let area = areas.reduce(Area::joined).and_then(|area| area.within(whole)).unwrap_or(whole);
        let pixels = paint(&drawing, scale, area, self.typeface).map_err(|letter| self.scene.say.no_font(letter))?;
        self.shown = drawing;
        self.write(&pixels, area, time)
    }

    fn write(&mut self, pixels: &Pixmap, area: Area, time: f64) -> Result<(), Refusal> {
        let screen_width = Area::whole(&self.shown, self.scale).right as usize;
        let rows = pixels.data().as_chunks::<4>().0.chunks(pixels.width() as usize);
        let mut indices = Vec::with_capacity(pixels.pixels().len());
        for (row, on_screen) in rows.zip(self.screen.chunks_mut(screen_width).skip(area.top as usize)) {
            for (&[red, green, blue, _], old) in row.iter().zip(&mut on_screen[area.left as usize..]) {
                let new = self.palette.nearest([red, green, blue]);
                indices.push(if std::mem::replace(old, new) == new { UNCHANGED } else { new });
            }
        }
        let frame = gif::Frame {
            delay: (100.0 * time * seconds_per_move(self.scene)).round() as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: pixels.width() as u16,
            height: pixels.height() as u16,
            buffer: Cow::Owned(indices),
            ..gif::Frame::default()
        };
        Ok(self.encoder.write_frame(&frame).map_err(|error| error.to_string())?)
    }
}

/// The commonest colours of the first frame. It shows every disk, so only the shades at edges are ever missing.
struct Palette {
    colours: Vec<[u8; 3]>,
    known: FxHashMap<[u8; 3], u8>,
    /// Most pixels are like the one before.
    last: ([u8; 3], u8),
}

impl Palette {
    fn of(pixels: &Pixmap) -> Self {
        let mut counts = FxHashMap::<[u8; 3], usize>::default();
        for (run, &[red, green, blue, _]) in pixels.data().as_chunks::<4>().0.iter().dedup_with_count() {
            *counts.entry([red, green, blue]).or_default() += run;
        }
        let commonest = counts.into_iter().sorted_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut colours = commonest.map(|(colour, _)| colour).take(UNCHANGED.into()).collect_vec();
        colours.resize(usize::from(UNCHANGED) + 1, colours[0]);
        Self { last: (colours[0], 0), colours, known: FxHashMap::default() }
    }

    fn nearest(&mut self, colour: [u8; 3]) -> u8 {
        if colour != self.last.0 {
            let distance = |other: &[u8; 3]| -> u32 {
                colour.iter().zip(other).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            let find = || self.colours.iter().map(distance).position_min().unwrap_or(0) as u8;
            self.last = (colour, *self.known.entry(colour).or_insert_with(find));
        }
        self.last.1
    }
}
