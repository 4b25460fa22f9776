//! Awareness and memory.

mod memory;
mod minds;
mod room;
mod single;
mod touch;
mod trace;

pub use memory::{AlertLevel, Memory, Sense};
pub(crate) use minds::Minds;
pub(crate) use touch::Touches;
