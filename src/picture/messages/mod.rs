//! The words in pictures, and in the page of `draw`.

mod captions;
mod page;
mod pseudocode;

#[cfg(feature = "student")]
pub(crate) use page::Label;
