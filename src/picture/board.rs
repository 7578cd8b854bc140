//! The board as shapes: where things are, and what they look like.

use itertools::Itertools;

use super::palette;
use super::shapes::{BLACK, Colour, Group, Pen, Point, Shape, WHITE};
use crate::notation::Names;
use crate::puzzle::{Move, Peg, Position};

/// The room at each side, and above the pegs for a disk in the air or an arrow.
const MARGIN: f32 = 10.0;
const LEAST_HEADROOM: f32 = 40.0;

/// The room below the floor for the names of the pegs, and below those for the caption.
const NAMES_HEIGHT: f32 = 42.0;
const CAPTION_HEIGHT: f32 = 34.0;

const ROD_WIDTH: f32 = 8.0;

const NAME_SIZE: f32 = 19.0;
const NAME_SIZE_ON_SLIDES: f32 = 30.0;

/// The colours of all but the disks.
#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub(super) wood: Colour,
    pub(super) ink: Colour,
    pub(super) mark: Colour,
}

impl Theme {
    /// For a picture with no background, which may lie on white or on black.
    pub(super) const ANYWHERE: Self = Self { wood: "#a3a9b1", ink: "#7d8590", mark: "#e5484d" };
    pub(super) const ON_PAPER: Self = Self { wood: "#c3c8cf", ink: "#2b3138", mark: "#d1242f" };
}

/// The measures of a board.
pub(super) struct Board {
    pub(super) size: Point,
    theme: Theme,
    /// The number of the largest disk.
    largest: u32,
    /// From one peg to the next.
    spacing: f32,
    disk_height: f32,
    name_size: f32,
    /// Of the number on a disk, as a share of its height.
    number_size: f32,
    rod_top: f32,
    floor: f32,
}

impl Board {
    pub(super) fn new(position: &Position, theme: Theme) -> Self {
        let (disks, pegs) = (position.disks().max(1), position.pegs() as u32);
        let largest = position.largest().max(1);
        let spacing = (600 / pegs).clamp(120, 200).max(largest * 6 + 40) as f32;
        let disk_height = ((230 / disks).clamp(10, 30) / 2 * 2) as f32;
        let rod_top = LEAST_HEADROOM.max(disk_height + 12.0);
        let floor = rod_top + (disks + 1) as f32 * disk_height;
        let size = (pegs as f32 * spacing + 2.0 * MARGIN, floor + NAMES_HEIGHT + CAPTION_HEIGHT);
        Self { size, theme, largest, spacing, disk_height, name_size: NAME_SIZE, number_size: 0.58, rod_top, floor }
    }

    /// With larger letters, and no room for a caption.
    pub(super) fn for_slide(position: &Position) -> Self {
        let board = Self::new(position, Theme::ON_PAPER);
        let size = (board.size.0, board.size.1 - CAPTION_HEIGHT);
        Self { size, name_size: NAME_SIZE_ON_SLIDES, number_size: 0.85, ..board }
    }

    fn peg_x(&self, peg: Peg) -> f32 {
        MARGIN + (peg.index() as f32 + 0.5) * self.spacing
    }

    /// The middle of a disk that lies on `height` others.
    fn place(&self, peg: Peg, height: usize) -> Point {
        (self.peg_x(peg), self.floor - (height as f32 + 0.5) * self.disk_height)
    }

    /// Where the middle of a disk rises from, crosses between and lands, in a move that led to this position.
    pub(super) fn flight(&self, made: Move, after: &Position) -> [Point; 4] {
        let height = |peg: Peg| after.places().iter().filter(|&&place| place == peg).count();
        let (source, target) = (self.place(made.from, height(made.from)), self.place(made.to, height(made.to) - 1));
        let lane = self.rod_top - self.disk_height / 2.0 - 6.0;
        [source, (source.0, lane), (target.0, lane), target]
    }

    /// The base, the pegs and their names.
    pub(super) fn furniture(&self, names: &Names) -> Group {
        let wood = |middle, size| Shape::Slab {
            middle,
            size,
            radius: ROD_WIDTH / 2.0,
            fill: Some(self.theme.wood),
            edge: None,
        };
        let base = wood((self.size.0 / 2.0, self.floor + ROD_WIDTH / 2.0), (self.size.0 - 2.0 * MARGIN, ROD_WIDTH));
        let rod_bottom = self.floor + ROD_WIDTH;
        let peg = |(peg, name): (Peg, &str)| {
            let x = self.peg_x(peg);
            [
                wood((x, self.rod_top.midpoint(rod_bottom)), (ROD_WIDTH, rod_bottom - self.rod_top)),
                self.fitted_text(name.to_owned(), (x, self.floor + 26.0), self.spacing, self.name_size),
            ]
        };
        let pegs = Peg::all(names.iter().len()).zip(names.iter()).flat_map(peg);
        Group { origin: (0.0, 0.0), shapes: [base].into_iter().chain(pegs).collect() }
    }

    /// A group for each disk, around its middle. The largest comes first, so that a disk in the air hides no smaller one.
    pub(super) fn disks(&self, position: &Position) -> Vec<Group> {
        let mut heights = vec![0; position.pegs()];
        let lay = |(index, &peg): (usize, &Peg)| {
            let disk = position.number(index);
            let origin = self.place(peg, heights[peg.index()]);
            heights[peg.index()] += 1;
            let colour = palette::Colour::of(disk);
            let number = Shape::Text {
                middle: (0.0, 0.0),
                size: (self.disk_height * self.number_size).max(8.0),
                colour: if colour.is_dark { WHITE } else { BLACK },
                words: disk.to_string(),
            };
            let edge = Pen { colour: "#6e747c", width: 0.6, is_dashed: false };
            Group { origin, shapes: vec![self.disk_shape(disk, (0.0, 0.0), Some(colour.hex), edge), number] }
        };
        position.places().iter().enumerate().rev().map(lay).collect_vec()
    }

    fn disk_shape(&self, disk: u32, middle: Point, fill: Option<Colour>, edge: Pen) -> Shape {
        let (narrowest, widest) = (if self.largest <= 5 { self.spacing / 3.0 } else { 38.0 }, self.spacing - 16.0);
        let width = narrowest + (widest - narrowest) * (disk - 1) as f32 / (self.largest.max(3) - 1) as f32;
        let height = self.disk_height - 1.5;
        Shape::Slab { middle, size: (width, height), radius: height / 2.0, fill, edge: Some(edge) }
    }

    /// The move that led to this position: an outline where its disk was, an arrow, and a ring where it is.
    pub(super) fn mark(&self, made: Move, after: &Position) -> Group {
        let [source, .., target] = self.flight(made, after);
        let pen = self.marker();
        let shapes = vec![
            self.disk_shape(made.disk, source, None, Pen { width: 1.5, is_dashed: true, ..pen }),
            self.arrow(made.from, made.to),
            self.disk_shape(made.disk, target, None, Pen { width: (self.disk_height / 10.0).min(2.5), ..pen }),
        ];
        Group { origin: (0.0, 0.0), shapes }
    }

    /// An arrow over the pegs.
    pub(super) fn arrow(&self, from: Peg, to: Peg) -> Shape {
        let (source, target, above) = (self.peg_x(from), self.peg_x(to), self.rod_top - 6.0);
        Shape::Arrow {
            points: [(source, above), (source.midpoint(target), 12.0 - above), (target, above)],
            pen: self.marker(),
        }
    }

    fn marker(&self) -> Pen {
        Pen { colour: self.theme.mark, width: 2.5, is_dashed: false }
    }

    /// A line under the board, in letters of at most this size.
    pub(super) fn caption(&self, words: String, size: f32) -> Group {
        let middle = (self.size.0 / 2.0, self.size.1 - CAPTION_HEIGHT / 2.0 - 2.0);
        Group { origin: (0.0, 0.0), shapes: vec![self.fitted_text(words, middle, self.size.0, size)] }
    }

    pub(super) fn fitted_text(&self, words: String, middle: Point, room: f32, size: f32) -> Shape {
        Shape::fitted_text(words, middle, room, size, self.theme.ink)
    }
}
