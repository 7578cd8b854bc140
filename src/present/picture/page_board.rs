//! The board in SVG: where things are, and what they look like.

use html_escape::encode_double_quoted_attribute as escape;
use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::present::palette::Colour;
use crate::{Names, Peg, Position};

/// A grey that can be seen on white and on black.
pub(super) const NEUTRAL: &str = "#7d8590";

/// The measures of a board, in the units of its SVG. The page's script places disks by them too.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Geometry {
    pub(super) width: u32,
    /// Down to the names of the pegs.
    pub(super) height: u32,
    /// The middle of each peg.
    peg_x: Vec<u32>,
    floor: u32,
    disk_height: u32,
    /// Where the middle of a disk is as it travels.
    pub(super) lift: u32,
    #[serde(skip)]
    spacing: u32,
}

impl Geometry {
    pub(super) fn new(position: &Position) -> Self {
        let (disks, pegs) = (position.disks().max(1), position.pegs() as u32);
        let spacing = (600 / pegs).clamp(120, 200).max(disks * 6 + 40);
        let disk_height = (230 / disks).clamp(10, 30) / 2 * 2;
        let floor = (disks + 2) * disk_height + 16;
        let peg_x = (0..pegs).map(|peg| 10 + peg * spacing + spacing / 2).collect();
        Self {
            width: pegs * spacing + 20,
            height: floor + 42,
            peg_x,
            floor,
            disk_height,
            lift: disk_height / 2 + 4,
            spacing,
        }
    }

    /// The middle of a disk that lies on `height` others.
    pub(super) fn place(&self, peg: Peg, height: usize) -> (u32, u32) {
        (self.peg_x[peg.index()], self.floor - height as u32 * self.disk_height - self.disk_height / 2)
    }

    /// The base, the pegs and their names, and the disks. Disk `n` has the id `d<n>`.
    pub(super) fn draw(&self, position: &Position, names: &Names) -> String {
        let Self { width, floor, .. } = self;
        let top = self.disk_height + 12;
        let base = format!(r#"<rect x="10" y="{floor}" width="{}" height="8" rx="4"/>"#, width - 20);
        let rods = self
            .peg_x
            .iter()
            .map(|x| format!(r#"<rect x="{}" y="{top}" width="8" height="{}" rx="4"/>"#, x - 4, floor + 6 - top));
        let label = |(x, name): (&u32, &str)| {
            let size = (self.spacing as usize * 3 / 2 / name.width().max(1)).clamp(6, 19);
            format!(r#"<text x="{x}" y="{}" font-size="{size}">{}</text>"#, floor + 32, escape(name))
        };
        let labels = self.peg_x.iter().zip(names.iter()).map(label).join("");
        let stacks = Peg::all(position.pegs()).zip(position.stacks());
        let placed = stacks
            .flat_map(|(peg, stack)| stack.into_iter().enumerate().map(move |(height, disk)| (disk, peg, height)));
        let disks = placed
            .sorted()
            .rev()
            .map(|(disk, peg, height)| self.draw_disk(disk, position.disks(), self.place(peg, height)));
        format!(
            "<g fill=\"{NEUTRAL}\" opacity=\".5\">{base}{}</g>\n<g fill=\"{NEUTRAL}\" font-weight=\"600\" class=\"names\">{labels}</g>\n{}",
            rods.format(""),
            disks.format("\n"),
        )
    }

    fn draw_disk(&self, disk: u32, disks: u32, (x, y): (u32, u32)) -> String {
        let (narrowest, widest) = (if disks <= 5 { self.spacing / 3 } else { 38 }, self.spacing - 16);
        let width = f64::from(narrowest) + f64::from((widest - narrowest) * (disk - 1)) / f64::from(disks.max(3) - 1);
        let height = f64::from(self.disk_height) - 1.5;
        let colour = Colour::of(disk);
        let ink = if colour.is_dark { "#fff" } else { "#000" };
        format!(
            r##"<g id="d{disk}" class="disk" transform="translate({x} {y})"><rect x="{:.1}" y="{:.1}" width="{width:.1}" height="{height}" rx="{:.1}" fill="{}" stroke="#000" stroke-opacity=".25"/><text dy=".35em" font-size="{:.1}" font-weight="600" fill="{ink}">{disk}</text></g>"##,
            -width / 2.0,
            -height / 2.0,
            height / 2.0,
            colour.hex,
            (height * 0.62).max(8.0),
        )
    }
}
