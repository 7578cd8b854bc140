//! How texts differ. `similar`'s own shorthands link all its algorithms, which is half a megabyte of the page.

use itertools::Itertools;
use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, diff_ratio};

pub(crate) fn differences(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut hook = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut hook, old, 0..old.len(), new, 0..new.len());
    hook.into_inner().into_inner().into_ops()
}

/// The names that have at least this share of their letters in common with `name`, the likest first.
pub(crate) fn alike<'a>(name: &str, names: &[&'a str], least_share: f32) -> impl Iterator<Item = &'a str> {
    let own = name.split_inclusive(|_| true).collect_vec();
    let share = |other: &str| {
        let other = other.split_inclusive(|_| true).collect_vec();
        diff_ratio(&differences(&own, &other), own.len(), other.len())
    };
    let fits =
        |other: &&&str| name.len().min(other.len()) as f32 * 2.0 >= least_share * (name.len() + other.len()) as f32;
    let close =
        names.iter().filter(fits).map(|&other| (share(other), other)).filter(|&(share, _)| share >= least_share);
    close.sorted_by(|first, second| second.0.total_cmp(&first.0).then(first.1.cmp(second.1))).map(|(_, other)| other)
}
