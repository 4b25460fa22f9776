//! An entity of a scenario at one moment, with what the game would say about it.

use std::collections::BTreeMap;

use aperi_engine::config::{Identity, Profile};
use aperi_engine::{Aabb, Stance};
use glam::DVec3;

use super::format;
use super::values::Id;
use crate::game::entity_types::{CROUCHING_PLAYER, EntityType, PLAYER, PRONE_PLAYER, Size};
use crate::game::items;
use crate::game::shapes::CollisionContext;

const CROUCHING_VISIBILITY: f64 = 0.8;
const DISGUISED_VISIBILITY: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct EntityState {
    pub kind: EntityType,
    pub pos: DVec3,
    pub yaw: f32,
    pub pitch: f32,
    pub light: Option<u8>,
    pub crouching: bool,
    pub spectator: bool,
    pub dead: bool,
    pub fake: bool,
    pub dampens: bool,
    pub armor: Vec<String>,
    /// In the order of `armor`.
    pub armor_materials: Vec<String>,
    pub hearing: Option<f64>,
    pub hearing_attribute: f64,
    /// The index of what it rides.
    pub vehicle: Option<usize>,
    /// The index of whoever threw, shot or lit it.
    pub owner: Option<usize>,
    pub profile: Option<Profile>,
    pub baby: bool,
    pub sprinting: bool,
    pub burning: bool,
    /// Here and in the next three, `None` leaves it to the rest of the scene.
    pub moving: Option<bool>,
    pub in_water: Option<bool>,
    pub outdoors: Option<bool>,
    pub standing_on: Option<String>,
    pub standing_on_tags: Option<Vec<String>>,
    pub scoreboard_tags: Vec<String>,
    pub team: String,
    pub visibility_attribute: f64,
    pub loudness_attribute: f64,
    item_tags: BTreeMap<String, Vec<String>>,
    prone: bool,
    pub effects: Vec<String>,
    head: String,
    hands: [String; 2],
    held_light: Option<u8>,
    visibility: f64,
    visibility_percent: Option<f64>,
    width: Option<f32>,
    height: Option<f32>,
    eye_height: Option<f32>,
    hitbox: Option<Aabb>,
}

fn set<T>(field: &mut T, given: Option<impl Into<T>>) {
    if let Some(given) = given {
        *field = given.into();
    }
}

impl EntityState {
    pub fn new(kind: EntityType, pos: DVec3) -> Self {
        Self {
            dampens: kind.identity.id == "minecraft:warden",
            kind,
            pos,
            yaw: 0.0,
            pitch: 0.0,
            light: None,
            crouching: false,
            spectator: false,
            dead: false,
            fake: false,
            armor: Vec::new(),
            armor_materials: Vec::new(),
            hearing: None,
            hearing_attribute: 1.0,
            vehicle: None,
            owner: None,
            profile: None,
            baby: false,
            sprinting: false,
            burning: false,
            moving: None,
            in_water: None,
            outdoors: None,
            standing_on: None,
            standing_on_tags: None,
            scoreboard_tags: Vec::new(),
            team: String::new(),
            visibility_attribute: 1.0,
            loudness_attribute: 1.0,
            item_tags: BTreeMap::new(),
            prone: false,
            effects: Vec::new(),
            head: String::new(),
            hands: Default::default(),
            held_light: None,
            visibility: 1.0,
            visibility_percent: None,
            width: None,
            height: None,
            eye_height: None,
            hitbox: None,
        }
    }

    /// Takes over the keys that need nothing else of the scenario.
    pub(super) fn change(&mut self, keys: &format::Entity) {
        if let Some(pos) = keys.pos {
            self.move_to(pos.0);
        }
        set(&mut self.yaw, keys.yaw.map(|yaw| yaw.0 as f32));
        set(&mut self.pitch, keys.pitch.map(|pitch| pitch.0 as f32));
        set(&mut self.light, keys.light.map(|light| light.0 as u8));
        set(&mut self.crouching, keys.crouching);
        set(&mut self.prone, keys.prone);
        set(&mut self.spectator, keys.spectator);
        set(&mut self.dead, keys.dead);
        set(&mut self.fake, keys.fake);
        set(&mut self.dampens, keys.dampens);
        set(
            &mut self.effects,
            keys.effects
                .as_ref()
                .map(|ids| Vec::from_iter(ids.iter().map(|id| id.get_ref().0.clone()))),
        );
        set(
            &mut self.armor,
            keys.armor
                .as_ref()
                .map(|ids| Vec::from_iter(ids.iter().map(|id| id.get_ref().0.clone()))),
        );
        if keys.armor.is_some() {
            self.armor_materials.clear();
        }
        set(&mut self.armor_materials, keys.armor_materials.clone());
        set(
            &mut self.head,
            keys.head.as_ref().map(|item| &item.get_ref().0),
        );
        set(
            &mut self.hands[0],
            keys.main_hand.as_ref().map(|item| &item.get_ref().0),
        );
        set(
            &mut self.hands[1],
            keys.off_hand.as_ref().map(|item| &item.get_ref().0),
        );
        set(
            &mut self.held_light,
            keys.held_light.map(|light| light.0 as u8),
        );
        set(&mut self.visibility, keys.visibility.map(|factor| factor.0));
        set(
            &mut self.visibility_percent,
            keys.visibility_percent.map(|factor| factor.0),
        );
        set(
            &mut self.hearing_attribute,
            keys.hearing_attribute.map(|factor| factor.0),
        );
        set(&mut self.hearing, keys.hearing.map(|factor| factor.0));
        set(&mut self.width, keys.width.map(|length| length.0 as f32));
        set(&mut self.height, keys.height.map(|length| length.0 as f32));
        set(
            &mut self.eye_height,
            keys.eye_height.map(|length| length.0 as f32),
        );
        set(
            &mut self.hitbox,
            keys.corners.map(|corners| Aabb::from_array(corners.0)),
        );

        self.change_conditions(keys);

        let kind = &mut self.kind;
        set(
            &mut kind.follow_range,
            keys.follow_range.map(|range| range.0),
        );
        set(
            &mut kind.identity.tags,
            keys.tags
                .as_ref()
                .map(|ids| Vec::from_iter(ids.iter().map(|id| id.0.clone()))),
        );
        set(
            &mut kind.identity.category,
            keys.category
                .as_ref()
                .map(|name| name.trim().to_lowercase()),
        );
        set(&mut kind.mob, keys.mob);
        set(&mut kind.undead, keys.undead);
    }

    /// The keys that only modifiers and conditional profiles look at, and the two attributes.
    fn change_conditions(&mut self, keys: &format::Entity) {
        let texts = |ids: &Vec<Id>| Vec::from_iter(ids.iter().map(|id| id.0.clone()));
        set(&mut self.baby, keys.baby);
        set(&mut self.sprinting, keys.sprinting);
        set(&mut self.burning, keys.burning);
        set(&mut self.moving, keys.moving);
        set(&mut self.in_water, keys.in_water);
        set(&mut self.outdoors, keys.outdoors);
        if let Some(block) = &keys.standing_on {
            (self.standing_on, self.standing_on_tags) = (Some(block.get_ref().0.clone()), None);
        }
        set(
            &mut self.standing_on_tags,
            keys.standing_on_tags.as_ref().map(texts),
        );
        set(&mut self.scoreboard_tags, keys.scoreboard_tags.clone());
        set(&mut self.team, keys.team.clone());
        set(
            &mut self.visibility_attribute,
            keys.visibility_attribute.map(|factor| factor.0),
        );
        set(
            &mut self.loudness_attribute,
            keys.loudness_attribute.map(|factor| factor.0),
        );
        let item_tags = keys.item_tags.iter().flatten();
        (self.item_tags).extend(item_tags.map(|(item, tags)| (item.0.clone(), texts(tags))));
    }

    pub fn worn_items(&self) -> impl Iterator<Item = Identity> {
        (self.armor.iter().chain([&self.head])).filter_map(|item| self.item(item))
    }

    pub fn held_items(&self) -> impl Iterator<Item = Identity> {
        self.hands.iter().filter_map(|item| self.item(item))
    }

    fn item(&self, id: &str) -> Option<Identity> {
        (!matches!(id, "" | "minecraft:air")).then(|| Identity {
            id: id.to_owned(),
            tags: self.item_tags.get(id).cloned().unwrap_or_default(),
            ..Identity::default()
        })
    }

    /// The game has no undead tag, but configs name it.
    pub fn identity(&self) -> Identity {
        let mut identity = self.kind.identity.clone();
        (identity.tags).extend(self.kind.undead.then(|| "minecraft:undead".to_owned()));
        identity
    }

    pub fn move_to(&mut self, pos: DVec3) {
        let step = pos - self.pos;
        self.hitbox = self.hitbox.map(|hitbox| Aabb {
            min: hitbox.min + step,
            max: hitbox.max + step,
        });
        self.pos = pos;
    }

    pub fn is_player(&self) -> bool {
        self.kind.identity.id == PLAYER
    }

    pub fn has_effect(&self, id: &str) -> bool {
        self.effects.iter().any(|effect| effect == id)
    }

    pub fn stance(&self) -> Stance {
        match (self.prone, self.crouching) {
            (true, _) => Stance::Prone,
            (_, true) => Stance::Crouching,
            _ => Stance::Upright,
        }
    }

    pub fn size(&self) -> Size {
        let usual = match self.stance() {
            Stance::Crouching if self.is_player() => CROUCHING_PLAYER,
            Stance::Prone if self.is_player() => PRONE_PLAYER,
            _ => self.kind.size,
        };
        let height = self.height.or(self
            .hitbox
            .map(|hitbox| (hitbox.max.y - hitbox.min.y) as f32));
        let scaled_eyes = height.map(|height| usual.eye_height * height / usual.height);
        Size {
            width: self.width.unwrap_or(usual.width),
            height: height.unwrap_or(usual.height),
            eye_height: self.eye_height.or(scaled_eyes).unwrap_or(usual.eye_height),
        }
    }

    pub fn eyes(&self) -> DVec3 {
        self.pos + DVec3::Y * f64::from(self.size().eye_height)
    }

    pub fn hitbox(&self) -> Aabb {
        self.hitbox.unwrap_or_else(|| {
            let Size { width, height, .. } = self.size();
            let half = DVec3::new(1.0, 0.0, 1.0) * f64::from(width / 2.0);
            Aabb {
                min: self.pos - half,
                max: self.pos + half.with_y(height.into()),
            }
        })
    }

    pub fn held_light(&self) -> u8 {
        let [main, off] = &self.hands;
        self.held_light
            .unwrap_or_else(|| items::light_of(main).max(items::light_of(off)))
    }

    /// The game's `getVisibilityPercent`, for a target that is not invisible.
    pub fn visibility_to(&self, observer: &Self) -> f64 {
        let disguised = items::DISGUISES.contains(&(&self.head, &observer.kind.identity.id));
        let stance = if self.crouching {
            CROUCHING_VISIBILITY
        } else {
            1.0
        };
        let disguise = if disguised { DISGUISED_VISIBILITY } else { 1.0 };
        self.visibility_percent
            .unwrap_or(stance * disguise * self.visibility)
    }

    pub fn collision_context(&self) -> CollisionContext {
        let light_footed = self
            .kind
            .identity
            .tags
            .iter()
            .any(|tag| tag == "minecraft:powder_snow_walkable_mobs");
        CollisionContext {
            feet_y: self.pos.y,
            crouching: self.crouching,
            walks_on_powder_snow: light_footed
                || self
                    .armor
                    .iter()
                    .any(|item| item == "minecraft:leather_boots"),
        }
    }
}
