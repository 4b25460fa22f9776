//! Who hears what.

mod frontier;
mod listen;
mod merge;
mod queue;
mod search;
mod sound;
mod surroundings;
mod travel;
mod visited;

pub use listen::{Heard, SoundOutcome, SoundReport};
pub(crate) use queue::SoundQueue;
pub use sound::{ArmorFacts, Cause, Origin, Sound, SoundFacts, sound_flags};
