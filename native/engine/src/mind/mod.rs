//! Awareness and memory: stimuli go in, and changes come out. It knows no sense's rule.

mod context;
mod eviction;
mod memory;
mod minds;
mod sense;
mod single;
mod stimulus;
mod stored;

pub use context::Change;
pub(crate) use context::MemoryChange;
pub use memory::{AlertLevel, Memory};
pub(crate) use minds::Minds;
pub use sense::Sense;
pub(crate) use stimulus::{Gain, Stimulus};
