//! What prompts, grading and training say.

mod generate;
mod training;
