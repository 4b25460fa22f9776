//! Who hears what.

mod delivery;
mod history;
mod latest;
mod listen;
mod listener_index;
mod merge;
mod modifiers;
mod paths;
mod queued;
mod ranking;
mod search;
mod sound;
mod source;
mod surroundings;
mod suspicion;
mod system;
mod visited;

pub use history::SoundReport;
pub use latest::RememberedSound;
pub use listen::SoundOutcome;
pub use modifiers::SoundModifier;
pub use sound::{ArmorFacts, Cause, Origin, Sound, SoundFacts, sound_flags};
pub(crate) use system::Hearing;
