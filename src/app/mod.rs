//! Use cases: a request in, a typed outcome out.

mod clock;

pub use clock::{Clock, ManualClock, SystemClock};
