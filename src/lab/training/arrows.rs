//! Moves in the one form that a prompt asks for. Whatever is lenient, a model in training learns to exploit.

use crate::notation::Names;
use crate::puzzle::Peg;

const NO_PEG: Peg = Peg::new(usize::MAX);

/// The moves of a text that holds only such as `A->C`, with the pegs' very names, parted by white space.
pub(super) fn read(text: &str, names: &Names) -> Option<Vec<(Peg, Peg)>> {
    let mut by_byte = [NO_PEG; 256];
    for (name, peg) in names.iter().zip(Peg::all(usize::MAX)).filter(|(name, _)| name.len() == 1) {
        by_byte[usize::from(name.as_bytes()[0])] = peg;
    }
    let named = |name: &str| names.iter().position(|known| known == name).map(Peg::new);

    let (mut moves, mut rest) = (Vec::with_capacity(text.len() / "A->C ".len() + 1), text.trim_ascii_start());
    while !rest.is_empty() {
        // The usual move needs no search for its end or for its names.
        let usual = |&[from, shaft, head, to, end]: &[u8; 5]| {
            let (from, to) = (by_byte[usize::from(from)], by_byte[usize::from(to)]);
            ((shaft == b'-') & (head == b'>') & matches!(end, b'\n' | b' ') & (from.max(to) != NO_PEG))
                .then_some((from, to))
        };
        let before = moves.len();
        moves.extend(rest.as_bytes().as_chunks().0.iter().map_while(usual));
        rest = &rest[(moves.len() - before) * "A->C ".len()..];
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        if !word.is_empty() {
            moves.push(word.split_once("->").and_then(|(from, to)| named(from).zip(named(to)))?);
        }
        rest = after;
    }
    Some(moves)
}
