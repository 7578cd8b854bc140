//! From text to tokens. What a token means in its line is for the dialects to say.

mod lexer;
mod symbols;
mod token;
mod vocabulary;
mod words;

pub(super) use lexer::{Lexer, is_two_digits};
pub(super) use symbols::{key_sense, key_tag};
pub(super) use token::{Around, Class, EDGE, Kind, Label, Token};
pub(super) use vocabulary::{Cue, Gloss, Place, Sense, Size, Stance};
pub(super) use words::{is_unspaced, look_up};
