//! Questions to the solver: `/ladder`, `/check` and `/word`.

pub mod ladder;
pub mod lookup;
pub mod ways;
