//! Every key: its name, its setting and the values that it takes.

use std::ops::RangeInclusive;

use super::known::Registry;
use super::limits::{MAX_CONES, MAX_LIST_ENTRIES, MAX_PROFILES, MAX_RANGE};
use super::lists::{List, Material, WeightedEntry};
use super::model::*;
use super::reader::{Reader, TableReader, Value, ValueType};
use super::scalars::{DisplayName, Flag};
use super::selector::Selector;

const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const LIGHT: RangeInclusive<u8> = 0..=15;
const RANGE: RangeInclusive<f64> = 0.0..=MAX_RANGE;
const MULTIPLIER: RangeInclusive<f64> = 0.0..=10.0;
const RATE: RangeInclusive<f64> = 0.0..=1000.0;
/// At 0 a mob would be wary of what it has never perceived.
const THRESHOLD: RangeInclusive<f64> = 0.01..=1.0;
/// Up to a day of real time.
const MEMORY: RangeInclusive<u32> = 0..=1_728_000;
const MUFFLING: RangeInclusive<f64> = 0.0..=64.0;
pub(super) const ENTITIES: List<Registry> = list(Registry::Entity);

const fn list<K>(of: K) -> List<K> {
    List {
        of,
        limit: MAX_LIST_ENTRIES,
    }
}

pub(super) fn read_config(f: &mut TableReader<'_, '_>, config: &mut Config) {
    f.section("vision", |f| vision(f, &mut config.vision));
    f.section("entityOcclusion", |f| {
        entity_occlusion(f, &mut config.entity_occlusion)
    });
    f.section("hearing", |f| hearing(f, &mut config.hearing));
    f.section("awareness", |f| awareness(f, &mut config.awareness));
    f.section("gradedSight", |f| graded_sight(f, &mut config.graded_sight));
    f.section("sound", |f| sound(f, &mut config.sound));
    f.section("vanillaIntegration", |f| {
        vanilla_integration(f, &mut config.vanilla_integration)
    });
    f.section("performance", |f| performance(f, &mut config.performance));
    f.section("logging", |f| logging(f, &mut config.logging));
    let profiles = List {
        of: ProfileTable,
        limit: MAX_PROFILES.saturating_sub(config.profile.len()),
    };
    config
        .profile
        .extend(f.get("profile", profiles).unwrap_or_default());
}

fn vision(f: &mut TableReader<'_, '_>, to: &mut Vision) {
    f.set("viewFieldAngle", &mut to.view_field_angle, 0.0..=360.0);
    f.set(
        "minStealthLightLevel",
        &mut to.min_stealth_light_level,
        LIGHT,
    );
    f.set(
        "maxStealthLightLevel",
        &mut to.max_stealth_light_level,
        LIGHT,
    );
    f.set(
        "nightVisionEntities",
        &mut to.night_vision_entities,
        ENTITIES,
    );
    f.set("blindEntities", &mut to.blind_entities, ENTITIES);
    f.set(
        "glowingSeenThroughWalls",
        &mut to.glowing_seen_through_walls,
        Flag,
    );
    f.set("defaultRange", &mut to.default_range, RANGE);
}

fn entity_occlusion(f: &mut TableReader<'_, '_>, to: &mut EntityOcclusion) {
    f.set("enabled", &mut to.enabled, Flag);
    f.set(
        "minBlockingVolume",
        &mut to.min_blocking_volume,
        0.0..=100.0,
    );
    f.set("playersBlockVision", &mut to.players_block_vision, Flag);
}

fn hearing(f: &mut TableReader<'_, '_>, to: &mut Hearing) {
    f.set(
        "defaultHearingMultiplier",
        &mut to.default_hearing_multiplier,
        MULTIPLIER,
    );
    f.set(
        "maxHearingMultiplier",
        &mut to.max_hearing_multiplier,
        1.0..=10.0,
    );
    f.set("deafEntities", &mut to.deaf_entities, ENTITIES);
    f.set(
        "monitoredGameEvents",
        &mut to.monitored_game_events,
        list(Registry::GameEvent),
    );
    f.set(
        "customAttractionRanges",
        &mut to.custom_attraction_ranges,
        list(WeightedEntry(Registry::GameEvent, RANGE)),
    );
    f.set(
        "silentArmorMaterials",
        &mut to.silent_armor_materials,
        list(Material),
    );
    f.set(
        "enableVibrationOcclusion",
        &mut to.enable_vibration_occlusion,
        Flag,
    );
    f.set(
        "vibrationAttractionDurationTicks",
        &mut to.vibration_attraction_duration_ticks,
        20..=1200,
    );
}

fn awareness(f: &mut TableReader<'_, '_>, to: &mut Awareness) {
    f.set("enabled", &mut to.enabled, Flag);
    f.set("gainRate", &mut to.gain_rate, RATE);
    f.set("decayRate", &mut to.decay_rate, RATE);
    f.set("alertedThreshold", &mut to.alerted_threshold, THRESHOLD);
    // Lowering the one alone takes the other with it.
    to.suspicious_threshold = to.suspicious_threshold.min(to.alerted_threshold);
    f.set(
        "suspiciousThreshold",
        &mut to.suspicious_threshold,
        *THRESHOLD.start()..=to.alerted_threshold,
    );
    f.set("memoryTicks", &mut to.memory_ticks, MEMORY);
    f.set("attackerMemoryTicks", &mut to.attacker_memory_ticks, MEMORY);
    f.set("soundGain", &mut to.sound_gain, SHARE);
    f.set("touch", &mut to.touch, Flag);
    f.set("touchGain", &mut to.touch_gain, SHARE);
}

fn graded_sight(f: &mut TableReader<'_, '_>, to: &mut GradedSight) {
    f.set("enabled", &mut to.enabled, Flag);
    f.set("darkRangeFactor", &mut to.dark_range_factor, SHARE);
    f.set("darkGainFactor", &mut to.dark_gain_factor, SHARE);
    f.set("fullLightLevel", &mut to.full_light_level, 1..=15);
    f.set("heldLight", &mut to.held_light, Flag);
    f.set("armsReach", &mut to.arms_reach, 0.0..=16.0);
    f.set("bodyPoints", &mut to.body_points, Flag);
    f.set("crouchingGainFactor", &mut to.crouching_gain_factor, SHARE);
    f.set("proneGainFactor", &mut to.prone_gain_factor, SHARE);
    f.set("useVisibilityPercent", &mut to.use_visibility_percent, Flag);
    f.set(
        "seeThroughBlocks",
        &mut to.see_through_blocks,
        list(Registry::Block),
    );
    f.set(
        "coverBlocks",
        &mut to.cover_blocks,
        list(WeightedEntry(Registry::Block, SHARE)),
    );
}

fn sound(f: &mut TableReader<'_, '_>, to: &mut SoundTravel) {
    f.set("propagation", &mut to.propagation, Flag);
    f.set("defaultMuffling", &mut to.default_muffling, MUFFLING);
    f.set(
        "mufflingBlocks",
        &mut to.muffling_blocks,
        list(WeightedEntry(Registry::Block, MUFFLING)),
    );
    f.set(
        "soundRanges",
        &mut to.sound_ranges,
        list(WeightedEntry(Registry::Sound, RANGE)),
    );
    f.set("mergeRepeats", &mut to.merge_repeats, Flag);
    f.set("maxHeardPerTick", &mut to.max_heard_per_tick, 1..=65536);
    f.set(
        "maxCellsPerSound",
        &mut to.max_cells_per_sound,
        0..=1_048_576,
    );
    f.set(
        "maxCellsPerTick",
        &mut to.max_cells_per_tick,
        0..=16_777_216,
    );
}

fn vanilla_integration(f: &mut TableReader<'_, '_>, to: &mut VanillaIntegration) {
    let alias = f.get("overrideVanillaCanSee", Flag);
    let named = f.get("overrideVanillaHasLineOfSight", Flag);
    if alias
        .zip(named)
        .is_some_and(|(alias, named)| alias != named)
    {
        f.warn(
            "overrideVanillaCanSee",
            "ignored: it contradicts overrideVanillaHasLineOfSight",
        );
    }
    if let Some(enabled) = named.or(alias) {
        to.override_vanilla_has_line_of_sight = enabled;
    }
    f.set(
        "gateTargetAcquisition",
        &mut to.gate_target_acquisition,
        Flag,
    );
    f.set(
        "disableVanillaTargetGoals",
        &mut to.disable_vanilla_target_goals,
        Flag,
    );
    f.set(
        "vanillaGoalsWhitelist",
        &mut to.vanilla_goals_whitelist,
        ENTITIES,
    );
}

fn performance(f: &mut TableReader<'_, '_>, to: &mut Performance) {
    f.set(
        "visionScanRateTicks",
        &mut to.vision_scan_rate_ticks,
        1..=100,
    );
    f.set(
        "lineOfSightCacheDurationTicks",
        &mut to.line_of_sight_cache_duration_ticks,
        0..=200,
    );
    f.set("threads", &mut to.threads, 0..=16);
    f.set(
        "maxMobPairsPerScan",
        &mut to.max_mob_pairs_per_scan,
        0..=1_048_576,
    );
}

fn logging(f: &mut TableReader<'_, '_>, to: &mut Logging) {
    f.set("enableDebugLogging", &mut to.enable_debug_logging, Flag);
    f.set("logVisionEvents", &mut to.log_vision_events, Flag);
    f.set("logVibrationEvents", &mut to.log_vibration_events, Flag);
    f.set(
        "logCapabilityOperations",
        &mut to.log_capability_operations,
        Flag,
    );
    f.set("logCacheOperations", &mut to.log_cache_operations, Flag);
    f.set(
        "logPerformanceMetrics",
        &mut to.log_performance_metrics,
        Flag,
    );
    f.set("logSamplingRate", &mut to.log_sampling_rate, 1..=1000);
}

pub(super) fn read_profile(f: &mut TableReader<'_, '_>, entities: Vec<Selector>) -> Profile {
    Profile {
        entities,
        name: f.get("name", DisplayName),
        bypass: f.get("bypass", Flag),
        cones: f.get(
            "cones",
            List {
                of: ConeTable,
                limit: MAX_CONES,
            },
        ),
        watches: f.get("watches", ENTITIES),
        sight: f.get("sight", Flag),
        hearing: f.get("hearing", Flag),
        damage: f.get("damage", Flag),
        touch: f.get("touch", Flag),
        night_vision: f.get("nightVision", Flag),
        hearing_multiplier: f.get("hearingMultiplier", MULTIPLIER),
        gain_rate: f.get("gainRate", RATE),
        decay_rate: f.get("decayRate", RATE),
        suspicious_threshold: f.get("suspiciousThreshold", THRESHOLD),
        alerted_threshold: f.get("alertedThreshold", THRESHOLD),
        memory_ticks: f.get("memoryTicks", MEMORY),
        attacker_memory_ticks: f.get("attackerMemoryTicks", MEMORY),
    }
}

struct ProfileTable;

impl ValueType<Profile> for ProfileTable {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Profile> {
        reader.record(key, value, "entities", |f| {
            let entities = f.get("entities", ENTITIES);
            let profile = read_profile(f, Vec::new());
            entities.map(|entities| Profile {
                entities,
                ..profile
            })
        })
    }
}

struct ConeTable;

impl ValueType<Cone> for ConeTable {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Cone> {
        reader.record(key, value, "far and halfAngle", |f| {
            let far = f.get("far", RANGE);
            let near = f.get("near", 0.0..=far.unwrap_or(MAX_RANGE));
            let half_angle = f.get("halfAngle", 0.0..=180.0);
            Some(Cone {
                near: near.unwrap_or(far? / 3.0),
                far: far?,
                half_angle: half_angle?,
            })
        })
    }
}
