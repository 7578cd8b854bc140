//! Step numbers of any size, as digits that are cheap to advance and to patch into rendered text.

use dashu_int::UBig;

/// Only the last eight digits are ever patched.
const LOW_DIGITS: usize = 8;
const LOW_LIMIT: u32 = 100_000_000;

/// `0000` to `9999`.
static QUADS: [[u8; 4]; 10_000] = {
    let mut quads = [[0; 4]; 10_000];
    let mut n = 0;
    while n < quads.len() {
        quads[n] =
            [b'0' + (n / 1000) as u8, b'0' + (n / 100 % 10) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8];
        n += 1;
    }
    quads
};

/// A step number. An *era* is a run of steps of one width that differ only in their last eight digits.
#[derive(Clone)]
pub(super) struct Step {
    /// The digits before the last eight.
    high: Vec<u8>,
    low: u32,
}

impl Step {
    pub(super) fn new(step: &UBig) -> Self {
        let high = step / LOW_LIMIT;
        Self { high: if high.is_zero() { Vec::new() } else { high.to_string().into() }, low: step % LOW_LIMIT }
    }

    /// How many digits may be patched.
    pub(super) fn low_width(&self) -> usize {
        if self.high.is_empty() { self.low.max(1).ilog10() as usize + 1 } else { LOW_DIGITS }
    }

    pub(super) fn width(&self) -> usize {
        self.high.len() + self.low_width()
    }

    /// The steps from this one to the end of its era.
    pub(super) fn left_in_era(&self) -> u64 {
        u64::from(10u32.pow(self.low_width() as u32) - self.low)
    }

    /// Goes forward by at most [`left_in_era`](Self::left_in_era).
    #[inline]
    pub(super) fn advance(&mut self, steps: u64) {
        self.low += steps as u32;
        if self.low == LOW_LIMIT {
            self.low = 0;
            let nines = self.high.iter().rev().take_while(|&&digit| digit == b'9').count();
            let first_nine = self.high.len() - nines;
            self.high[first_nine..].fill(b'0');
            match first_nine.checked_sub(1) {
                Some(last) => self.high[last] += 1,
                None => self.high.insert(0, b'1'),
            }
        }
    }

    #[inline]
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let digits = [QUADS[self.low as usize / 10_000], QUADS[self.low as usize % 10_000]];
        out.extend_from_slice(&self.high);
        out.extend_from_slice(&digits.as_flattened()[LOW_DIGITS - self.low_width()..]);
    }

    /// Whether [`patch`](Self::patch) can write this step.
    pub(super) fn is_patchable(&self) -> bool {
        self.low_width() >= 4
    }

    /// Overwrites step numbers of this era, whose low digits begin at `places`, with this step and those after it.
    pub(super) fn patch(&self, text: &mut [u8], mut places: &[u32]) {
        let (width, mut step) = (self.low_width(), self.low as usize);
        while !places.is_empty() {
            // In a run of up to ten thousand, only the last four digits change.
            let (upper, lowers) = (step / 10_000, &QUADS[step % 10_000..]);
            let (run, later) = places.split_at(lowers.len().min(places.len()));
            if width == LOW_DIGITS {
                let upper = u64::from(u32::from_le_bytes(QUADS[upper]));
                for (&at, &lower) in run.iter().zip(lowers) {
                    let digits = upper | u64::from(u32::from_le_bytes(lower)) << 32;
                    text[at as usize..at as usize + LOW_DIGITS].copy_from_slice(&digits.to_le_bytes());
                }
            } else {
                // The first store may run into the last four digits, which the second then sets.
                let leading = QUADS[upper * 10usize.pow((LOW_DIGITS - width) as u32)];
                for (&at, lower) in run.iter().zip(lowers) {
                    let digits = &mut text[at as usize..at as usize + width];
                    digits[..4].copy_from_slice(&leading);
                    digits[width - 4..].copy_from_slice(lower);
                }
            }
            (places, step) = (later, step + run.len());
        }
    }
}
