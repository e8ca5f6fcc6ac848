//! Where boards come from: by chance, or built to order.

pub(crate) mod built;
mod chance;

pub(crate) use chance::{Chance, Site};
