//! Records from the bridge. "Tail" means bytes after the fixed fields.

aperi_engine::tagged_records! {
    /// Must come first. Tail: the config file's text.
    Open { lowest_section: i32, highest_section: i32, now: u32 }
    /// Tail: the config file's text.
    Configure {}
    /// Tail: JSON, an identity, optionally a profile's text, and the bytes of a set of conditions.
    Kind { id: u32 }
    /// Tail: JSON, an identity and an origin.
    SoundType { id: u32 }
    /// Tail: JSON, an item and a material.
    Armor { id: u32 }
    /// Tail: `box_count` times six doubles, then an identity as JSON if one was asked for.
    BlockState { id: u32, shape: u32, box_count: u32 }

    /// The ticks up to this one were left out, as nothing was due in them.
    SkipTo { now: u32 }
    Place { slot: u32 }
    /// Tail: the slots of bodies that have entered another column.
    Moved {}
    Remove { slot: u32 }
    Died { uuid: [u64; 2] }
    Hurt { victim: u32, attacker: u32 }
    /// Tail: the sense's id.
    Stimulus { observer: u32, target: u32, gain: f64, position: [f64; 3] }
    Share { teller: u32, hearer: u32, target: u32 }
    Forget { observer: u32, target: [u64; 2] }
    ForgetAll { observer: u32 }
    /// `NONE` stands for no armour, kind or addressee; `NO_SLOT` for no living cause.
    /// Tail: the conditions that held, a bit for each.
    Sound {
        ticket: u32, definition: u32, position: [f64; 3], radius: f64, loudness_attribute: f64,
        flags: u32, armor: [u32; 4],
        cause_slot: u32, cause_uuid: [u64; 2], cause_kind: u32, controller: u32, addressee: u32,
    }
    /// Tail: the sense's id.
    Restore {
        observer: u32, target: [u64; 2], awareness: f64, level: u32, in_sight: u32, position: [f64; 3],
        age: u32, attacker_ticks_left: u32,
    }

    /// Tail: the game's bytes; none for air only.
    Section { at: [i32; 3] }
    DropSection { at: [i32; 3] }
    Block { cell: [i32; 3], state: u32 }

    Unloaded { at: [i32; 3] }
    /// Tail: six doubles for each box.
    Shape { cell: [i32; 3], observer: u32 }
    /// Tail: the conditions that hold, a bit for each.
    Exposure {
        slot: u32, feet_light: u32, eye_light: u32, held_light: u32, glowing: u32, stance: u32,
        visibility_attribute: f64,
    }
    Visibility { observer: u32, target: u32, percent: f64 }
    /// Tail: for each block in order, its cell, its state, and its distance as a float.
    GameRay { observer: u32, from: [f64; 3], to: [f64; 3], limit: u32 }
    SightHooks { observer: u32, target: u32, hidden: u32 }

    /// Tail: JSON, a question of `/aperioculos`, which `Report` answers.
    ReportRequest {}

    /// Starts an operation: this and each record below, which must be the last of its frame.
    /// The reply ends with `Done`, or holds needs.
    Tick { now: u32 }
    /// A tick whose percepts are followed by every memory, as `Known` with no change.
    TickAndRecall { now: u32 }
    CanSee { observer: u32, target: u32 }
    /// Its result is the bits of a float.
    Clarity { observer: u32, target: u32 }
    VisibleTargets { observer: u32 }
    Line { from: [f64; 3], to: [f64; 3] }
    Recall { observer: u32 }
    RecallWithSounds { observer: u32 }
    Observers { target: [u64; 2] }
    /// Carries on with the requested report. Tail: JSON, the facts that its last answer wanted.
    Report {}
    Stats {}
    /// Only applies the records before it.
    Flush {}
    /// Carries on with the operation that is waiting.
    Resume {}
}
