//! Tests a config's conditions against a scenario, as the mod does against a running game.

use anyhow::Result;
use aperi_engine::config::{
    Condition, Identity, ModifierRules, Purpose, Selector, Weather, any_matches,
};
use aperi_engine::{ConditionSet, Stance, cell_of};
use glam::DVec3;

use crate::game::light::FULL_LIGHT;
use crate::scenario::{EntityState, Scenario};
use crate::world::World;

/// Just below the feet is the block that bears them, be it only a carpet.
pub(super) const UNDERFOOT: f64 = 1e-5;
const AIR: [&str; 3] = ["minecraft:air", "minecraft:cave_air", "minecraft:void_air"];

/// The conditions of a config, and what a scenario says of its level.
#[derive(Default)]
pub(super) struct ConditionTester {
    rules: ModifierRules,
    dimension: String,
    moon_phase: u8,
    pub weather: Weather,
}

impl ConditionTester {
    pub fn of(scenario: &Scenario) -> Self {
        Self {
            rules: scenario.config.modifier_rules.clone(),
            dimension: scenario.dimension.clone(),
            moon_phase: scenario.moon_phase,
            weather: Weather::Clear,
        }
    }

    pub fn test(
        &self,
        purpose: Purpose,
        entity: Option<&EntityState>,
        world: &mut World,
    ) -> Result<ConditionSet> {
        self.rules
            .test(purpose, |condition| self.holds(condition, entity, world))
    }

    fn holds(
        &self,
        condition: &Condition,
        entity: Option<&EntityState>,
        world: &mut World,
    ) -> Result<bool> {
        use Condition::*;
        Ok(match (condition, entity) {
            (Dimensions(listed), _) => lists_id(listed, &self.dimension),
            (Weather(listed), _) => listed.contains(&self.weather),
            (MoonPhases(listed), _) => listed.contains(&self.moon_phase),
            (_, None) => false,
            (Types(listed), Some(it)) => any_matches(listed, &it.identity()),
            (Effects(listed), Some(it)) => it.effects.iter().any(|id| lists_id(listed, id)),
            (Wears(listed), Some(it)) => it.worn_items().any(|item| any_matches(listed, &item)),
            (Holds(listed), Some(it)) => it.held_items().any(|item| any_matches(listed, &item)),
            (StandingOn(listed), Some(it)) => {
                let block = block_underfoot(it, world)?;
                !AIR.contains(&block.id.as_str()) && any_matches(listed, &block)
            }
            (ScoreboardTags(listed), Some(it)) => {
                it.scoreboard_tags.iter().any(|tag| listed.contains(tag))
            }
            (Teams(listed), Some(it)) => listed.contains(&it.team),
            (Baby(wanted), Some(it)) => *wanted == it.baby,
            (Sprinting(wanted), Some(it)) => *wanted == it.sprinting,
            (Crouching(wanted), Some(it)) => *wanted == (it.stance() == Stance::Crouching),
            (Prone(wanted), Some(it)) => *wanted == (it.stance() == Stance::Prone),
            (Moving(wanted), Some(it)) => *wanted == it.moving.unwrap_or(it.sprinting),
            (InWater(wanted), Some(it)) => *wanted == is_in_water(it, world)?,
            (Outdoors(wanted), Some(it)) => *wanted == is_outdoors(it, world)?,
            (Burning(wanted), Some(it)) => *wanted == it.burning,
        })
    }
}

fn lists_id(listed: &[Selector], id: &str) -> bool {
    let identity = Identity {
        id: id.to_owned(),
        ..Identity::default()
    };
    any_matches(listed, &identity)
}

fn block_underfoot(entity: &EntityState, world: &mut World) -> Result<Identity> {
    let (id, state) = match &entity.standing_on {
        // A mod's block need not be described.
        Some(id) => (id.clone(), world.blocks.parse(id).ok()),
        None => {
            let state = world.state(cell_of(entity.pos - DVec3::Y * UNDERFOOT))?;
            (world.blocks.id(state), Some(state))
        }
    };
    let known_tags = || state.map(|state| world.blocks.tags(state));
    let tags = entity.standing_on_tags.clone().or_else(known_tags);
    Ok(Identity {
        id,
        tags: tags.unwrap_or_default(),
        ..Identity::default()
    })
}

fn is_in_water(entity: &EntityState, world: &mut World) -> Result<bool> {
    if let Some(given) = entity.in_water {
        return Ok(given);
    }
    let state = world.state(cell_of(entity.pos))?;
    Ok(world.blocks.id(state) == "minecraft:water")
}

fn is_outdoors(entity: &EntityState, world: &mut World) -> Result<bool> {
    if let Some(given) = entity.outdoors {
        return Ok(given);
    }
    let light = world.light_at_noon(cell_of(entity.eyes()))?;
    Ok(light.is_none_or(|light| light.sky == FULL_LIGHT))
}
