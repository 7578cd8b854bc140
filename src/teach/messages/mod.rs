//! What lessons and diagnoses say.

mod causes;
mod check;
mod lesson;
mod reading;
mod topics;
