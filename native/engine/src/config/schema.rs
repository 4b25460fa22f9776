//! Every key of the config, once. `cargo xtask generate` writes the default file, the bridge's
//! `Values` and the tables of `docs/config.md` from it.
//!
//! An entry is its text for users, then `field: type = default, what it takes, options;`. The key is
//! the field's name in camelCase, and the options are the methods of [`Key`].

use std::ops::RangeInclusive;

use super::armor::ArmorName;
use super::consistency::{self, MonitoredRange};
use super::known::Registry;
use super::limits::{MAX_CONES, MAX_RANGE};
use super::lists::{List, WeightedEntry, list};
use super::modifier_rules::ModifierRules;
use super::modifier_tables::{AllOrNothing, ConditionTable, Modifiers, MoonPhase};
use super::reader::{TableReader, ValueType};
use super::scalars::{Choice, DisplayName, Flag};
use super::selector::{Selector, Weighted};
use super::subtables::{ConeTable, ProfileCone, Profiles, Section};
use super::table::{Feature, Key, Table, choice, default_value, doc_text, tables, value_type};
use crate::base::limits::{MAX_HEARING_MULTIPLIER, MAX_SIGHT_FACTOR};

const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const LIGHT: RangeInclusive<u8> = 0..=15;
const RANGE: RangeInclusive<f64> = 0.0..=MAX_RANGE;
const MULTIPLIER: RangeInclusive<f64> = 0.0..=MAX_HEARING_MULTIPLIER;
const RATE: RangeInclusive<f64> = 0.0..=1000.0;
/// At 0 a mob would be wary of what it has never perceived.
const THRESHOLD: RangeInclusive<f64> = 0.01..=1.0;
/// Up to a day of real time.
const MEMORY: RangeInclusive<u32> = 0..=1_728_000;
const MUFFLING: RangeInclusive<f64> = 0.0..=64.0;
const FACTOR: RangeInclusive<f64> = 0.0..=100.0;
const ANY: &str = "any";
const EITHER: &str = "either";
const ENTITIES: List<Registry> = list(Registry::Entity);
const AS_IN_AWARENESS: &str = "as in `[awareness]`";

const STEALTH_BAND: Feature = Feature {
    off_when: "`gradedSight.enabled` is true",
    is_on: |config| !config.graded_sight.enabled,
};
const ENTITY_OCCLUSION: Feature = Feature {
    off_when: "`entityOcclusion.enabled` is false",
    is_on: |config| config.entity_occlusion.enabled,
};
const AWARENESS: Feature = Feature {
    off_when: "`awareness.enabled` is false",
    is_on: |config| config.awareness.enabled,
};
const TOUCH: Feature = Feature {
    off_when: "`awareness.touch` is false and no profile has `touch`",
    is_on: |config| config.awareness.touch || config.profile.iter().any(|p| p.touch == Some(true)),
};
const GRADED_SIGHT: Feature = Feature {
    off_when: "`gradedSight.enabled` is false",
    is_on: |config| config.graded_sight.enabled,
};
const PROPAGATION: Feature = Feature {
    off_when: "`sound.propagation` is false",
    is_on: |config| config.sound.propagation,
};
const STRAIGHT_SOUND: Feature = Feature {
    off_when: "`sound.propagation` is true",
    is_on: |config| !config.sound.propagation,
};
const TARGET_GATE: Feature = Feature {
    off_when: "`vanillaIntegration.gateTargetAcquisition` is false",
    is_on: |config| config.vanilla_integration.gate_target_acquisition,
};
const GOAL_REMOVAL: Feature = Feature {
    off_when: "`vanillaIntegration.disableVanillaTargetGoals` is false",
    is_on: |config| config.vanilla_integration.disable_vanilla_target_goals,
};
const DEBUG_LOG: Feature = Feature {
    off_when: "`logging.enableDebugLogging` is false",
    is_on: |config| config.logging.enable_debug_logging,
};

choice! {
    /// What a mob needs before the game's AI may take a target that it watches.
    AcquireAt { Sight = "sight", Suspicious = "suspicious", Alerted = "alerted" }
}

choice! {
    /// A thunderstorm is `thunder` alone.
    Weather { Clear = "clear", Rain = "rain", Thunder = "thunder" }
}

tables! {
    /// The validated settings.
    Config {
        /// Who can be seen.
        vision: Vision = default, Section::plain();
        /// Hiding behind other living entities.
        entity_occlusion: EntityOcclusion = default, Section::plain();
        /// What is heard, and from how far.
        hearing: Hearing = default, Section::plain();
        /// Each mob's awareness of each target, from 0 to 1, and its memory of where the target was.
        awareness: Awareness = default, Section::checked_by(consistency::order_thresholds);
        /// Light and cover shorten sight instead of hiding outright.
        graded_sight: GradedSight = default, Section::plain();
        /// How sound travels.
        sound: SoundTravel = default, Section::plain();
        /// What changes for the game's own AI.
        vanilla_integration: VanillaIntegration = default, Section::plain();
        /// What perception may cost.
        performance: Performance = default, Section::plain();
        /// Debug output in the server log.
        logging: Logging = default, Section::plain();
        /// A profile overrides settings for some entity types. Every profile that matches applies,
        /// in file order, so a later one overrides an earlier one key by key.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        profile: Vec<Profile> = default, Profiles;
        /// A modifier scales sight or hearing while all of its conditions hold. The factors of all
        /// that hold multiply.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        modifier: Vec<Modifier> = default, Modifiers;
    } + {
        /// Made from `modifier` and `profile` when a file has been read.
        modifier_rules: ModifierRules
    }

    Vision {
        /// The whole sight cone in degrees, around where the head points. 360 sees all round.
        view_field_angle: f64 = 180.0, 0.0..=360.0;
        /// The lower end of the stealth band: a target whose light lies in the band, ends included,
        /// is hidden. A minimum above the maximum means that no light hides.
        min_stealth_light_level: u8 = 0, LIGHT, needs(STEALTH_BAND);
        /// The upper end of the stealth band. Light is the brighter of the target's feet and eyes,
        /// darkened by night and weather.
        max_stealth_light_level: u8 = 7, LIGHT, needs(STEALTH_BAND);
        /// Mobs that darkness hides nothing from, as with the Night Vision effect.
        night_vision_entities: Vec<Selector> = [
            "#minecraft:undead",
            "minecraft:spider",
            "minecraft:cave_spider",
            "minecraft:enderman",
        ], ENTITIES;
        /// Mobs that see nothing.
        blind_entities: Vec<Selector> = ["minecraft:warden"], ENTITIES;
        /// Whether a glowing target is seen through walls. Glowing always cancels invisibility.
        glowing_seen_through_walls: bool = false, Flag;
        /// Sight range in blocks of an observer that has no follow range, such as a player.
        default_range: f64 = 16.0, RANGE;
    }

    EntityOcclusion {
        /// Whether living entities block sight.
        enabled: bool = true, Flag;
        /// The smallest hitbox that blocks, in cubic blocks. A zombie's is 0.7.
        min_blocking_volume: f64 = 0.5, 0.0..=100.0, needs(ENTITY_OCCLUSION);
        /// Whether players block sight too.
        players_block_vision: bool = false, Flag, needs(ENTITY_OCCLUSION);
    }

    Hearing {
        /// Multiplies the range of every sound, for a listener with no multiplier of its own.
        default_hearing_multiplier: f64 = 1.0, MULTIPLIER;
        /// Multipliers go up to 10, whatever it says.
        max_hearing_multiplier: f64 = 2.0, 1.0..=10.0, retired();
        /// Mobs that hear nothing.
        deaf_entities: Vec<Selector> = [], ENTITIES;
        /// The game events that mobs hear. An empty list means all of them.
        monitored_game_events: Vec<Selector> = [
            "minecraft:block_close",
            "minecraft:block_open",
            "minecraft:container_close",
            "minecraft:container_open",
            "minecraft:swim",
            "minecraft:prime_fuse",
            "minecraft:explode",
            "minecraft:lightning_strike",
            "minecraft:equip",
            "minecraft:unequip",
            "minecraft:projectile_land",
            "minecraft:projectile_shoot",
            "minecraft:hit_ground",
            "minecraft:step",
            "minecraft:block_place",
            "minecraft:block_destroy",
        ], list(Registry::GameEvent);
        /// Ranges in blocks of monitored events, in place of the game's own radius. 0 silences an
        /// event.
        custom_attraction_ranges: Vec<Weighted> = [
            "minecraft:step = 8",
            "minecraft:swim = 6",
            "minecraft:equip = 4",
            "minecraft:unequip = 4",
            "minecraft:projectile_shoot = 3",
            "minecraft:hit_ground = 8",
            "minecraft:item_interact_finish = 8",
            "minecraft:projectile_land = 16",
            "minecraft:container_close = 16",
            "minecraft:container_open = 16",
            "minecraft:block_place = 12",
            "minecraft:block_destroy = 12",
            "minecraft:prime_fuse = 12",
            "minecraft:explode = 32",
            "minecraft:lightning_strike = 32",
        ], list(MonitoredRange(WeightedEntry(Registry::GameEvent, RANGE)));
        /// Armour is silent when its material's or its own name contains one of these. Any other
        /// piece makes its wearer's movement carry 1.5 times as far, and crouching halves that.
        silent_armor_materials: Vec<String> = ["leather", "wool", "cloth"], list(ArmorName);
        /// Whether blocks on the straight line to a sound halve its range.
        enable_vibration_occlusion: bool = false, Flag, needs(STRAIGHT_SOUND);
        /// Passed to AI mods with each heard sound, as how long it should hold a mob's interest.
        vibration_attraction_duration_ticks: u32 = 200, 20..=1200;
    }

    Awareness {
        /// Whether awareness, alert levels and memory are kept. The other keys of this table need it.
        enabled: bool = true, Flag;
        /// Awareness gained per second from a target in a cone's near zone. It falls to 0 at the
        /// cone's far end.
        gain_rate: f64 = 1.0, RATE, needs(AWARENESS);
        /// Awareness lost per second while there is no gain.
        decay_rate: f64 = 0.2, RATE, needs(AWARENESS);
        /// Awareness does not fall for this long after its last gain, so that ducking in and out of
        /// cover does not change the alert level each time.
        alert_hold_ticks: u32 = 0, MEMORY, needs(AWARENESS);
        /// A mob is suspicious at or above this. At most `alertedThreshold`.
        suspicious_threshold: f64 = 0.3, THRESHOLD, needs(AWARENESS);
        /// A mob is alerted at or above this.
        alerted_threshold: f64 = 1.0, THRESHOLD, needs(AWARENESS);
        /// How long a target is remembered after it was last perceived.
        memory_ticks: u32 = 1220, MEMORY, needs(AWARENESS);
        /// How long an attacker is remembered after its last hit, unless it dies first.
        attacker_memory_ticks: u32 = 2400, MEMORY, needs(AWARENESS);
        /// Awareness added by each heard sound whose cause the mob watches.
        sound_gain: f64 = 0.35, SHARE, needs(AWARENESS);
        /// How far sound alone can raise awareness. At 1, a mob can be alerted by ear.
        max_sound_awareness: Option<f64> = None, SHARE, left_out("halfway between the thresholds"), needs(AWARENESS);
        /// Whether a mob notices a target that touches it.
        touch: bool = false, Flag, needs(AWARENESS);
        /// Awareness added on each tick of contact.
        touch_gain: f64 = 1.0, SHARE, needs(AWARENESS), needs(TOUCH);
    }

    GradedSight {
        /// Replaces the stealth band: range is multiplied by the light factor, the visibility
        /// percent and 1 minus the summed cover. The other keys of this table need it.
        enabled: bool = false, Flag;
        /// The share of range left in light 0. It rises linearly to 1 at `fullLightLevel`.
        dark_range_factor: f64 = 0.15, SHARE, needs(GRADED_SIGHT);
        /// The share of awareness gain left in light 0. It rises in the same way.
        dark_gain_factor: f64 = 0.35, SHARE, needs(GRADED_SIGHT), needs(AWARENESS);
        /// The light from which a target is seen at full range.
        full_light_level: u8 = 12, 1..=15, needs(GRADED_SIGHT);
        /// Whether a light source in either hand lights its holder.
        held_light: bool = true, Flag, needs(GRADED_SIGHT);
        /// Within this many blocks, light and visibility percent are waived, and the cone too unless
        /// the target crouches. Measured between hitboxes, plus a player's width (0.6). Walls and
        /// invisibility still hide.
        arms_reach: f64 = 1.5, 0.0..=16.0, needs(GRADED_SIGHT);
        /// Whether several points of the target's hitbox are looked for, and not only its eyes. The
        /// share in view scales awareness gain.
        body_points: bool = true, Flag, needs(GRADED_SIGHT);
        /// Scales awareness gain from a crouching target.
        crouching_gain_factor: f64 = 0.6, SHARE, needs(GRADED_SIGHT), needs(AWARENESS);
        /// Scales awareness gain from a target that lies flat, as when crawling or swimming.
        prone_gain_factor: f64 = 0.4, SHARE, needs(GRADED_SIGHT), needs(AWARENESS);
        /// Whether the game's visibility percent scales range. Sneaking, mob heads and other mods
        /// lower it. Above 1 it makes up for darkness and cover, up to the full range.
        use_visibility_percent: bool = true, Flag, needs(GRADED_SIGHT);
        /// Blocks that do not stop sight.
        see_through_blocks: Vec<Selector> = [
            "#minecraft:impermeable",
            "minecraft:*glass_pane",
            "minecraft:iron_bars",
            "minecraft:barrier",
            "#forge:glass",
            "#forge:glass_panes",
            "#aperioculos:see_through",
        ], list(Registry::Block), needs(GRADED_SIGHT);
        /// The share of sight that each block's depth of these takes; shares add up along the line,
        /// and 1 is opaque. A block with no collision shape covers with its whole cell. Overrides
        /// `seeThroughBlocks`. Lava and powder snow are opaque unless listed.
        cover_blocks: Vec<Weighted> = [
            "#minecraft:leaves = 0.3",
            "minecraft:tall_grass = 0.2",
            "minecraft:large_fern = 0.2",
            "#minecraft:tall_flowers = 0.25",
            "minecraft:sugar_cane = 0.15",
            "minecraft:cobweb = 0.15",
            "minecraft:tinted_glass = 1",
        ], list(WeightedEntry(Registry::Block, SHARE)), needs(GRADED_SIGHT);
    }

    SoundTravel {
        /// Whether a sound spends its range along the cheapest path: round corners, through open
        /// doors, and weakened by blocks.
        propagation: bool = false, Flag;
        /// The blocks of range lost in a solid block that `mufflingBlocks` does not list.
        default_muffling: f64 = 6.0, MUFFLING, needs(PROPAGATION);
        /// The blocks of range lost in one such block. A partial shape, such as a door, costs half.
        muffling_blocks: Vec<Weighted> = [
            "#minecraft:wool = 12",
            "#minecraft:occludes_vibration_signals = 12",
            "#minecraft:leaves = 0.5",
            "#minecraft:impermeable = 3",
            "minecraft:*glass_pane = 3",
            "#forge:glass = 3",
            "#forge:glass_panes = 3",
            "#minecraft:doors = 8",
            "#minecraft:trapdoors = 8",
            "#minecraft:fences = 0",
            "#minecraft:fence_gates = 0",
            "minecraft:iron_bars = 0",
            "#minecraft:planks = 4",
        ], list(WeightedEntry(Registry::Block, MUFFLING)), needs(PROPAGATION);
        /// Played sounds that mobs hear, with ranges in blocks, such as
        /// `"minecraft:block.bell.use = 48"`. An entry also overrides the range of a noise that a
        /// mod reports under that id.
        sound_ranges: Vec<Weighted> = [], list(WeightedEntry(Registry::Sound, RANGE));
        /// Whether sounds of one tick with the same id and cause, in the same block, count as one.
        merge_repeats: bool = false, Flag;
        /// The most sounds that one mob hears in one tick. It also quietens herds: mobs within 16
        /// blocks of each other share this number, and past its share each ignores the footsteps of
        /// mobs that it does not watch.
        max_heard_per_tick: u32 = 65536, 1..=65536;
        /// Sets how far round a sound the cheapest path is searched in full: as far as half a ball
        /// of this many cells reaches, 20 blocks by default. Beyond, a quick search of a sixteenth
        /// of it finds a good path. 0 leaves only the straight line.
        max_cells_per_sound: u32 = 16384, 0..=1_048_576, needs(PROPAGATION);
        /// The cells that searches may need for one mob in one tick. Its fainter sounds then take
        /// only the straight line.
        max_cells_per_tick: u32 = 65536, 0..=16_777_216, needs(PROPAGATION);
    }

    VanillaIntegration {
        /// Speeds up the game's own line-of-sight checks and villagers' searches, with the same results.
        override_vanilla_has_line_of_sight: bool = true, Flag, alias("overrideVanillaCanSee");
        /// Whether vanilla mobs acquire only targets that they can see. Blind mobs, retaliation and
        /// targets set by other mods are exempt.
        gate_target_acquisition: bool = false, Flag;
        /// What a gated mob needs before it may take a target that it watches: to see it, or to be
        /// suspicious of it or alerted to it.
        acquire_at: AcquireAt = default, AcquireAt::CHOICE, needs(TARGET_GATE), needs(AWARENESS);
        /// Stops vanilla goals and brains from looking for targets, for packs in which an AI mod
        /// does that.
        disable_vanilla_target_goals: bool = false, Flag;
        /// Mobs that go on looking.
        vanilla_goals_whitelist: Vec<Selector> = [], ENTITIES, needs(GOAL_REMOVAL);
    }

    Performance {
        /// Ticks between sight scans.
        vision_scan_rate_ticks: u32 = 10, 1..=100;
        /// Every sight line is worked out afresh.
        line_of_sight_cache_duration_ticks: u32 = 5, 0..=200, retired();
        /// Threads that share a scan. 0 chooses by the number of cores. With 1, all perception stays on the server thread.
        threads: u32 = 0, 0..=16;
        /// Whether mobs see, hear and remember from the server's start. If false, that begins once a mod, a script, a data pack, a command or the gate has a use for it.
        always_perceive: bool = false, Flag;
        /// No limit is shared by a whole level.
        max_mob_pairs_per_scan: u32 = 8192, 0..=1_048_576, retired();
    }

    Logging {
        /// Turns debug output on. The other keys of this table choose what it holds.
        enable_debug_logging: bool = false, Flag;
        /// Logs sightings.
        log_vision_events: bool = true, Flag, needs(DEBUG_LOG);
        /// Logs heard sounds.
        log_vibration_events: bool = true, Flag, needs(DEBUG_LOG);
        /// Logs changes to hearing multipliers.
        log_capability_operations: bool = false, Flag, needs(DEBUG_LOG);
        /// Logs how the block mirror is used.
        log_cache_operations: bool = false, Flag, needs(DEBUG_LOG);
        /// Logs timings.
        log_performance_metrics: bool = false, Flag, needs(DEBUG_LOG);
        /// Logs one event in this many.
        log_sampling_rate: u32 = 1, 1..=1000, needs(DEBUG_LOG);
    }

    /// Overrides for some entity types. A key that is left out keeps what applied before.
    Profile {
        /// Shown by `explain`.
        name: Option<String> = None, DisplayName, left_out("none");
        /// The entity types that the profile is for. A mod that overrides one entity's profile may
        /// leave it out.
        entities: Vec<Selector> = [], ENTITIES, left_out("required");
        /// Conditions on the mob. The profile applies only while they hold.
        observer: Option<EntityConditions> = None, AllOrNothing(ConditionTable, "profile"), left_out(ANY);
        /// Conditions on its level, likewise.
        world: Option<WorldConditions> = None, AllOrNothing(ConditionTable, "profile"), left_out(ANY);
        /// The mob acts as if this mod were absent: no events, no gating and no goal removal.
        bypass: Option<bool> = None, Flag, left_out("`false`");
        /// Replace the range and angle checks. The best cone counts.
        cones: Option<Vec<ProfileCone>> = None, List { of: ConeTable, limit: MAX_CONES },
            left_out("the cone of `viewFieldAngle` and the follow range");
        /// Whom the mob looks for. Heard sounds raise awareness only of watched causes.
        watches: Option<Vec<Selector>> = None, ENTITIES, left_out("players only"), default_entry("minecraft:player");
        /// Whether the mob sees.
        sight: Option<bool> = None, Flag, left_out("on, unless in `blindEntities`");
        /// Whether the mob hears.
        hearing: Option<bool> = None, Flag, left_out("on, unless in `deafEntities`");
        /// Whether a hit alerts the mob to its attacker.
        damage: Option<bool> = None, Flag, left_out("`true`"), needs(AWARENESS);
        /// Whether the mob notices contact.
        touch: Option<bool> = None, Flag, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// Whether the mob sees in the dark.
        night_vision: Option<bool> = None, Flag, left_out("off, unless in `nightVisionEntities`");
        /// Within this many blocks, nothing in the way hides a target. Cones, light and invisibility
        /// still count.
        sees_through_walls: Option<f64> = None, RANGE, left_out("`0.0`");
        /// Whether mobs of its own category, such as other monsters, block its sight. They always do
        /// while over 24 bodies share its block.
        allies_block_sight: Option<bool> = None, Flag, left_out("`true`"), needs(ENTITY_OCCLUSION);
        /// A further factor on the mob's own hearing multiplier.
        hearing_multiplier: Option<f64> = None, MULTIPLIER, left_out("`1.0`");
        /// Awareness gained per second.
        gain_rate: Option<f64> = None, RATE, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// Awareness lost per second.
        decay_rate: Option<f64> = None, RATE, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// How long awareness holds after a gain.
        alert_hold_ticks: Option<u32> = None, MEMORY, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// Awareness added by each sound.
        sound_gain: Option<f64> = None, SHARE, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// How far sound alone can raise it.
        max_sound_awareness: Option<f64> = None, SHARE, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// Where suspicion begins.
        suspicious_threshold: Option<f64> = None, THRESHOLD, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// Where alert begins.
        alerted_threshold: Option<f64> = None, THRESHOLD, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// How long targets are remembered.
        memory_ticks: Option<u32> = None, MEMORY, left_out(AS_IN_AWARENESS), needs(AWARENESS);
        /// How long attackers are remembered.
        attacker_memory_ticks: Option<u32> = None, MEMORY, left_out(AS_IN_AWARENESS), needs(AWARENESS);
    }

    /// Conditions, and what they do to sight and hearing.
    Modifier {
        /// Shown by `explain`.
        name: Option<String> = None, DisplayName, left_out("its number");
        /// Conditions on whoever looks or listens.
        observer: Option<EntityConditions> = None, AllOrNothing(ConditionTable, "modifier"), left_out(ANY);
        /// Conditions on whoever is looked at, or is credited with the sound. A sound with no cause
        /// never meets them.
        target: Option<EntityConditions> = None, AllOrNothing(ConditionTable, "modifier"), left_out(ANY);
        /// Conditions on the level.
        world: Option<WorldConditions> = None, AllOrNothing(ConditionTable, "modifier"), left_out(ANY);
        /// Multiplies how far the observer sees the target, in plain and in graded sight.
        sight_range: Option<f64> = None, 0.0..=MAX_SIGHT_FACTOR, left_out("`1.0`");
        /// Multiplies the range of sounds.
        sound_range: Option<f64> = None, FACTOR, left_out("`1.0`");
        /// Keeps `soundRange` and `gain` to these game events, played sounds and noises. An empty list
        /// keeps `gain` to sight.
        sounds: Option<Vec<Selector>> = None, AllOrNothing(list(Registry::AnySound), "modifier"), left_out("all");
        /// Multiplies the awareness gained by sight and by hearing.
        gain: Option<f64> = None, FACTOR, left_out("`1.0`"), needs(AWARENESS);
        /// The least light that the target counts as standing in.
        light: Option<u8> = None, LIGHT, left_out("`0`");
    }

    /// Every key that is given must hold. A list holds if any entry matches.
    EntityConditions {
        /// Its entity type.
        types: Option<Vec<Selector>> = None, ENTITIES, left_out(ANY);
        /// An effect that it has.
        effects: Option<Vec<Selector>> = None, list(Registry::Effect), left_out(ANY);
        /// An item in one of its four armour slots.
        wears: Option<Vec<Selector>> = None, list(Registry::Item), left_out(ANY);
        /// An item in either hand.
        holds: Option<Vec<Selector>> = None, list(Registry::Item), left_out(ANY);
        /// The block that bears it, be it only a carpet.
        standing_on: Option<Vec<Selector>> = None, list(Registry::Block), left_out(ANY);
        /// A tag that `/tag` gave it.
        scoreboard_tags: Option<Vec<String>> = None, list(DisplayName), left_out(ANY);
        /// The name of its team.
        teams: Option<Vec<String>> = None, list(DisplayName), left_out(ANY);
        /// Whether it is a baby.
        baby: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether it sprints.
        sprinting: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether it crouches.
        crouching: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether it lies flat: crawling, swimming, gliding or asleep.
        prone: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether it has changed its place in the last 5 ticks, by itself or carried.
        moving: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether it touches water.
        in_water: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether the sky's full light reaches its eyes, by day or night. Glass lets it through; leaves
        /// and water do not.
        outdoors: Option<bool> = None, Flag, left_out(EITHER);
        /// Whether it is on fire.
        burning: Option<bool> = None, Flag, left_out(EITHER);
    }

    /// Every key that is given must hold. A list holds if any entry matches.
    WorldConditions {
        /// The level's id, such as `minecraft:the_nether`.
        dimensions: Option<Vec<Selector>> = None, list(Registry::Dimension), left_out(ANY);
        /// The level's weather, in dry biomes too. A thunderstorm is `thunder` alone.
        weather: Option<Vec<Weather>> = None, list(Weather::CHOICE), left_out(ANY);
        /// From 0, the full moon, to 7. The new moon is 4.
        moon_phases: Option<Vec<u8>> = None, list(MoonPhase), left_out(ANY);
    }

    /// A cone as it is written.
    ConeKeys {
        /// Where sight ends.
        far: Option<f64> = None, RANGE, left_out("the follow range");
        /// Awareness rises at the full rate up to here, and ever more slowly out to `far`. At most
        /// `far`.
        near: Option<f64> = None, RANGE, left_out("a third of `far`");
        /// The angle between where the head points and the cone's edge.
        half_angle: Option<f64> = None, 0.0..=180.0, left_out("required");
        /// How far above and below where the head points the cone reaches. With it, `halfAngle` counts
        /// only sideways.
        vertical_half_angle: Option<f64> = None, 0.0..=180.0, left_out("a round cone");
    }
}
