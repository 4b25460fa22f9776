//! The tables and keys of a scenario file.

use anyhow::Result;
use aperi_engine::config::Config;
use aperi_engine::config::limits::MAX_RANGE;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::limits::{MAX_ENTITIES, MAX_HORIZONTAL, MAX_TICKS};
use super::values::*;
use crate::game::blocks::Properties;
use crate::game::names;
use crate::source::Source;

pub type Name = Spanned<String>;
pub type Tick = Integer<1, MAX_TICKS>;
type Light = Integer<0, 15>;
type Range = Number<0, { MAX_RANGE as i32 }>;
type Factor = Number<0, { i32::MAX }>;
type Count = Integer<0, { i32::MAX }>;
type Length = Number<0, 256>;
const MAX_CHUNK: i32 = MAX_HORIZONTAL as i32 / 16;
pub type ChunkPosition = FixedList<Integer<{ -MAX_CHUNK }, MAX_CHUNK>, 2>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct File {
    pub ticks: Tick,
    pub world: Option<Name>,
    pub day_time: Option<Spanned<Integer<0, { i32::MAX }>>>,
    pub blocks_file: Option<Name>,
    pub config_file: Option<Name>,
    pub config_text: Option<Name>,
    /// The engine reads this one. It is listed for the sake of suggestions.
    #[serde(rename = "config")]
    _config: Option<IgnoredAny>,
    #[serde(default)]
    pub unloaded: Vec<ChunkPosition>,
    #[serde(default)]
    pub block: Vec<Block>,
    #[serde(default)]
    pub fill: Vec<Fill>,
    #[serde(default)]
    pub entity: Vec<Entity>,
    #[serde(default)]
    pub memory: Vec<Memory>,
    #[serde(default)]
    pub at: Vec<At>,
    #[serde(default)]
    pub expect: Vec<Spanned<Expect>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlocksFile {
    pub block: Vec<Block>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with name and boxes")]
pub struct Block {
    pub name: Name,
    pub boxes: Option<Vec<Corners>>,
    pub like: Option<Id>,
    pub defaults: Option<Properties>,
    pub light: Option<Light>,
    pub opacity: Option<Light>,
    pub tags: Option<Vec<Id>>,
    #[serde(default)]
    pub varies: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with from, to and block")]
pub struct Fill {
    pub from: BlockPosition,
    pub to: BlockPosition,
    pub block: Name,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a table with a name"
)]
pub struct Entity {
    pub name: Name,
    #[serde(rename = "type")]
    pub type_id: Option<TypeId>,
    pub pos: Option<Position>,
    pub grid: Option<FixedList<Integer<1, { MAX_ENTITIES as i32 }>, 2>>,
    pub yaw: Option<Number<-100_000_000, 100_000_000>>,
    pub pitch: Option<Number<-360, 360>>,
    pub light: Option<Light>,
    pub effects: Option<Vec<EffectId>>,
    pub crouching: Option<bool>,
    pub prone: Option<bool>,
    pub spectator: Option<bool>,
    pub dead: Option<bool>,
    pub fake: Option<bool>,
    pub dampens: Option<bool>,
    pub armor: Option<Vec<ItemId>>,
    pub armor_materials: Option<Vec<String>>,
    pub head: Option<ItemId>,
    pub main_hand: Option<ItemId>,
    pub off_hand: Option<ItemId>,
    pub held_light: Option<Light>,
    pub visibility: Option<Factor>,
    pub visibility_percent: Option<Factor>,
    pub hearing: Option<Factor>,
    pub hearing_attribute: Option<Factor>,
    pub follow_range: Option<Range>,
    pub width: Option<Length>,
    pub height: Option<Length>,
    pub eye_height: Option<Length>,
    #[serde(rename = "box")]
    pub corners: Option<Corners>,
    pub vehicle: Option<Name>,
    pub owner: Option<Name>,
    pub profile: Option<Spanned<toml::Value>>,
    pub tags: Option<Vec<Id>>,
    pub category: Option<String>,
    pub mob: Option<bool>,
    pub undead: Option<bool>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a table with observer, target, awareness, level and position"
)]
pub struct Memory {
    pub observer: Name,
    pub target: Name,
    pub awareness: Number<0, 1>,
    pub level: Name,
    pub position: Position,
    pub sense: Option<Name>,
    pub in_sight: Option<bool>,
    pub age: Option<Count>,
    pub attacker_ticks: Option<Count>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a tick")]
pub struct At {
    pub tick: Spanned<Tick>,
    pub times: Option<Tick>,
    pub every: Option<Integer<0, MAX_TICKS>>,
    pub fill: Option<Fill>,
    pub entity: Option<Entity>,
    pub sound: Option<Spanned<Sound>>,
    pub noise: Option<Spanned<Noise>>,
    pub played: Option<Spanned<Played>>,
    pub hurt: Option<Hurt>,
    pub remove: Option<Name>,
    pub unload: Option<ChunkPosition>,
    pub load: Option<ChunkPosition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with event and pos")]
pub struct Sound {
    pub event: EventId,
    pub pos: Option<Position>,
    pub cause: Option<Name>,
    pub block: Option<Name>,
    pub radius: Option<Range>,
    pub tags: Option<Vec<Id>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with id, range and pos")]
pub struct Noise {
    pub id: Id,
    pub range: Range,
    pub pos: Option<Position>,
    pub cause: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with id and pos")]
pub struct Played {
    pub id: Id,
    pub pos: Option<Position>,
    pub cause: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with victim and attacker")]
pub struct Hurt {
    pub victim: Name,
    pub attacker: Name,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a table with an event"
)]
pub struct Expect {
    pub event: Name,
    pub tick: Option<Tick>,
    pub between: Option<FixedList<Integer<0, { i32::MAX }>, 2>>,
    pub never: Option<bool>,
    pub count: Option<Count>,
    pub at_most: Option<Count>,
    pub tolerance: Option<Range>,
    pub observer: Option<Name>,
    pub target: Option<Name>,
    pub cause: Option<Name>,
    pub sound: Option<Id>,
    pub level: Option<Name>,
    pub position: Option<Position>,
    pub direction: Option<Position>,
    pub range: Option<Finite>,
    pub distance: Option<Finite>,
    pub path_length: Option<Finite>,
    pub awareness: Option<Finite>,
    pub blind_side: Option<bool>,
}

pub const LEVELS: [&str; 3] = ["unaware", "suspicious", "alerted"];
pub const SENSES: [&str; 4] = ["sight", "hearing", "damage", "touch"];

/// The place of a typed word among the `known` ones.
pub fn one_of(what: &str, typed: &Name, known: &[&str], source: &Source) -> Result<usize> {
    let word = typed.get_ref();
    known
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word.trim()))
        .ok_or_else(|| source.error(typed, names::unknown(what, word, known.iter().copied())))
}

fn is_config_table(key: &str) -> bool {
    key == "profile" || serde_json::json!(Config::default()).get(key).is_some()
}

/// Puts the decoder's complaints in the words of the format.
pub fn reword(complaint: &str) -> String {
    let unknown_key = complaint
        .strip_prefix("unknown field `")
        .and_then(|rest| rest.rsplit_once("`, expected "));
    if let Some((key, known)) = unknown_key {
        let known = known.split('`').skip(1).step_by(2);
        let is_top_level = known.clone().any(|known| known == "ticks");
        return match key {
            "ticks" | "world" | "dayTime" | "blocksFile" | "configFile" | "configText"
            | "unloaded" => {
                format!("{key} must stand before the first table of the file")
            }
            _ if is_top_level && is_config_table(key) => format!(
                "a scenario has this table as config.{key}; for a config file, use aperi check"
            ),
            _ => names::unknown("key", key, known),
        };
    }
    complaint
        .replace("missing field", "missing key")
        .replace(
            "invalid type: map, expected a sequence",
            "expected a list; a table that may repeat has [[double brackets]]",
        )
        .replace("invalid type: map", "found a table")
        .replace("invalid type: sequence", "found a list")
        .replace("invalid type:", "found")
        .replace("expected a sequence", "expected a list in [brackets]")
}
