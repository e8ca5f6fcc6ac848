//! Pool algorithm 2: a pool's entry is the draws of one whole spin or round, with a weight.
//!
//! A [`Survey`] of a [`Subject`] finds courses of every size of win, with their chances, by multilevel splitting
//! ([`splitting`]) over small changes to their draws ([`mutation`]). [`select`] makes a pool of the part that lies in a
//! range, and [`stored`] writes and checks its entries.

mod equal_pays;
mod first_spins;
mod mutation;
mod player;
mod select;
mod splitting;
pub(crate) mod stored;
mod survey;

pub(crate) use player::{CoursePlayer, Mark, Subject, Wanted};
pub(crate) use select::{NearestMarks, Selection, select};
pub(crate) use survey::{SURVEY_PARTS, Survey};
