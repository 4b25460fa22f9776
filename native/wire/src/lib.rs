//! The byte format between the bridge and the engine. Both ship in one jar, so it may change freely.

pub mod codes;
mod decode;
mod encode;
pub mod frame;
pub mod input;
pub mod output;
pub mod reports;
mod session;
pub mod settings;

pub use session::Session;

use aperi_engine::{Body, fault, flags, sound_flags};

/// The groups of constants that Java gets, by class name.
pub const CONSTANTS: [(&str, &[(&str, u32)]); 4] = [
    ("Codes", codes::ALL),
    ("BodyFlags", flags::ALL),
    ("SoundFlags", sound_flags::ALL),
    ("Faults", fault::ALL),
];

/// Changes with any record or constant. The bridge compares it with its own at load.
pub fn version() -> u32 {
    let description = format!(
        "{:?}",
        (Body::LAYOUT, input::LAYOUTS, output::LAYOUTS, CONSTANTS)
    );
    description.bytes().fold(0, |hash: u32, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    })
}
