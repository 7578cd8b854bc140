//! Moves in the one form that a prompt asks for. Whatever is lenient, a model in training learns to exploit.

use crate::notation::Names;
use crate::puzzle::Peg;

/// The moves of a text that holds only such as `A->C`, with the pegs' very names, parted by white space.
pub(super) fn read(text: &str, names: &Names) -> Option<Vec<(Peg, Peg)>> {
    let mut by_byte = [None; 128];
    for (name, peg) in names.iter().zip(Peg::all(usize::MAX)).filter(|(name, _)| name.len() == 1) {
        by_byte[usize::from(name.as_bytes()[0])] = Some(peg);
    }
    let lettered = |byte: u8| by_byte.get(usize::from(byte)).copied().flatten();
    let named = |name: &str| names.iter().position(|known| known == name).map(Peg::new);

    let (mut moves, mut rest) = (Vec::with_capacity(text.len() / "A->C ".len() + 1), text);
    while !rest.is_empty() {
        // The usual move needs no search for its end or for its names.
        if let &[from, b'-', b'>', to, b'\n' | b' ', ..] = rest.as_bytes() {
            moves.push((lettered(from)?, lettered(to)?));
            rest = &rest["A->C ".len()..];
            continue;
        }
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        if !word.is_empty() {
            moves.push(word.split_once("->").and_then(|(from, to)| named(from).zip(named(to)))?);
        }
        rest = after;
    }
    Some(moves)
}
