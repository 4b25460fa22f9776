//! Who hears what.

mod audience;
mod delivery;
mod frontier;
mod history;
mod listen;
mod merge;
mod queue;
mod ranking;
mod search;
mod sound;
mod source;
mod surroundings;
mod travel;
mod visited;

pub use history::SoundReport;
pub use listen::{Heard, SoundOutcome};
pub(crate) use queue::SoundQueue;
pub use sound::{ArmorFacts, Cause, Origin, Sound, SoundFacts, sound_flags};
