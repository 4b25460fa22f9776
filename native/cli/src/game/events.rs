//! The vanilla game events.

use std::sync::LazyLock;

use aperi_engine::config::Identity;

use super::{full_id, rows};

/// The radius that the game gives an event which does not choose one.
const USUAL_RADIUS: f64 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct GameEvent {
    pub identity: Identity,
    pub radius: f64,
}

pub static ALL: LazyLock<Vec<GameEvent>> = LazyLock::new(|| {
    let read = |row: Vec<&str>| GameEvent {
        identity: Identity {
            id: full_id(row[0]),
            tags: row[2..].iter().map(|tag| full_id(tag)).collect(),
            ..Identity::default()
        },
        radius: row[1].parse().expect("the table holds a number here"),
    };
    rows(include_str!("../../data/game-events.txt"))
        .map(read)
        .collect()
});

impl GameEvent {
    /// Whether the game reports it with the block underfoot.
    pub fn touches_ground(&self) -> bool {
        matches!(
            self.identity.id.as_str(),
            "minecraft:step" | "minecraft:hit_ground"
        )
    }

    pub fn named(id: &str) -> Self {
        Self::vanilla(id)
            .cloned()
            .unwrap_or_else(|| Self::modded(id))
    }

    pub fn vanilla(id: &str) -> Option<&'static Self> {
        ALL.iter().find(|known| known.identity.id == id)
    }

    fn modded(id: &str) -> Self {
        Self {
            identity: Identity {
                id: id.into(),
                ..Identity::default()
            },
            radius: USUAL_RADIUS,
        }
    }
}
