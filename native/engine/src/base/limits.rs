//! Bounds on what the engine accepts and holds, all far above real use.

/// The longest sight or hearing range, in blocks. It is also the game's greatest follow range.
pub const MAX_RANGE: f64 = 2048.0;
/// A longer ray counts as blocked.
pub const MAX_RAY_LENGTH: f64 = 4096.0;
/// Just past the world border. A ray with an end further out counts as blocked.
pub const MAX_COORDINATE: f64 = 32_000_000.0;
pub const MAX_HEARING_MULTIPLIER: f64 = 10.0;
/// The most that modifiers and the visibility attribute together lengthen sight by.
pub const MAX_SIGHT_FACTOR: f64 = 10.0;
/// Mirrored sections of one level. Past it the least recently used ones go.
pub const MAX_SECTIONS: usize = 32_768;
/// A section that no ray has entered for this long leaves the mirror.
pub const SECTION_IDLE_TICKS: u64 = 1200;
pub const MAX_BLOCK_STATES: u32 = 1 << 24;
pub const MAX_BOXES_PER_SHAPE: usize = 4096;
/// Entity types with their profile overrides; likewise sound ids, and armour items.
pub const MAX_DEFINITIONS: u32 = 16_384;
/// Sounds of one level and tick. It only bounds memory.
pub const MAX_QUEUED_SOUNDS: usize = 1 << 18;
/// Pairs of a sound and a body near it, in one level and tick.
pub const MAX_SOUND_PAIRS_PER_TICK: usize = 1 << 24;
/// The sounds that the mobs in one block hear in a tick, together.
pub const MAX_HEARD_PER_BLOCK: usize = 1024;
/// What is left to each in a crammed block.
pub const MIN_HEARD_PER_MOB: usize = 4;
/// The game's limit on cramming. In a block with more, senses do less, which bounds the cost of a pile.
pub const MAX_UNCRAMMED: usize = 24;
/// A muffled sound takes no heard one's place, so a mob tries this many times what it can hear.
pub const SOUNDS_TRIED_PER_HEARD: usize = 4;
/// Sounds kept for explanations, and the hearings of them.
pub const RECENT_SOUNDS: usize = 16_384;
pub const RECENT_HEARINGS: usize = 1 << 17;
pub const MAX_MEMORIES_PER_MOB: usize = 32;
pub const LATEST_SOUNDS_PER_MOB: usize = 16;
/// The ids that mods give to senses of their own, in one process.
pub const MAX_OTHER_SENSES: usize = 1024;
/// The players that one mob checks in a scan beside those it remembers; likewise its other targets.
pub const MAX_CHECKS_PER_MOB: usize = 256;
/// The same for all the mobs that stand in one block, together.
pub const MAX_CHECKS_PER_BLOCK: usize = 1024;
/// What is left to a mob however many it shares its block with.
pub const MIN_CHECKS_PER_MOB: usize = 16;
/// Longer chains of riders are not followed.
pub const MAX_RIDING_DEPTH: usize = 16;
