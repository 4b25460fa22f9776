//! The numbers that stand for choices in records.

use aperi_engine::{Line, Stance, limits};

aperi_engine::constants! {
    NONE = u32::MAX;
    NO_SLOT = aperi_engine::NO_SLOT;
    /// A record starts with its tag and with the length of what follows these two.
    HEADER_SIZE = 8;
    COLUMN_BITS = aperi_engine::COLUMN_BITS;
    MAX_DEFINITIONS = limits::MAX_DEFINITIONS;
    MAX_HEARD_PER_BLOCK = limits::MAX_HEARD_PER_BLOCK as u32;
    MIN_HEARD_PER_MOB = limits::MIN_HEARD_PER_MOB as u32;
    MAX_UNCRAMMED = limits::MAX_UNCRAMMED as u32;
    MAX_QUEUED_SOUNDS = limits::MAX_QUEUED_SOUNDS as u32;
    MAX_MEMORIES_PER_MOB = limits::MAX_MEMORIES_PER_MOB as u32;
    MAX_RANGE = limits::MAX_RANGE as u32;
    MAX_OTHER_SENSES = limits::MAX_OTHER_SENSES as u32;
    MAX_NAME_CHARS = aperi_engine::config::limits::MAX_NAME_CHARS as u32;

    SHAPE_FIXED = 0;
    SHAPE_POSITIONAL = 1;
    SHAPE_CONTEXTUAL = 2;

    STANCE_UPRIGHT = Stance::Upright as u32;
    STANCE_CROUCHING = Stance::Crouching as u32;
    STANCE_PRONE = Stance::Prone as u32;

    LINE_BLOCKED = Line::Blocked as u32;
    LINE_CLEAR = Line::Clear as u32;
    LINE_UNSURE = Line::Unsure as u32;
    LINE_UNMIRRORED = Line::Unmirrored as u32;

    CHANGE_NONE = 0;
    CHANGE_SIGHT_GAINED = 1;
    CHANGE_SIGHT_LOST = 2;
    CHANGE_ALERT = 3;
    CHANGE_ATTACKED = 4;
    CHANGE_FORGOT = 5;
}
