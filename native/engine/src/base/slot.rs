//! The two ways to name an entity.

/// An index into the host's table of bodies.
pub type Slot = u32;
pub const NO_SLOT: Slot = u32::MAX;
/// High bits, then low bits. Unlike a slot, it outlives a respawn or a reload.
pub type Uuid = [u64; 2];
