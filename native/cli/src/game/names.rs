//! The names that exist without mods, to tell a typing mistake from a mod's id.

use aperi_engine::config::{
    ArmorIdentity, Identity, KnownNames, is_misspelt_minecraft, quote, suggestion,
};
use valence_generated::block::BlockKind;
use valence_generated::item::ItemKind;
use valence_generated::sound::Sound;

use super::{block_tags, entity_types, events, full_id, vanilla_path};

const EFFECTS: &str = "absorption bad_omen blindness conduit_power darkness dolphins_grace \
    fire_resistance glowing haste health_boost hero_of_the_village hunger instant_damage \
    instant_health invisibility jump_boost levitation luck mining_fatigue nausea night_vision \
    poison regeneration resistance saturation slow_falling slowness speed strength unluck \
    water_breathing weakness wither";

/// What a config is checked against.
pub fn known() -> KnownNames {
    let (entities, entity_tags) =
        ids_and_tags(entity_types::ALL.iter().map(|known| &known.identity));
    let (game_events, game_event_tags) =
        ids_and_tags(events::ALL.iter().map(|known| &known.identity));
    KnownNames {
        entities,
        entity_tags,
        game_events,
        game_event_tags,
        blocks: BlockKind::ALL
            .iter()
            .map(|block| full_id(block.to_str()))
            .collect(),
        block_tags: block_tags::all().collect(),
        sounds: sounds().map(str::to_owned).collect(),
        items: ItemKind::ALL
            .iter()
            .map(|item| full_id(item.to_str()))
            .collect(),
        item_tags: Vec::new(),
        effects: EFFECTS.split(' ').map(full_id).collect(),
        armor: armor().collect(),
        vanilla_only: true,
    }
}

/// The ids of the sounds that the game plays.
pub fn sounds() -> impl Iterator<Item = &'static str> + Clone {
    Sound::ALL.iter().map(|sound| sound.to_ident().into_inner())
}

fn armor() -> impl Iterator<Item = ArmorIdentity> {
    ItemKind::ALL.iter().filter_map(|item| {
        let (material, piece) = item.to_str().rsplit_once('_')?;
        matches!(piece, "helmet" | "chestplate" | "leggings" | "boots").then(|| ArmorIdentity {
            item: full_id(item.to_str()),
            material: material.replace("golden", "gold"),
        })
    })
}

fn ids_and_tags<'a>(all: impl Iterator<Item = &'a Identity> + Clone) -> (Vec<String>, Vec<String>) {
    (
        all.clone().map(|one| one.id.clone()).collect(),
        all.flat_map(|one| one.tags.clone()).collect(),
    )
}

/// The complaint about a name that is none of `known`.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    format!("unknown {what} {}{}", quote(name), suggestion(name, known))
}

fn check<'a>(
    what: &str,
    id: &str,
    paths: impl Iterator<Item = &'a str> + Clone,
) -> Result<(), String> {
    match vanilla_path(id) {
        Some(path) if !paths.clone().any(|known| known == path) => Err(unknown(what, path, paths)),
        Some(_) => Ok(()),
        None => match id.split_once(':') {
            Some((namespace, path))
                if is_misspelt_minecraft(namespace) && paths.clone().any(|known| known == path) =>
            {
                Err(unknown(what, id, [full_id(path).as_str()]))
            }
            _ => Ok(()),
        },
    }
}

pub fn check_effect(id: &str) -> Result<(), String> {
    check("effect", id, EFFECTS.split(' '))
}

pub fn check_block(id: &str) -> Result<(), String> {
    check(
        "block",
        id,
        BlockKind::ALL.iter().map(|block| block.to_str()),
    )
}

pub fn check_dimension(id: &str) -> Result<(), String> {
    check(
        "dimension",
        id,
        ["overworld", "the_nether", "the_end"].into_iter(),
    )
}

pub fn check_item(id: &str) -> Result<(), String> {
    check(
        "item",
        id,
        ItemKind::ALL
            .iter()
            .map(|item| item.to_str())
            .chain(["air"]),
    )
}

pub fn check_entity_type(id: &str) -> Result<(), String> {
    check(
        "entity type",
        id,
        entity_types::ALL
            .iter()
            .filter_map(|known| vanilla_path(&known.identity.id)),
    )
}

pub fn check_game_event(id: &str) -> Result<(), String> {
    check(
        "game event",
        id,
        events::ALL
            .iter()
            .filter_map(|known| vanilla_path(&known.identity.id)),
    )
}
