//! How much memory a search may take, as it is stated or when nobody says.

use std::sync::OnceLock;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::count::Count;

const FALLBACK: u64 = 1 << 30;

/// Room to build the largest table of distances. Only one is built at a time, however many threads there are.
const TABLE_BYTES: u64 = 256 << 20;

/// Half of what is available: to the machine, to a container or a cluster's job, and under `ulimit -v`.
pub fn safe_share() -> u64 {
    static SHARE: OnceLock<u64> = OnceLock::new();
    *SHARE
        .get_or_init(|| [available(), address_space()].into_iter().flatten().min().map_or(FALLBACK, |bytes| bytes / 2))
}

/// What is left for each of so many threads that grade, since each may be in a search of its own.
pub fn share_of_a_thread(memory: u64, threads: usize) -> u64 {
    (memory / threads as u64).max(memory.min(TABLE_BYTES))
}

fn available() -> Option<u64> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, ProcessRefreshKind::nothing());
    // A control group's own figure of free memory counts the file cache as used.
    let in_group = system.process(pid).and_then(|process| process.cgroup_limits());
    let in_group = in_group.map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    Some(system.available_memory().min(in_group)).filter(|&bytes| bytes > 0)
}

#[cfg(unix)]
fn address_space() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min()
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}

/// Bytes, as any number with a unit that counts in 1024s however it is spelled: `2^30`, `512M`, `1.5 GB`, `2^10M`.
pub fn read_size(text: &str) -> Option<u64> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
    let unit = parse_size::Config::new().with_binary().parse_size(format!("1{unit}")).ok()?;
    let bytes = match number.parse::<Count>() {
        Ok(whole) => whole.to_u64().unwrap_or(u64::MAX).saturating_mul(unit),
        Err(_) => number.trim().parse::<f64>().map_or(0, |fraction| (fraction * unit as f64) as u64),
    };
    (bytes > 0).then_some(bytes)
}

#[cfg(test)]
mod tests {
    #[test]
    fn sizes_count_in_1024s() {
        let sizes = [("512M", 512 << 20), ("1.5 GB", 3 << 29), ("4GiB", 4 << 30), (" 2gi ", 2 << 30), ("1k", 1024)];
        let numbers = [("2^30", 1 << 30), ("1e3", 1000), (".5k", 512), ("7b", 7), ("25e-2k", 256), ("+1k", 1024)];
        let both = [("2^10M", 1 << 30), ("2^3-1 KiB", 7 << 10), ("1_024k", 1 << 20), ("1e3k", 1000 << 10)];
        for (text, bytes) in sizes.into_iter().chain(numbers).chain(both) {
            assert_eq!(super::read_size(text), Some(bytes), "{text}");
        }
        for text in ["", "0", "-1G", "G", "4 gallons", "nan"] {
            assert!(super::read_size(text).is_none(), "{text}");
        }
    }
}
