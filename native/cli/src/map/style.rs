//! The colours of a map. Terrain is pale, so that what is drawn over it stands out.

use super::canvas::{Colour, Pen, TextStyle};
use super::senses::View;

pub const PAPER: Colour = [250, 249, 246, 255];
pub const INK: Colour = [32, 35, 44, 255];
pub const NOTHING: Colour = [232, 233, 236, 255];
pub const UNLOADED: Colour = [24, 24, 28, 255];
pub const LABEL_BACKING: Colour = [255, 255, 255, 215];
pub const SEEN: Colour = [214, 48, 39, 255];
pub const UNSEEN: Colour = [27, 135, 82, 255];
pub const BYSTANDER: Colour = [125, 128, 138, 255];

pub const CONE: Pen = Pen::solid([176, 98, 0, 255], 2.0);
pub const NEAR_ZONE: Pen = Pen::dashed(CONE.colour, 1.5);
pub const EARSHOTS: [Pen; 3] = [
    Pen::solid([0, 150, 199, 255], 2.5),
    Pen::solid([10, 70, 190, 255], 2.0),
    Pen::solid([150, 40, 170, 255], 2.0),
];
pub const SOUND_PATH: Pen = Pen::dashed([0, 105, 150, 255], 2.0);

pub const TITLE: TextStyle = TextStyle {
    size: 24.0,
    bold: true,
    colour: INK,
};
pub const HEADING: TextStyle = TextStyle {
    size: 16.0,
    bold: true,
    colour: INK,
};
pub const BODY: TextStyle = TextStyle {
    size: 15.0,
    bold: false,
    colour: INK,
};
pub const NOTE: TextStyle = TextStyle {
    size: 14.0,
    bold: false,
    colour: [96, 100, 112, 255],
};

pub fn tint(view: View) -> Colour {
    match view {
        View::Visible(awareness_per_second) => [
            255,
            200,
            20,
            (95.0 + 125.0 * awareness_per_second.min(1.0)) as u8,
        ],
        View::BehindBlocks => [52, 78, 130, 115],
        View::BehindEntity => [225, 90, 160, 130],
        View::InDarkness => [60, 30, 150, 135],
        View::InCover => [0, 140, 90, 135],
        View::Inconspicuous => [0, 175, 185, 110],
        View::Outside => [0; 4],
    }
}

/// The first entry with a word that is part of a block's id gives its colour.
const MATERIALS: [(&str, [u8; 3]); 12] = [
    ("water bubble", [120, 165, 225]),
    ("lava magma fire", [245, 120, 50]),
    ("glass ice", [150, 215, 235]),
    ("leaves azalea", [70, 135, 65]),
    ("grass moss fern vine bamboo", [140, 185, 110]),
    ("snow white quartz calcite", [240, 242, 245]),
    ("sand path hay end_stone", [215, 195, 140]),
    ("nether crimson red_ soul", [165, 85, 80]),
    ("warped sculk prismarine", [55, 125, 130]),
    (
        "dirt podzol farmland mud dripstone terracotta granite",
        [160, 125, 95],
    ),
    (
        "oak spruce birch jungle acacia mangrove cherry chest barrel table",
        [185, 140, 85],
    ),
    ("deepslate basalt black obsidian bedrock", [95, 95, 105]),
];
const STONE: [u8; 3] = [150, 150, 155];

fn material(id: &str) -> [f32; 3] {
    let found = MATERIALS
        .iter()
        .find(|(words, _)| words.split(' ').any(|word| id.contains(word)));
    found.map_or(STONE, |(_, colour)| *colour).map(f32::from)
}

/// `relief` is above 0 on a slope that faces the north-west, and below 0 on one that faces away.
pub fn floor(id: &str, relief: f32) -> Colour {
    let [red, green, blue] = material(id)
        .map(|part| ((part * 0.5 + 118.0) * (1.0 + 0.04 * relief.clamp(-3.0, 2.0))) as u8);
    [red, green, blue, 255]
}

pub fn wall(id: &str) -> Colour {
    let shade = if id.contains("glass") { 0.85 } else { 0.58 };
    let [red, green, blue] = material(id).map(|part| (part * shade) as u8);
    [red, green, blue, 255]
}
