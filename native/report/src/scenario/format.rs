//! The tables and keys of a scenario file.

use std::collections::BTreeMap;

use aperi_engine::config::limits::MAX_RANGE;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::limits::{MAX_ENTITIES, MAX_HORIZONTAL, MAX_TICKS};
use super::values::*;

pub type Name = Located<String>;
/// An id that must exist in the game unless it is a mod's. `aperi` checks that after reading.
pub type GameId = Located<Id>;
pub type Properties = BTreeMap<String, String>;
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
    pub day_time: Option<Located<Integer<0, { i32::MAX }>>>,
    pub weather: Option<Name>,
    pub moon_phase: Option<Integer<0, 7>>,
    pub dimension: Option<GameId>,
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
    pub expect: Vec<Located<Expect>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlocksFile {
    pub block: Vec<Block>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with name and boxes")]
pub struct Block {
    pub name: Name,
    pub boxes: Option<Vec<Corners>>,
    pub like: Option<Id>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub varies: bool,
    pub light: Option<Light>,
    pub opacity: Option<Light>,
    pub defaults: Option<Properties>,
    pub tags: Option<Vec<Id>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with from, to and block")]
pub struct Fill {
    pub from: BlockPosition,
    pub to: BlockPosition,
    pub block: Name,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a table with a name"
)]
pub struct Entity {
    pub name: Name,
    #[serde(rename = "type")]
    pub type_id: Option<GameId>,
    pub pos: Option<Position>,
    pub grid: Option<FixedList<Integer<1, { MAX_ENTITIES as i32 }>, 2>>,
    pub yaw: Option<Number<-100_000_000, 100_000_000>>,
    pub pitch: Option<Number<-360, 360>>,
    pub light: Option<Light>,
    pub effects: Option<Vec<GameId>>,
    pub crouching: Option<bool>,
    pub prone: Option<bool>,
    pub baby: Option<bool>,
    pub sprinting: Option<bool>,
    pub moving: Option<bool>,
    pub in_water: Option<bool>,
    pub outdoors: Option<bool>,
    pub burning: Option<bool>,
    pub standing_on: Option<GameId>,
    pub standing_on_tags: Option<Vec<Id>>,
    pub scoreboard_tags: Option<Vec<String>>,
    pub team: Option<String>,
    pub spectator: Option<bool>,
    pub dead: Option<bool>,
    pub fake: Option<bool>,
    pub dampens: Option<bool>,
    pub armor: Option<Vec<GameId>>,
    pub armor_materials: Option<Vec<String>>,
    pub head: Option<GameId>,
    pub main_hand: Option<GameId>,
    pub off_hand: Option<GameId>,
    pub item_tags: Option<BTreeMap<Id, Vec<Id>>>,
    pub held_light: Option<Light>,
    pub visibility: Option<Factor>,
    pub visibility_percent: Option<Factor>,
    pub visibility_attribute: Option<Factor>,
    pub loudness_attribute: Option<Factor>,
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
    pub profile: Option<Located<toml::Value>>,
    pub tags: Option<Vec<Id>>,
    pub category: Option<String>,
    pub mob: Option<bool>,
    pub undead: Option<bool>,
}

#[derive(Deserialize, Serialize)]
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

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with a tick")]
pub struct At {
    pub tick: Located<Tick>,
    pub times: Option<Tick>,
    pub every: Option<Integer<0, MAX_TICKS>>,
    pub fill: Option<Fill>,
    pub entity: Option<Entity>,
    pub walk: Option<Walk>,
    pub sound: Option<Located<Sound>>,
    pub noise: Option<Located<Noise>>,
    pub played: Option<Located<Played>>,
    pub hurt: Option<Hurt>,
    pub stimulus: Option<Stimulus>,
    pub share: Option<Share>,
    pub forget: Option<Forget>,
    pub weather: Option<Name>,
    pub remove: Option<Name>,
    pub unload: Option<ChunkPosition>,
    pub load: Option<ChunkPosition>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with name and to")]
pub struct Walk {
    pub name: Name,
    pub to: Position,
    pub speed: Option<Number<0, 10>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with event and pos")]
pub struct Sound {
    pub event: GameId,
    pub pos: Option<Position>,
    pub cause: Option<Name>,
    pub block: Option<Name>,
    pub radius: Option<Range>,
    pub tags: Option<Vec<Id>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with id, range and pos")]
pub struct Noise {
    pub id: Id,
    pub range: Range,
    pub range_factor: Option<Factor>,
    pub pos: Option<Position>,
    pub cause: Option<Name>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with id and pos")]
pub struct Played {
    pub id: Id,
    pub pos: Option<Position>,
    pub cause: Option<Name>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with victim and attacker")]
pub struct Hurt {
    pub victim: Name,
    pub attacker: Name,
}

#[derive(Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table with observer, target, sense and gain"
)]
pub struct Stimulus {
    pub observer: Name,
    pub target: Name,
    pub sense: Located<Id>,
    pub gain: Number<0, 1>,
    pub pos: Option<Position>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with from, to and target")]
pub struct Share {
    pub from: Name,
    pub to: Name,
    pub target: Name,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with an observer")]
pub struct Forget {
    pub observer: Name,
    pub target: Option<Name>,
}

#[derive(Default, Deserialize, Serialize)]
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
pub const WEATHERS: [&str; 3] = ["clear", "rain", "thunder"];
pub const SENSES: [&str; 5] = ["sight", "hearing", "damage", "touch", "shared"];
