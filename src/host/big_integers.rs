//! Counts as bytes, least significant first, for a front end that has big integers of its own.

use dashu_int::UBig;

use crate::count::Count;

pub fn to_bytes(count: &Count) -> Box<[u8]> {
    count.0.to_le_bytes()
}

pub fn from_bytes(bytes: &[u8]) -> Count {
    Count(UBig::from_le_bytes(bytes))
}
