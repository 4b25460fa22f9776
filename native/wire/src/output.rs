//! Records to the bridge.

aperi_engine::tagged_records! {
    /// Comes before any other record.
    Released { at: [i32; 3] }

    NeedSection { at: [i32; 3] }
    /// The identity lists a block's tags as JSON, which the default settings never read.
    NeedBlockState { id: u32, with_identity: u32 }
    NeedShape { cell: [i32; 3], observer: u32 }
    NeedExposure { slot: u32 }
    NeedVisibility { observer: u32, target: u32 }
    NeedGameRay { observer: u32, from: [f64; 3], to: [f64; 3], limit: u32 }
    NeedSightHooks { observer: u32, target: u32 }

    Spotted { observer: u32, target: u32 }
    Heard { observer: u32, ticket: u32, cause_ticket: u32, range: f64, distance: f64, path_length: f64, direction: [f64; 3] }
    /// A memory: recalled, or as a change left it. `detail` is the earlier level, or the blind side.
    /// `sense` is a place in `Sense::ALL`, or `NONE` with the sense's id as the tail.
    Known {
        observer: u32, change: u32, detail: u32, target: [u64; 2], slot_hint: u32, awareness: f64,
        level: u32, in_sight: u32, position: [f64; 3], sense: u32, age: u32, attacker_ticks_left: u32,
    }
    /// `cause` is zero for none.
    LatestSound { definition: u32, position: [f64; 3], cause: [u64; 2], range: f64, loudness: f64, age: u32 }
    /// Ends the reply of a finished operation. Tail: JSON, for explanations and statistics.
    Done { result: u32, next_due_tick: u32 }
}
