//! Bounds on what a scenario may ask for. `docs/scenarios.md` states each of them.

pub const MAX_FILE_BYTES: usize = 8 << 20;
pub const MAX_BLOCKS_FILE_BYTES: usize = 32 << 20;
/// Each variant counts, and again for each block that is `like` its own.
pub const MAX_DESCRIBED_STATES: usize = 2_000_000;
pub const MAX_TICKS: i32 = 1_000_000;
pub const MAX_ENTITIES: usize = 20_000;
/// Of all fills together.
pub const MAX_FILLED_BLOCKS: u64 = 1 << 24;
/// Repeats, and each member of a grid that makes a sound, count.
pub const MAX_ACTIONS: usize = 200_000;
pub const MAX_EXPECTATIONS: usize = 1000;
pub const MAX_BOXES_PER_BLOCK: usize = aperi_engine::limits::MAX_BOXES_PER_SHAPE;
pub const MAX_BOX_LENGTH: f64 = 256.0;
/// The edge of the game's world.
pub const MAX_HORIZONTAL: f64 = 30_000_000.0;
pub const MAX_VERTICAL: f64 = 4096.0;
