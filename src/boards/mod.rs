//! Where boards come from: by chance, or built to order.

pub(crate) mod built;
mod distribution;
mod spinner;

pub(crate) use distribution::{BoardDistribution, BoardSite};
pub(crate) use spinner::Spinner;
