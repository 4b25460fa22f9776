//! The entities of a capture, as the engine has them and as one observer is shown them.

use std::collections::{BTreeMap, BTreeSet};

use aperi_engine::config::Identity;
use aperi_engine::{Body, Slot, flags};
use serde::Deserialize;

use super::flag;
use crate::command::GameView;
use crate::messages::Names;
use crate::scenario::format::{self, Name};
use crate::scenario::values::{Corners, Id, Integer, Number, Position};

/// What a scenario states of an entity, beyond its [`Body`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityFacts {
    pub identity: Identity,
    pub undead: bool,
    /// A mod's override, as TOML.
    pub profile: Option<String>,
    pub crouching: bool,
    pub prone: bool,
    pub glowing: bool,
    pub light: i32,
    pub held_light: i32,
    /// To the captured mob.
    pub visibility_percent: f64,
    pub visibility_attribute: f64,
    pub effects: Vec<String>,
    pub armor: Vec<Identity>,
    pub main_hand: Option<Identity>,
    pub off_hand: Option<Identity>,
    pub standing_on: Identity,
    pub scoreboard_tags: Vec<String>,
    pub team: Option<String>,
    pub baby: bool,
    pub sprinting: bool,
    pub moving: bool,
    pub in_water: bool,
    pub outdoors: bool,
    pub burning: bool,
}

#[derive(Default)]
pub(super) struct CapturedEntities(Vec<(Slot, String)>);

impl CapturedEntities {
    /// Takes it in with what it rides, and gives its name in the scenario.
    pub fn include(&mut self, slot: Slot, game: &mut GameView) -> Name {
        if let Some(name) = self.name_of(slot) {
            return name;
        }
        let given = game.entity(slot);
        let mut name = given.clone();
        for number in 2.. {
            if !name.is_empty() && self.0.iter().all(|(_, taken)| *taken != name) {
                break;
            }
            name = format!("{given}#{number}");
        }
        self.0.push((slot, name.clone()));
        let vehicle = game.bodies.get(slot as usize).map(|body| body.vehicle);
        if let Some(vehicle) = vehicle.filter(|&vehicle| (vehicle as usize) < game.bodies.len()) {
            self.include(vehicle, game);
        }
        name.into()
    }

    fn name_of(&self, slot: Slot) -> Option<Name> {
        let (_, name) = self.0.iter().find(|(included, _)| *included == slot)?;
        Some(name.as_str().into())
    }

    pub fn tables(&self, observer: Slot, game: &mut GameView) -> Vec<format::Entity> {
        let table = |(slot, name): &(Slot, String)| {
            let body = game.bodies.get(*slot as usize)?;
            Some(format::Entity {
                name: name.as_str().into(),
                vehicle: self.name_of(body.vehicle),
                // The others would perceive in terrain that was cut for somebody else.
                mob: Some(*slot == observer),
                ..describe(body, game.facts.entities.get(*slot)?.clone())
            })
        };
        self.0.iter().filter_map(table).collect()
    }
}

fn describe(body: &Body, facts: EntityFacts) -> format::Entity {
    let effects = [
        ("minecraft:invisibility", body.has(flags::INVISIBLE)),
        ("minecraft:night_vision", body.has(flags::NIGHT_VISION)),
        ("minecraft:glowing", facts.glowing),
    ];
    let implied = effects.into_iter().filter(|(_, has)| *has);
    let effects: BTreeSet<String> = implied
        .map(|(id, _)| id.to_owned())
        .chain(facts.effects)
        .collect();
    let ids = |ids: &[String]| ids.iter().cloned().map(Id).collect();
    let id_of = |thing: &Identity| Id(thing.id.clone()).into();
    let items = facts
        .armor
        .iter()
        .chain(&facts.main_hand)
        .chain(&facts.off_hand);
    let item_tags: BTreeMap<_, _> = items
        .map(|item| (Id(item.id.clone()), ids(&item.tags)))
        .collect();
    let ([min_x, min_y, min_z], [max_x, max_y, max_z]) = (body.box_min, body.box_max);
    let has_own_hearing = body.has(flags::OWN_HEARING);
    format::Entity {
        type_id: Some(Id(facts.identity.id).into()),
        pos: Some(Position(body.position())),
        yaw: Some(Number(body.yaw.into())),
        pitch: Some(Number(body.pitch.into())),
        eye_height: Some(Number(body.eye_height.into())),
        corners: Some(Corners([min_x, min_y, min_z, max_x, max_y, max_z])),
        crouching: flag(facts.crouching),
        prone: flag(facts.prone),
        spectator: flag(body.has(flags::SPECTATOR)),
        dead: flag(body.has(flags::DEAD)),
        fake: flag(body.has(flags::FAKE)),
        effects: Some(effects.into_iter().map(|id| Id(id).into()).collect()),
        baby: flag(facts.baby),
        sprinting: flag(facts.sprinting),
        moving: Some(facts.moving),
        in_water: Some(facts.in_water),
        outdoors: Some(facts.outdoors),
        burning: flag(facts.burning),
        standing_on: Some(id_of(&facts.standing_on)),
        standing_on_tags: Some(ids(&facts.standing_on.tags)),
        scoreboard_tags: Some(facts.scoreboard_tags).filter(|tags| !tags.is_empty()),
        team: facts.team,
        armor: (!facts.armor.is_empty()).then(|| facts.armor.iter().map(id_of).collect()),
        main_hand: facts.main_hand.as_ref().map(id_of),
        off_hand: facts.off_hand.as_ref().map(id_of),
        item_tags: Some(item_tags).filter(|items| !items.is_empty()),
        visibility_attribute: (body.has(flags::OWN_VISIBILITY))
            .then_some(Number(facts.visibility_attribute)),
        light: Some(Integer::saturating(facts.light)),
        held_light: Some(Integer::saturating(facts.held_light)),
        visibility_percent: Some(Number(facts.visibility_percent)),
        hearing: has_own_hearing.then_some(Number(body.hearing)),
        hearing_attribute: (!has_own_hearing).then_some(Number(body.hearing)),
        follow_range: (body.follow_range >= 0.0).then_some(Number(body.follow_range)),
        undead: Some(facts.undead),
        category: Some(facts.identity.category),
        tags: Some(facts.identity.tags.into_iter().map(Id).collect()),
        profile: facts.profile.map(|text| toml::Value::String(text).into()),
        ..Default::default()
    }
}
