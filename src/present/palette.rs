//! The colours of the disks: the palette of Okabe and Ito, which colour-blind readers can tell apart.

pub struct Colour {
    pub hex: &'static str,
    /// The nearest of a terminal's 256 colours.
    pub ansi: u8,
    /// Whether a number on it must be white.
    pub is_dark: bool,
}

const COLOURS: [Colour; 7] = [
    Colour { hex: "#f0e442", ansi: 221, is_dark: false },
    Colour { hex: "#56b4e9", ansi: 74, is_dark: false },
    Colour { hex: "#e69f00", ansi: 208, is_dark: false },
    Colour { hex: "#009e73", ansi: 36, is_dark: false },
    Colour { hex: "#cc79a7", ansi: 175, is_dark: false },
    Colour { hex: "#0072b2", ansi: 25, is_dark: true },
    Colour { hex: "#d55e00", ansi: 166, is_dark: false },
];

impl Colour {
    pub fn of(disk: u32) -> &'static Self {
        &COLOURS[(disk as usize - 1) % COLOURS.len()]
    }

    /// The terminal colour of a number on it.
    pub fn ansi_ink(&self) -> u8 {
        if self.is_dark { 231 } else { 16 }
    }
}
