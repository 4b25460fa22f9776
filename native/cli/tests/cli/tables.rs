//! Our tables of game facts against those read from a running game.

use std::collections::BTreeSet;

use aperi_cli::game::blocks::{Blocks, vanilla};
use aperi_cli::game::entity_types::{self, EntityType};
use aperi_cli::game::events::{self, GameEvent};
use aperi_cli::game::shapes::{self, BlockBox};
use aperi_cli::game::{block_tags, names};
use glam::IVec3;

use crate::support::{shared, table, text};

fn list(cell: &str) -> Vec<&str> {
    cell.split(',').filter(|item| *item != "-").collect()
}

fn boxes(cell: &str) -> Vec<BlockBox> {
    let sides = |one: &str| Vec::from_iter(one.split(',').map(|side| side.parse::<f64>().unwrap()));
    cell.split(';')
        .filter(|one| *one != "-")
        .map(|one| sides(one).try_into().unwrap())
        .collect()
}

#[test]
fn entity_types_are_the_games() {
    let Some(rows) = table("minecraft/entity-types.tsv") else {
        return;
    };
    assert_eq!(entity_types::ALL.len(), rows.len());
    for row in rows {
        let ours = EntityType::vanilla(&row[0]).unwrap();
        let size = [3, 4, 5].map(|column| row[column].parse::<f32>().unwrap());
        assert_eq!(
            [ours.size.width, ours.size.height, ours.size.eye_height],
            size,
            "{row:?}"
        );
        assert_eq!(
            (&ours.identity.category, ours.follow_range),
            (&row[2], row[7].parse().ok()),
            "{row:?}"
        );
        assert_eq!(
            [ours.undead, ours.living, ours.mob],
            [row[8] == "UNDEAD", row[9] == "1", row[10] == "1"],
            "{row:?}"
        );
        assert_eq!(ours.identity.tags, list(&row[14]), "{row:?}");
    }
}

#[test]
fn entity_tags_are_the_games() {
    let Some(rows) = table("minecraft/entity-type-tags.tsv") else {
        return;
    };
    for row in rows {
        let members = entity_types::ALL
            .iter()
            .filter(|known| known.identity.tags.contains(&row[0]));
        let ours: BTreeSet<_> = members.map(|known| known.identity.id.as_str()).collect();
        assert_eq!(ours, BTreeSet::from_iter(list(&row[1])), "{}", row[0]);
    }
}

#[test]
fn game_events_are_the_games() {
    let Some(rows) = table("minecraft/game-events.tsv") else {
        return;
    };
    assert_eq!(events::ALL.len(), rows.len());
    for row in rows {
        let ours = GameEvent::vanilla(&row[0]).unwrap();
        assert_eq!(ours.radius, row[1].parse::<f64>().unwrap(), "{row:?}");
        assert_eq!(ours.identity.tags, list(&row[3]), "{row:?}");
    }
}

#[test]
fn block_tags_are_the_games() {
    let Some(rows) = table("minecraft/block-tags.tsv") else {
        return;
    };
    let members: Vec<_> = rows
        .iter()
        .map(|row| (&row[0], BTreeSet::from_iter(list(&row[1]))))
        .collect();
    for block in names::known().blocks {
        let holding = members
            .iter()
            .filter(|(_, blocks)| blocks.contains(block.as_str()));
        assert_eq!(
            block_tags::of(&block),
            Vec::from_iter(holding.map(|(tag, _)| tag.as_str())),
            "{block}"
        );
    }
}

#[test]
fn block_states_are_the_games() {
    let Some(rows) = table("minecraft/block-states.tsv.gz") else {
        return;
    };
    let blocks = Blocks::default();
    for row in rows {
        let state = row[0].parse().unwrap();
        assert_eq!(blocks.parse(&row[1]).unwrap(), state, "{row:?}");
        assert_eq!(blocks.name(state), row[1]);
        assert_eq!(
            blocks.boxes(state, IVec3::ZERO, None),
            boxes(&row[2]),
            "{row:?}"
        );
        assert_eq!(
            shapes::depends_on_position(vanilla(state)),
            row[3] == "position",
            "{row:?}"
        );
        assert_eq!(vanilla(state).luminance().to_string(), row[8], "{row:?}");
    }
}

#[test]
fn dripstone_sits_where_the_game_has_it() {
    let Some(rows) = table("minecraft/world/shape-overrides.tsv") else {
        return;
    };
    let blocks = Blocks::default();
    for row in rows {
        let pos = IVec3::from([0, 1, 2].map(|axis| row[axis].parse::<i32>().unwrap()));
        assert_eq!(
            blocks.boxes(blocks.parse(&row[3]).unwrap(), pos, None),
            boxes(&row[4]),
            "{row:?}"
        );
    }
}

/// The scenes have bamboo too, and reach negative and far coordinates.
#[test]
fn offset_blocks_of_the_scenes_sit_where_the_game_has_them() {
    let Some(folder) = shared("minecraft/clip") else {
        return;
    };
    let (blocks, mut bamboo) = (Blocks::default(), 0);
    for file in std::fs::read_dir(folder).unwrap() {
        let scene = crate::rays::Scene::parse(&text(&file.unwrap().path()));
        for (pos, state, expected) in scene
            .cells()
            .filter(|cell| shapes::depends_on_position(vanilla(cell.1)))
        {
            assert_eq!(
                blocks.boxes(state, pos, None),
                boxes(expected),
                "{} at {pos}",
                blocks.name(state)
            );
            bamboo += usize::from(blocks.id(state) == "minecraft:bamboo");
        }
    }
    assert!(bamboo > 0);
}
