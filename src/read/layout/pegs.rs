//! Which peg a number, a letter or a word names.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Style, foreign};
use crate::puzzle::{Peg, Start};
use crate::read::dialect::Syntax;
use crate::read::lex::{Class, Kind, Lexer, Place};
use crate::read::terms::NO_PEG;
use crate::read::thresholds::FEWEST_MOVES_IN_OTHER_LETTERS;
use crate::read::{Ambiguity, Doubt, Terms};

/// Letters that name three pegs from left to right.
const ALPHABETS: [&[u8; 3]; 3] = [b"xyz", b"lmr", b"lcr"];

/// The initials of source, spare and target. Where a list fits two of them, the earlier is the commoner.
const INITIALS: [&[u8; 3]; 19] = [
    b"sad", b"sat", b"sae", b"sag", b"std", b"ste", b"shd", b"sht", b"she", b"sid", b"sit", b"smd", b"smt", b"sme",
    b"sbd", b"sxd", b"fvt", b"fat", b"oad",
];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pegs {
    /// The number of the leftmost peg; `None` if the names say which number is which.
    first_number: Option<u64>,
    /// The letters of the pegs from left to right, if they are not the names'.
    alphabet: Option<[u8; 3]>,
    /// Whether pegs are called by their roles, so that "middle" is the spare wherever that stands.
    pub(crate) has_roles: bool,
    pub(super) is_certain: bool,
}

fn role_pegs(terms: Terms) -> Option<[Peg; 3]> {
    let roles = [Place::Source, Place::Spare, Place::Target];
    roles.into_iter().filter_map(|role| terms.peg_at(role)).collect_array()
}

impl Pegs {
    /// The names as given, and otherwise letters, or numbers from 1.
    pub(crate) fn standard(terms: Terms, lexer: &Lexer) -> Self {
        let are_numbers_given = terms.has_given_names() && lexer.class == Class::Numbers;
        Self { first_number: (!are_numbers_given).then_some(1), is_certain: true, ..Self::default() }
    }

    /// How a list names its pegs, if these are its sources and targets with their spellings.
    pub(super) fn infer(
        spelled: &[(Kind, &str)],
        Style { class, syntax, .. }: Style,
        is_json: bool,
        terms: Terms,
        lexer: &Lexer,
    ) -> Result<Self, Doubt> {
        let standard = Self::standard(terms, lexer);
        let kinds = spelled.iter().map(|&(kind, _)| kind);
        let unknown = || foreign::doubt(spelled.iter().map(|&(_, spelling)| spelling), terms);
        // `solve` numbers the pegs of JSON and of a plan by their places, whatever their names.
        let goes_by_place = || {
            let named = |kind| standard.peg(kind, terms, lexer);
            let starts_by_place = |tower: Peg| {
                kinds
                    .clone()
                    .next()
                    .is_some_and(|from| from.number() == Some(tower.index() as u64) && named(from) != tower)
            };
            let fits_places =
                kinds.clone().all(|kind| kind.number().is_some_and(|number| number < terms.pegs() as u64));
            let is_placed = match *terms.puzzle.start() {
                Start::Tower(_, tower) => starts_by_place(tower),
                _ => kinds.clone().any(|kind| named(kind) == NO_PEG),
            };
            class == Class::Numbers && (syntax == Syntax::Plan || (is_json && fits_places && is_placed))
        };
        match class {
            _ if terms.has_given_names() && class == lexer.class && !goes_by_place() => Ok(standard),
            Class::Numbers => standard.with_first_number(kinds, is_json, terms),
            Class::Letters => standard.with_alphabet(kinds, terms, lexer).ok_or_else(unknown),
            Class::Places => {
                let pegs = Self {
                    has_roles: kinds.clone().any(|kind| matches!(kind, Kind::Place(place) if place.is_role())),
                    ..standard
                };
                let are_known = kinds.into_iter().all(|kind| pegs.peg(kind, terms, lexer) != NO_PEG);
                are_known.then_some(pegs).ok_or_else(unknown)
            }
            Class::Named => Ok(standard),
        }
    }

    fn with_first_number(
        self,
        kinds: impl Iterator<Item = Kind> + Clone,
        is_json: bool,
        terms: Terms,
    ) -> Result<Self, Doubt> {
        let uses = |number: usize| kinds.clone().filter(|kind| kind.number() == Some(number as u64)).count();
        let (zeros, lasts) = (uses(0), uses(terms.pegs()));
        // A list with both has a peg too many either way, and the rarer is taken for the slip.
        let first = match zeros.cmp(&lasts) {
            Ordering::Greater => 0,
            Ordering::Less => 1,
            Ordering::Equal if is_json => 0,
            Ordering::Equal if zeros == 0 => 1,
            Ordering::Equal => {
                let words = (0..terms.pegs()).map(|number| number.to_string()).collect();
                return Err(Doubt { ambiguity: Ambiguity::PegNumbers, words, are_all_names: true });
            }
        };
        Ok(Self { first_number: Some(first), is_certain: zeros + lasts > 0, ..self })
    }

    /// `None` if the letters are names in no known order.
    fn with_alphabet(self, kinds: impl ExactSizeIterator<Item = Kind>, terms: Terms, lexer: &Lexer) -> Option<Self> {
        let moves = kinds.len() / 2;
        let mut letters = Vec::new();
        for kind in kinds {
            if let Kind::Letter(letter) = kind
                && !letters.contains(&letter.to_ascii_lowercase())
            {
                letters.push(letter.to_ascii_lowercase());
            }
        }
        let strangers = letters.iter().filter(|&&letter| lexer.lettered(letter).is_none()).count();
        if strangers == 0 {
            return Some(self);
        }
        let has_all = |alphabet: &&[u8; 3]| terms.pegs() == 3 && letters.iter().all(|letter| alphabet.contains(letter));
        let by_roles = || {
            let initials = INITIALS.into_iter().filter(has_all).find(|initials| letters.contains(&initials[0]))?;
            let by_peg = role_pegs(terms)?.into_iter().zip(*initials).sorted();
            by_peg.map(|(_, initial)| initial).collect_array()
        };
        let by_place = ALPHABETS.into_iter().find(has_all).filter(|_| strangers >= 2).copied();
        let alphabet = by_place.or_else(by_roles);
        let are_other_names = strangers >= 2 && letters.len() == terms.pegs() && moves >= FEWEST_MOVES_IN_OTHER_LETTERS;
        (alphabet.is_some() || !are_other_names).then_some(Self { alphabet, has_roles: alphabet != by_place, ..self })
    }

    #[inline(always)]
    pub(crate) fn peg(&self, spelled: Kind, terms: Terms, lexer: &Lexer) -> Peg {
        let peg = match (spelled, self.first_number, self.alphabet) {
            (Kind::Named(peg), ..) => Some(peg),
            (Kind::Number(number, _), Some(first), _) => {
                number.checked_sub(first).and_then(|index| index.try_into().ok()).map(Peg::new)
            }
            (Kind::Number(number, _), None, _) => lexer.numbered(number),
            (Kind::Letter(letter), _, Some(alphabet)) => {
                alphabet.iter().position(|known| known.eq_ignore_ascii_case(&letter)).map(Peg::new)
            }
            (Kind::Letter(letter), ..) => lexer.lettered(letter),
            (Kind::Place(place), ..) => self.in_place(place, terms),
            _ => None,
        };
        peg.unwrap_or(NO_PEG)
    }

    fn in_place(&self, place: Place, terms: Terms) -> Option<Peg> {
        match (place, terms.puzzle.start()) {
            (Place::Middle, _) if self.has_roles => terms.peg_at(Place::Spare),
            // The source of a tower is known even where its target is not.
            (Place::Source, &Start::Tower(_, peg)) => Some(peg),
            _ => terms.peg_at(place),
        }
    }

    /// The list's own words for the pegs; none if they are the [names](Self::names).
    pub(super) fn spellings(&self, spelled: &[(Kind, &str)], class: Class, terms: Terms, lexer: &Lexer) -> Vec<String> {
        let is_small = spelled.iter().all(|(kind, _)| matches!(kind, Kind::Letter(b'a'..=b'z')));
        if class != Class::Places && !is_small {
            return Vec::new();
        }
        let spelling =
            |(name, peg): (String, Peg)| match spelled.iter().find(|(kind, _)| self.peg(*kind, terms, lexer) == peg) {
                Some((_, spelling)) => (*spelling).to_owned(),
                None => name.to_lowercase(),
            };
        self.names(class, terms, lexer).into_iter().zip(Peg::all(terms.pegs())).map(spelling).collect()
    }

    /// What a list with pegs of this class calls them, left to right.
    pub(crate) fn names(&self, class: Class, terms: Terms, lexer: &Lexer) -> Vec<String> {
        match (class, self.first_number, self.alphabet, role_pegs(terms).filter(|_| self.has_roles)) {
            (Class::Numbers, Some(first), ..) => {
                (first..).take(terms.pegs()).map(|number| itoa::Buffer::new().format(number).into()).collect()
            }
            (Class::Letters, _, Some(alphabet), _) => {
                alphabet.iter().map(|letter| char::from(letter.to_ascii_uppercase()).into()).collect()
            }
            (Class::Places, _, _, Some(pegs)) => {
                pegs.into_iter().zip(["source", "spare", "target"]).sorted().map(|(_, role)| role.into()).collect()
            }
            (Class::Places, ..) if terms.pegs() == 3 => ["left", "middle", "right"].map(String::from).into(),
            (Class::Letters, ..) if lexer.class != Class::Letters => {
                ('A'..='Z').take(terms.pegs()).map_into().collect()
            }
            _ => terms.names.iter().map_into().collect(),
        }
    }
}
