//! The record that the host keeps up to date for each living entity.

use glam::DVec3;

use crate::base::Aabb;

/// The bits of [`Body::flags`].
pub mod flags {
    crate::constants! {
        MOB = 1;
        PLAYER = 1 << 1;
        DEAD = 1 << 2;
        SPECTATOR = 1 << 3;
        /// A machine's stand-in for a player.
        FAKE = 1 << 4;
        INVISIBLE = 1 << 5;
        /// Has the effect. Night vision by type comes from the settings.
        NIGHT_VISION = 1 << 6;
        /// `hearing` holds a multiplier of its own, which replaces the default.
        OWN_HEARING = 1 << 7;
        /// The game's ray can stop where blocks don't stop ours: on a ship, or on lava for a strider.
        GAME_RAY = 1 << 8;
        /// Other mods hook `hasLineOfSight`, and may hide a target from it.
        SIGHT_HOOKS = 1 << 12;
        /// Its visibility attribute is not 1. Its exposure has the value.
        OWN_VISIBILITY = 1 << 13;
        /// That attribute is above 1, so scans look further for it.
        CONSPICUOUS = 1 << 14;
        /// Its loudness attribute is not 1. This spares the host a look at it for each sound.
        OWN_LOUDNESS = 1 << 15;
    }

    /// Never seen, remembered or in the way.
    pub(crate) const UNREAL: u32 = DEAD | SPECTATOR | FAKE;
}

crate::record! {
    /// Two cache lines. The first is enough to rule out a pair or a listener.
    #[repr(C)]
    Body {
        feet: [f64; 3],
        /// Negative where the entity has none.
        follow_range: f64,
        /// The product of its attribute and its own multiplier, if it has one.
        hearing: f64,
        /// Of the head, in degrees: 0 faces +Z and 90 faces -X.
        yaw: f32,
        pitch: f32,
        eye_height: f32,
        flags: u32,
        kind: u32,
        /// The nearest living entity beneath it, or `NO_SLOT`.
        vehicle: u32,
        box_min: [f64; 3],
        box_max: [f64; 3],
        uuid: [u64; 2],
    }
}

impl Body {
    #[inline]
    pub fn has(&self, any_of: u32) -> bool {
        self.flags & any_of != 0
    }

    #[inline]
    pub fn position(&self) -> DVec3 {
        self.feet.into()
    }

    #[inline]
    pub fn eyes(&self) -> DVec3 {
        let [x, y, z] = self.feet;
        DVec3::new(x, y + f64::from(self.eye_height), z)
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb {
            min: self.box_min.into(),
            max: self.box_max.into(),
        }
    }
}
