//! What held and worn items mean to the game.

use valence_generated::block::BlockKind;
use valence_generated::item::ItemKind;

use super::vanilla_path;

/// The head, and the type of observer that it fools.
pub const DISGUISES: [(&str, &str); 5] = [
    ("minecraft:creeper_head", "minecraft:creeper"),
    ("minecraft:piglin_head", "minecraft:piglin"),
    ("minecraft:piglin_head", "minecraft:piglin_brute"),
    ("minecraft:skeleton_skull", "minecraft:skeleton"),
    ("minecraft:zombie_head", "minecraft:zombie"),
];

/// The light that an item gives as a block.
pub fn light_of(item: &str) -> u8 {
    let block = vanilla_path(item)
        .and_then(ItemKind::from_str)
        .and_then(BlockKind::from_item_kind);
    block.map_or(0, |block| block.to_state().luminance())
}
