//! Where boards come from: by chance, or built to order.

mod chance;

pub(crate) use chance::{Chance, Site};
