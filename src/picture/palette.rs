//! The colours of the disks. The first seven are the palette of Okabe and Ito, which colour-blind readers can tell
//! apart. The rest go round the colour wheel, each lap in another shade.

use std::sync::LazyLock;

/// As many as a picture holds. Only a terminal shows more disks, and starts again.
const DISTINCT: usize = 128;

/// The degrees between neighbours. It is coprime to 360, so no hue comes twice.
const HUE_STEP: usize = 31;

/// The lightness of each lap, in turn.
const SHADES: [f64; 3] = [0.68, 0.42, 0.8];

/// The levels of red, green and blue in a terminal's cube of colours, which begins at 16.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub struct Colour {
    pub hex: &'static str,
    /// The nearest of a terminal's 256 colours that no smaller disk has.
    pub ansi: u8,
    /// Whether a number on it must be white.
    pub is_dark: bool,
}

const OKABE_ITO: [Colour; 7] = [
    Colour { hex: "#f0e442", ansi: 221, is_dark: false },
    Colour { hex: "#56b4e9", ansi: 74, is_dark: false },
    Colour { hex: "#e69f00", ansi: 208, is_dark: false },
    Colour { hex: "#009e73", ansi: 36, is_dark: false },
    Colour { hex: "#cc79a7", ansi: 175, is_dark: false },
    Colour { hex: "#0072b2", ansi: 25, is_dark: true },
    Colour { hex: "#d55e00", ansi: 166, is_dark: false },
];

static COLOURS: LazyLock<Vec<Colour>> = LazyLock::new(|| {
    let mut colours = Vec::from(OKABE_ITO);
    for index in 0..DISTINCT - OKABE_ITO.len() {
        let turned = index * HUE_STEP;
        let rgb = from_hue(((262 + turned) % 360) as f64, SHADES[turned / 360 % SHADES.len()]);
        let is_free = |ansi: &u8| colours.iter().all(|taken| taken.ansi != *ansi);
        let ansi = (17..231).filter(is_free).min_by_key(|&ansi| distance_in_cube(rgb, ansi)).unwrap_or_default();
        let [red, green, blue] = rgb;
        colours.push(Colour { hex: format!("#{red:02x}{green:02x}{blue:02x}").leak(), ansi, is_dark: is_dark(rgb) });
    }
    colours
});

impl Colour {
    pub fn of(disk: u32) -> &'static Self {
        &COLOURS[(disk as usize - 1) % DISTINCT]
    }

    /// The terminal colour of a number on it.
    pub fn ansi_ink(&self) -> u8 {
        if self.is_dark { 231 } else { 16 }
    }
}

/// HSL to RGB, at a fixed saturation.
fn from_hue(degrees: f64, lightness: f64) -> [u8; 3] {
    let reach = 0.62 * lightness.min(1.0 - lightness);
    [0.0, 8.0, 4.0].map(|offset: f64| {
        let sector = (offset + degrees / 30.0) % 12.0;
        (255.0 * (lightness - reach * (sector - 3.0).min(9.0 - sector).clamp(-1.0, 1.0))).round() as u8
    })
}

/// Whether white has more contrast with it than black, by the luminance that WCAG defines.
fn is_dark(rgb: [u8; 3]) -> bool {
    let [red, green, blue] = rgb.map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.179
}

fn distance_in_cube(rgb: [u8; 3], ansi: u8) -> u32 {
    let index = usize::from(ansi - 16);
    let levels = [index / 36, index / 6 % 6, index % 6].map(|level| CUBE[level]);
    rgb.iter().zip(levels).map(|(&wanted, level)| u32::from(wanted.abs_diff(level)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_two_disks_of_a_picture_share_a_colour() {
        assert!((1..=128).map(|disk| Colour::of(disk).hex).all_unique());
        assert!((1..=128).map(|disk| Colour::of(disk).ansi).all_unique());
    }
}
