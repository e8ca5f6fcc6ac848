//! Where boards come from: by chance, or built to order.

mod bit_cascade;
pub(crate) mod built;
mod cascading;
mod distribution;
mod spinner;

pub(crate) use distribution::{BoardDistribution, BoardSite};
pub(crate) use spinner::Spinner;
