//! Numbers for people, who cannot read thirty thousand digits.

use super::{Lang, catalogue};
use crate::count::Count;

/// Longer numbers are rounded.
const MOST_DIGITS: f64 = 40.0;

/// The digits, or for a huge number its first three and its power of ten: `~9.99e30102`.
pub fn figure(count: &Count) -> String {
    let log = count.log10();
    if log < MOST_DIGITS { count.to_string() } else { format!("~{}", scientific(log)) }
}

fn scientific(log: f64) -> String {
    format!("{:.2}e{}", (10f64.powf(log.fract()) * 100.0).floor() / 100.0, log.trunc())
}

/// A number from its logarithm, to three significant digits.
fn rounded(log: f64) -> String {
    let unit = 10f64.powf(log.floor() - 2.0);
    let text = format!("{:.2}", (10f64.powf(log) / unit).round() * unit);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A size such as `80 EiB`.
pub fn bytes(size: &Count) -> String {
    let (log, step) = (size.log10(), 1024f64.log10());
    let power = (log / step + 1e-9).floor();
    match ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"].get((power as usize).wrapping_sub(1)) {
        Some(unit) => format!("{} {unit}", rounded(log - power * step)),
        None if power < 1.0 => format!("{size} B"),
        None => format!("{} B", scientific(log)),
    }
}

impl Lang {
    /// A number of seconds in the unit that suits it: `585 billion years`.
    pub fn duration(self, seconds: &Count) -> String {
        const YEAR: f64 = 365.25 * 86_400.0;
        let units: &[(f64, &str)] = match self {
            Self::En => &[
                (1.0, "seconds"),
                (60.0, "minutes"),
                (3600.0, "hours"),
                (86_400.0, "days"),
                (YEAR, "years"),
                (YEAR * 1e6, "million years"),
                (YEAR * 1e9, "billion years"),
                (YEAR * 1e12, "trillion years"),
            ],
            Self::Zh => &[
                (1.0, "秒"),
                (60.0, "分钟"),
                (3600.0, "小时"),
                (86_400.0, "天"),
                (YEAR, "年"),
                (YEAR * 1e4, "万年"),
                (YEAR * 1e8, "亿年"),
                (YEAR * 1e12, "万亿年"),
            ],
        };
        let log = seconds.log10();
        match units.iter().rfind(|(size, _)| log > size.log10() + 0.05) {
            Some(_) if log > YEAR.log10() + 15.0 => format!("{} {}", scientific(log - YEAR.log10()), units[4].1),
            Some((size, unit)) => format!("{} {unit}", rounded(log - size.log10())),
            None => self.one_second(),
        }
    }

    /// `1 move`, `7 moves`.
    pub fn moves(self, count: &Count) -> String {
        if *count == Count::ONE { self.one_move() } else { self.many_moves(figure(count)) }
    }

    /// `1 disk`, `7 disks`.
    pub fn disks(self, count: u64) -> String {
        if count == 1 { self.one_disk() } else { self.many_disks(count) }
    }
}

catalogue! {
    one_second() = "a second", "1 秒";
    one_move() = "1 move", "1 步";
    many_moves(count) = "{count} moves", "{count} 步";
    one_disk() = "1 disk", "1 个盘";
    many_disks(count) = "{count} disks", "{count} 个盘";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legend_takes_585_billion_years() {
        assert_eq!(Lang::En.duration(&u64::MAX.into()), "585 billion years");
        assert_eq!(Lang::Zh.duration(&u64::MAX.into()), "5850 亿年");
        assert_eq!(Lang::En.duration(&1023.into()), "17.1 minutes");
    }

    #[test]
    fn sizes_have_three_digits() {
        assert_eq!(
            [0, 1023, 1024, 5 << 20, 1_500_000_000].map(|size| bytes(&size.into())),
            ["0 B", "1023 B", "1 KiB", "5 MiB", "1.4 GiB"]
        );
    }
}
