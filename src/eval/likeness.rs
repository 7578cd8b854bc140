//! How texts differ. `similar`'s own shorthands link all its algorithms, which is half a megabyte of the page.

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};

pub(crate) fn differences(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut hook = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut hook, old, 0..old.len(), new, 0..new.len());
    hook.into_inner().into_inner().into_ops()
}

/// Whether a word differs from another only in case, or by one letter that is lost, added, changed or out of place.
pub(crate) fn is_slip_of(word: &str, meant: &str) -> bool {
    let [first, second] = [word, meant].map(|word| word.to_lowercase().chars().collect::<Vec<_>>());
    let same = first.iter().zip(&second).take_while(|(first, second)| first == second).count();
    let (first, second) = (&first[same..], &second[same..]);
    let same = first.iter().rev().zip(second.iter().rev()).take_while(|(first, second)| first == second).count();
    match (&first[..first.len() - same], &second[..second.len() - same]) {
        ([], []) => word != meant,
        _ if meant.len() < 3 => false,
        ([] | [_], [] | [_]) => true,
        ([moved, rest @ ..], [others @ .., last]) | ([others @ .., last], [moved, rest @ ..])
            if moved == last && rest == others =>
        {
            true
        }
        _ => false,
    }
}
