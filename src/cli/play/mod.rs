//! The two front ends of the game. Its rules are the library's.

mod app;
mod keys;
mod lines;
mod resume;
mod screen;
mod view;

pub(crate) use lines::in_lines;
pub(crate) use screen::on_screen;
