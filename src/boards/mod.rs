//! Where boards come from: by chance, or built to order.

pub(crate) mod built;
mod chance;
mod spinner;

pub(crate) use chance::{Chance, Site};
pub(crate) use spinner::Spinner;
