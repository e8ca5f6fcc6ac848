//! Where the pools of range outcomes come from: generated, or stored by a user.

use std::sync::Arc;

use super::BoardPool;
use super::target::Target;
use crate::error::Result;
use crate::game::Outcome;

pub(super) trait PoolSource {
    fn pool(&mut self, outcome: &Outcome, target: &Target) -> Result<Arc<BoardPool>>;

    /// Checks that the pools belong to the design, once the feature value that classes BASE boards is known.
    fn check(&self, _feature_value: Option<f64>) -> Result<()> {
        Ok(())
    }
}
