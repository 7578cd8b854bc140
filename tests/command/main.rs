//! The command as its users run it. The tests are shell lines, so they need bash.

#![cfg(unix)]

mod advice;
mod class;
mod docs;
mod generate;
mod grading;
mod homework;
mod judges;
mod lessons;
mod marking;
mod output;
mod people;
mod pictures;
mod replies;
mod saved;
mod scripts;
mod shell;
mod tasks;
mod turns;
