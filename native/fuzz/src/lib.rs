//! What must hold for any input to a decoder. Each check panics if it does not, and otherwise
//! returns whether the input was accepted. libFuzzer drives the checks from `targets/`, and seeded
//! property tests from `tests/`.

mod bridge;
mod chunks;
mod frames;
mod sections;
mod text;

pub use chunks::chunks;
pub use frames::frames;
pub use sections::sections;
pub use text::{block_states, config, ranges};
