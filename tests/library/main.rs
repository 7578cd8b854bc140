//! The library against things that are independent of it: brute force, published tables and round trips.

mod answers;
mod causes;
mod checking;
mod copies;
mod corpus;
mod dialects;
mod encodings;
mod game;
mod generate;
mod goals;
mod landing;
mod layers;
mod listing;
mod notations;
mod oracle;
mod pddl;
mod positions;
mod reading;
mod round_trips;
mod search;
mod setups;
mod shortcuts;
mod states;
mod steps;
mod towers;
mod unsure;
