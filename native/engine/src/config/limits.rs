//! Bounds on what a config may ask for. `docs/config.md` states each of them.

pub use crate::base::limits::MAX_RANGE;

pub const MAX_FILE_BYTES: usize = 1 << 20;
/// Brackets and braces inside one another, and parts of a dotted key.
pub const MAX_NESTING: usize = 8;
pub const MAX_LIST_ENTRIES: usize = 4096;
/// Characters in an id, an armour material or a profile's name.
pub const MAX_NAME_CHARS: usize = 256;
pub const MAX_PROFILES: usize = 256;
pub const MAX_MODIFIERS: usize = 4096;
pub const MAX_CONES: usize = 8;
pub const MAX_WARNINGS: usize = 100;
