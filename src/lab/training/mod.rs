//! What a model is trained on or acts in: strict rewards, episodes, and many boards that step at once.

mod arrows;
pub mod boards;
pub mod episode;
mod offer;
pub mod rewards;
