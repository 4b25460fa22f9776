//! Who hears what.

mod delivery;
mod frontier;
mod history;
mod listen;
mod listener_index;
mod merge;
mod paths;
mod queue;
mod ranking;
mod search;
mod sound;
mod source;
mod surroundings;
mod visited;

pub use history::SoundReport;
pub use listen::{Heard, SoundOutcome};
pub(crate) use queue::SoundQueue;
pub use sound::{ArmorFacts, Cause, Origin, Sound, SoundFacts, sound_flags};
