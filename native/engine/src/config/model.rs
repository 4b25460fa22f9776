//! The validated settings. Keys in the file are these field names in camelCase.

use serde::Serialize;

use super::{Selector, Weighted};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Config {
    pub vision: Vision,
    pub entity_occlusion: EntityOcclusion,
    pub hearing: Hearing,
    pub awareness: Awareness,
    pub graded_sight: GradedSight,
    pub sound: SoundTravel,
    pub vanilla_integration: VanillaIntegration,
    pub performance: Performance,
    pub logging: Logging,
    /// The `[[profile]]` tables, in file order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub profile: Vec<Profile>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Vision {
    pub view_field_angle: f64,
    pub min_stealth_light_level: u8,
    pub max_stealth_light_level: u8,
    pub night_vision_entities: Vec<Selector>,
    pub blind_entities: Vec<Selector>,
    pub glowing_seen_through_walls: bool,
    pub default_range: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityOcclusion {
    pub enabled: bool,
    pub min_blocking_volume: f64,
    pub players_block_vision: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hearing {
    pub default_hearing_multiplier: f64,
    pub max_hearing_multiplier: f64,
    pub deaf_entities: Vec<Selector>,
    /// Empty means every game event.
    pub monitored_game_events: Vec<Selector>,
    pub custom_attraction_ranges: Vec<Weighted>,
    /// Lower-case substrings.
    pub silent_armor_materials: Vec<String>,
    pub enable_vibration_occlusion: bool,
    pub vibration_attraction_duration_ticks: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Awareness {
    pub enabled: bool,
    pub gain_rate: f64,
    pub decay_rate: f64,
    pub suspicious_threshold: f64,
    pub alerted_threshold: f64,
    pub memory_ticks: u32,
    pub attacker_memory_ticks: u32,
    /// Added by each heard sound of a watched cause, up to halfway between the thresholds.
    pub sound_gain: f64,
    pub touch: bool,
    /// Added on each tick of contact.
    pub touch_gain: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GradedSight {
    pub enabled: bool,
    /// The share of range left in light 0. It rises linearly to 1 at `full_light_level`.
    pub dark_range_factor: f64,
    /// The same for the rate at which awareness rises.
    pub dark_gain_factor: f64,
    pub full_light_level: u8,
    pub held_light: bool,
    pub arms_reach: f64,
    pub body_points: bool,
    pub crouching_gain_factor: f64,
    pub prone_gain_factor: f64,
    pub use_visibility_percent: bool,
    pub see_through_blocks: Vec<Selector>,
    /// The share of sight that one such block takes. Overrides `see_through_blocks`.
    pub cover_blocks: Vec<Weighted>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SoundTravel {
    pub propagation: bool,
    /// Blocks of range lost in one solid block that `muffling_blocks` does not list.
    pub default_muffling: f64,
    pub muffling_blocks: Vec<Weighted>,
    /// Played sound ids that mobs hear, with their ranges.
    pub sound_ranges: Vec<Weighted>,
    pub merge_repeats: bool,
    pub max_heard_per_tick: u32,
    pub max_cells_per_sound: u32,
    pub max_cells_per_tick: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VanillaIntegration {
    pub override_vanilla_has_line_of_sight: bool,
    pub gate_target_acquisition: bool,
    pub disable_vanilla_target_goals: bool,
    pub vanilla_goals_whitelist: Vec<Selector>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Performance {
    pub vision_scan_rate_ticks: u32,
    pub line_of_sight_cache_duration_ticks: u32,
    /// Threads that share a scan; 0 chooses by the number of cores.
    pub threads: u32,
    /// Sight checks of one scan whose target is not a player.
    pub max_mob_pairs_per_scan: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Logging {
    pub enable_debug_logging: bool,
    pub log_vision_events: bool,
    pub log_vibration_events: bool,
    pub log_capability_operations: bool,
    pub log_cache_operations: bool,
    pub log_performance_metrics: bool,
    pub log_sampling_rate: u32,
}

/// Overrides for some entity types. A key that is left out keeps what applied before.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    /// Shown by `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub entities: Vec<Selector>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bypass: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cones: Option<Vec<Cone>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watches: Option<Vec<Selector>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sight: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hearing: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touch: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub night_vision: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hearing_multiplier: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decay_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspicious_threshold: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alerted_threshold: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory_ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker_memory_ticks: Option<u32>,
}

/// Distances in blocks, the angle in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cone {
    pub near: f64,
    pub far: f64,
    pub half_angle: f64,
}
