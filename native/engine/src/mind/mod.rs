//! Awareness and memory.

mod eviction;
mod memory;
mod minds;
mod single;
mod stored;
mod touch;

pub use memory::{AlertLevel, Memory, Sense};
pub(crate) use minds::Minds;
pub(crate) use touch::Touches;
