//! Awareness and memory.

mod memory;
mod minds;
mod single;

pub use memory::{AlertLevel, Memory, Sense};
pub(crate) use minds::Minds;
