//! Awareness and memory.

mod memory;
mod minds;
mod single;
mod trace;

pub use memory::{AlertLevel, Memory, Sense};
pub(crate) use minds::Minds;
