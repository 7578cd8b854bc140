//! From what a class handed in to one mark for each student.

mod feedback;
mod handed_in;
mod names;
pub mod outputs;
mod programs;
mod roster;
mod row;
mod students;
mod table;

pub use feedback::{feedback, feedback_names, feedback_on_list};
pub use handed_in::{HandedIn, is_generated, is_zip};
pub use roster::Roster;
pub use row::{ByHand, Row, Standing, best};
pub use students::{Student, students};
pub use table::{Column, Table, as_text, spreadsheet};
