//! The vanilla entity types, as a newly made one of each is.

use std::sync::LazyLock;

use aperi_engine::config::Identity;

use super::{full_id, rows};

#[derive(Clone, Debug, PartialEq)]
pub struct EntityType {
    pub identity: Identity,
    pub living: bool,
    pub mob: bool,
    pub undead: bool,
    pub size: Size,
    pub follow_range: Option<f64>,
}

/// In single precision, as the game has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
    pub eye_height: f32,
}

pub const PLAYER: &str = "minecraft:player";
pub const CROUCHING_PLAYER: Size = Size {
    width: 0.6,
    height: 1.5,
    eye_height: 1.27,
};
pub const PRONE_PLAYER: Size = Size {
    width: 0.6,
    height: 0.6,
    eye_height: 0.4,
};
/// Where the game puts the eyes of a type that does not say.
pub const EYE_SHARE_OF_HEIGHT: f32 = 0.85;

pub static ALL: LazyLock<Vec<EntityType>> = LazyLock::new(|| {
    let number = |word: &str| word.parse().expect("the table holds numbers here");
    let read = |row: Vec<&str>| EntityType {
        identity: Identity {
            id: full_id(row[0]),
            tags: row[7..].iter().map(|tag| full_id(tag)).collect(),
            category: row[2].into(),
        },
        living: row[1] != "thing",
        mob: matches!(row[1], "mob" | "undead"),
        undead: row[1] == "undead",
        size: Size {
            width: number(row[3]),
            height: number(row[4]),
            eye_height: number(row[5]),
        },
        follow_range: row[6].parse().ok(),
    };
    rows(include_str!("../../data/entity-types.txt"))
        .map(read)
        .collect()
});

impl EntityType {
    pub fn named(id: &str) -> Self {
        Self::vanilla(id)
            .cloned()
            .unwrap_or_else(|| Self::modded(id))
    }

    pub fn vanilla(id: &str) -> Option<&'static Self> {
        ALL.iter().find(|known| known.identity.id == id)
    }

    /// What a mod's type is taken to be until the scenario says more: a monster of human size.
    fn modded(id: &str) -> Self {
        Self {
            identity: Identity {
                id: id.into(),
                tags: Vec::new(),
                category: "monster".into(),
            },
            living: true,
            mob: true,
            undead: false,
            size: Size {
                width: 0.6,
                height: 1.8,
                eye_height: 1.8 * EYE_SHARE_OF_HEIGHT,
            },
            follow_range: None,
        }
    }
}
