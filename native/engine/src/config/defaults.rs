//! The value of every key that a file leaves out.

use super::model::*;
use super::selector::{Selector, Weighted};

impl Default for Config {
    fn default() -> Self {
        Self {
            vision: vision(),
            entity_occlusion: entity_occlusion(),
            hearing: hearing(),
            awareness: awareness(),
            graded_sight: graded_sight(),
            sound: sound(),
            vanilla_integration: vanilla_integration(),
            performance: performance(),
            logging: logging(),
            profile: Vec::new(),
        }
    }
}

fn vision() -> Vision {
    Vision {
        view_field_angle: 180.0,
        min_stealth_light_level: 0,
        max_stealth_light_level: 7,
        night_vision_entities: selectors(&[
            "#minecraft:undead",
            "minecraft:spider",
            "minecraft:cave_spider",
            "minecraft:enderman",
        ]),
        blind_entities: selectors(&["minecraft:warden"]),
        glowing_seen_through_walls: false,
        default_range: 16.0,
    }
}

fn entity_occlusion() -> EntityOcclusion {
    EntityOcclusion {
        enabled: true,
        min_blocking_volume: 0.5,
        players_block_vision: false,
    }
}

fn hearing() -> Hearing {
    Hearing {
        default_hearing_multiplier: 1.0,
        max_hearing_multiplier: 2.0,
        deaf_entities: Vec::new(),
        monitored_game_events: selectors(&[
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
        ]),
        custom_attraction_ranges: weights(&[
            ("minecraft:step", 8.0),
            ("minecraft:swim", 6.0),
            ("minecraft:equip", 4.0),
            ("minecraft:unequip", 4.0),
            ("minecraft:projectile_shoot", 3.0),
            ("minecraft:hit_ground", 8.0),
            ("minecraft:item_interact_finish", 8.0),
            ("minecraft:projectile_land", 16.0),
            ("minecraft:container_close", 16.0),
            ("minecraft:container_open", 16.0),
            ("minecraft:block_place", 12.0),
            ("minecraft:block_destroy", 12.0),
            ("minecraft:prime_fuse", 12.0),
            ("minecraft:explode", 32.0),
            ("minecraft:lightning_strike", 32.0),
        ]),
        silent_armor_materials: ["leather", "wool", "cloth"].map(String::from).into(),
        enable_vibration_occlusion: false,
        vibration_attraction_duration_ticks: 200,
    }
}

fn awareness() -> Awareness {
    Awareness {
        enabled: true,
        gain_rate: 1.0,
        decay_rate: 0.2,
        suspicious_threshold: 0.3,
        alerted_threshold: 1.0,
        memory_ticks: 1220,
        attacker_memory_ticks: 2400,
        sound_gain: 0.35,
        touch: false,
        touch_gain: 1.0,
    }
}

fn graded_sight() -> GradedSight {
    GradedSight {
        enabled: false,
        dark_range_factor: 0.15,
        dark_gain_factor: 0.35,
        full_light_level: 12,
        held_light: true,
        arms_reach: 1.5,
        body_points: true,
        crouching_gain_factor: 0.6,
        prone_gain_factor: 0.4,
        use_visibility_percent: true,
        see_through_blocks: selectors(&[
            "#minecraft:impermeable",
            "minecraft:*glass_pane",
            "minecraft:iron_bars",
            "minecraft:barrier",
            "#forge:glass",
            "#forge:glass_panes",
            "#aperioculos:see_through",
        ]),
        cover_blocks: weights(&[
            ("#minecraft:leaves", 0.3),
            ("minecraft:tall_grass", 0.2),
            ("minecraft:large_fern", 0.2),
            ("#minecraft:tall_flowers", 0.25),
            ("minecraft:sugar_cane", 0.15),
            ("minecraft:cobweb", 0.15),
            ("minecraft:tinted_glass", 1.0),
        ]),
    }
}

fn sound() -> SoundTravel {
    SoundTravel {
        propagation: false,
        default_muffling: 6.0,
        muffling_blocks: weights(&[
            ("#minecraft:wool", 12.0),
            ("#minecraft:leaves", 0.5),
            ("#minecraft:impermeable", 3.0),
            ("minecraft:*glass_pane", 3.0),
            ("#forge:glass", 3.0),
            ("#forge:glass_panes", 3.0),
            ("#minecraft:doors", 8.0),
            ("#minecraft:trapdoors", 8.0),
            ("#minecraft:fences", 0.0),
            ("#minecraft:fence_gates", 0.0),
            ("minecraft:iron_bars", 0.0),
            ("#minecraft:planks", 4.0),
        ]),
        sound_ranges: Vec::new(),
        merge_repeats: false,
        max_heard_per_tick: 65536,
        max_cells_per_sound: 16384,
        max_cells_per_tick: 65536,
    }
}

fn vanilla_integration() -> VanillaIntegration {
    VanillaIntegration {
        override_vanilla_has_line_of_sight: true,
        gate_target_acquisition: false,
        disable_vanilla_target_goals: false,
        vanilla_goals_whitelist: Vec::new(),
    }
}

fn performance() -> Performance {
    Performance {
        vision_scan_rate_ticks: 10,
        line_of_sight_cache_duration_ticks: 5,
        threads: 0,
        max_mob_pairs_per_scan: 8192,
    }
}

fn logging() -> Logging {
    Logging {
        enable_debug_logging: false,
        log_vision_events: true,
        log_vibration_events: true,
        log_capability_operations: false,
        log_cache_operations: false,
        log_performance_metrics: false,
        log_sampling_rate: 1,
    }
}

fn selector(text: &str) -> Selector {
    text.parse().expect("the default selectors are well formed")
}

fn selectors(texts: &[&str]) -> Vec<Selector> {
    texts.iter().copied().map(selector).collect()
}

fn weights(entries: &[(&str, f64)]) -> Vec<Weighted> {
    entries
        .iter()
        .map(|&(text, value)| Weighted {
            selector: selector(text),
            value,
        })
        .collect()
}
