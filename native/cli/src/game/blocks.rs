//! Block states by id: the game's own, followed by those that a scenario or a modded save adds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use aperi_engine::config::quote;
use aperi_report::scenario::format::Properties;
use glam::IVec3;
use rustc_hash::FxHashMap;
use valence_generated::block::{BlockKind, BlockState, PropName, PropValue};

use super::light::{FULL_LIGHT, LightProperties};
use super::shapes::{self, BlockBox, CollisionContext};
use super::{block_tags, full_id, names, vanilla_path};

/// The game's state id, or a larger number for an added block.
pub type StateId = u32;

pub const AIR: StateId = 0;
const FIRST_CUSTOM: StateId = BlockState::max_raw() as StateId + 1;

/// Names from just before and after the supported versions, with the name in 1.20.1.
const RENAMED: [(&str, &str); 2] = [("grass_path", "dirt_path"), ("short_grass", "grass")];

/// The tags of a mod's partial blocks whose faces stop light.
const SHADING_TAGS: [&str; 2] = ["minecraft:slabs", "minecraft:stairs"];

/// What the mod adds to a block whose shape varies and is usually a full cube.
const SOLID_TO_SOUND_TAG: &str = "aperioculos:solid_to_sound";

pub type Tags = Arc<[String]>;

/// An id and any `[...]` suffix, in lower case and without spaces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BlockName {
    pub id: String,
    pub suffix: String,
}

impl BlockName {
    pub fn parse(typed: &str) -> Self {
        let packed: String = typed.split_whitespace().collect();
        let (id, suffix) = packed.split_at(packed.find('[').unwrap_or(packed.len()));
        Self {
            id: full_id(id),
            suffix: suffix.to_lowercase(),
        }
    }

    fn plain(id: &str) -> Self {
        Self {
            id: id.into(),
            suffix: String::new(),
        }
    }
}

/// What a state is like that is not one of the game's own.
#[derive(Clone, Debug, Default)]
pub struct Description {
    pub boxes: Vec<BlockBox>,
    pub emission: u8,
    pub opacity: u8,
    pub varies: bool,
    /// The game may give such a block in a save other boxes.
    pub guessed: bool,
}

#[derive(Clone, Debug)]
struct CustomState {
    id: Arc<str>,
    description: Arc<Description>,
    tags: Tags,
}

/// The added states of one block.
#[derive(Clone, Debug, Default)]
struct Variants {
    by_suffix: BTreeMap<Arc<str>, StateId>,
    defaults: Properties,
}

impl Variants {
    fn with_suffix(&self, suffix: &str) -> Result<Option<StateId>> {
        if let Some(&state) = self.by_suffix.get(suffix) {
            return Ok(Some(state));
        }
        let given = Vec::from_iter(
            suffix_properties(suffix).filter_map(|property| property.split_once('=')),
        );
        let is_unknown = |key: &str| !self.defaults.is_empty() && !self.defaults.contains_key(key);
        if let Some((key, _)) = given.iter().find(|(key, _)| is_unknown(key)) {
            bail!(names::unknown(
                "property",
                key,
                self.defaults.keys().map(String::as_str)
            ));
        }
        Ok(self.with_properties(&given))
    }

    /// The variant that lists the most of these properties and no others, or else the plain one.
    fn with_properties(&self, given: &[(&str, &str)]) -> Option<StateId> {
        let value_of = |key: &str| {
            let own = given.iter().find(|property| property.0 == key);
            own.map(|property| property.1)
                .or_else(|| self.defaults.get(key).map(String::as_str))
        };
        let fits = |suffix: &str| {
            suffix_properties(suffix).all(|property| {
                let pair = property.split_once('=');
                pair.is_some_and(|(key, value)| value_of(key) == Some(value))
            })
        };
        let fitting = self.by_suffix.iter().filter(|(suffix, _)| fits(suffix));
        let best = fitting.max_by_key(|(suffix, _)| suffix_properties(suffix).count());
        best.map(|(_, &state)| state)
    }
}

fn suffix_properties(suffix: &str) -> impl Iterator<Item = &str> {
    suffix
        .split(['[', ',', ']'])
        .filter(|property| !property.is_empty())
}

#[derive(Clone, Debug, Default)]
pub struct Blocks {
    custom: Vec<CustomState>,
    by_id: FxHashMap<String, Variants>,
    pack_tags: FxHashMap<String, Tags>,
    /// Of the ids met in a save, those with guessed shapes; and of these, the undescribed ones.
    guessed: BTreeSet<String>,
    unknown: BTreeSet<String>,
}

impl Blocks {
    pub fn define(&mut self, name: &BlockName, description: Description, tags: Tags) -> StateId {
        let custom = CustomState {
            id: name.id.as_str().into(),
            description: description.into(),
            tags,
        };
        self.add(name.suffix.as_str().into(), custom)
    }

    /// Gives `id` the variants and defaults of a block that is already described.
    pub fn define_like(&mut self, id: &str, model: &str, tags: Tags) -> Result<()> {
        let variants = self.by_id.get(model).cloned().with_context(|| {
            format!(
                "like must name a block that is described earlier, and {} is not",
                quote(model)
            )
        })?;
        let shared_id: Arc<str> = id.into();
        for (suffix, state) in variants.by_suffix {
            let custom = CustomState {
                id: shared_id.clone(),
                description: self.custom[(state - FIRST_CUSTOM) as usize]
                    .description
                    .clone(),
                tags: tags.clone(),
            };
            self.add(suffix, custom);
        }
        self.set_defaults(id, variants.defaults);
        Ok(())
    }

    fn add(&mut self, suffix: Arc<str>, block: CustomState) -> StateId {
        let state = FIRST_CUSTOM + self.custom.len() as StateId;
        let variants = self.by_id.entry(block.id.to_string()).or_default();
        variants.by_suffix.insert(suffix, state);
        self.custom.push(block);
        state
    }

    pub fn forget(&mut self, id: &str) {
        self.by_id.remove(id);
    }

    /// Our own tables know more of these than a description holds. Their tags stay.
    pub fn forget_vanilla_shapes(&mut self) {
        self.by_id
            .retain(|id, _| vanilla_path(id).and_then(BlockKind::from_str).is_none());
    }

    /// From now on, every state of this id has no shape and lets all light through.
    pub fn make_empty(&mut self, id: &str) {
        let tags = self.default_tags(id);
        self.forget(id);
        self.define(&BlockName::plain(id), Description::default(), tags);
    }

    pub fn set_defaults(&mut self, id: &str, defaults: Properties) {
        self.by_id.entry(id.into()).or_default().defaults = defaults;
    }

    pub fn set_tags(&mut self, id: &str, tags: Tags) {
        for &state in self
            .by_id
            .get(id)
            .iter()
            .flat_map(|all| all.by_suffix.values())
        {
            self.custom[(state - FIRST_CUSTOM) as usize].tags = tags.clone();
        }
        self.pack_tags.insert(id.into(), tags);
    }

    /// The tags of an id in the pack, or else in the game.
    pub fn default_tags(&self, id: &str) -> Tags {
        let tags = self.pack_tags.get(id);
        tags.map_or_else(|| block_tags::of(id).into(), Tags::clone)
    }

    pub fn described_states(&self) -> usize {
        self.custom.len()
    }

    /// Reads a state written as in `/setblock`.
    pub fn parse(&self, typed: &str) -> Result<StateId> {
        let BlockName { id, suffix } = &BlockName::parse(typed);
        if let Some(variants) = self.by_id.get(id)
            && let Some(state) = variants.with_suffix(suffix)?
        {
            return Ok(state);
        }
        let properties = suffix.strip_prefix('[').unwrap_or("]");
        let path = vanilla_path(id).with_context(|| {
            format!(
                "unknown block {}; give a mod's block its shape in a [[block]] table or a blocksFile",
                quote(id)
            )
        })?;
        let kind = kind_named(path).ok_or_else(|| {
            let known = BlockKind::ALL.map(BlockKind::to_str);
            anyhow!(names::unknown("block", path, known))
        })?;
        let properties = properties
            .strip_suffix(']')
            .context("the properties must end with ]")?;
        let mut state = kind.to_state();
        for property in properties
            .split(',')
            .filter(|property| !property.is_empty())
        {
            let Some((key, value)) = property.split_once('=') else {
                bail!(
                    "the property {} needs a value, as in facing=north",
                    quote(property)
                );
            };
            state = with_property(state, key, value)?;
        }
        Ok(state.to_raw().into())
    }

    /// The state of a save's palette entry. An unknown block becomes a full cube, and properties
    /// that differ between versions take their defaults.
    pub fn saved<'a>(
        &mut self,
        id: &str,
        properties: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> StateId {
        let properties = Vec::from_iter(properties);
        let variants = self.by_id.get(id);
        if let Some(state) = variants.and_then(|all| all.with_properties(&properties)) {
            if self.description(state).is_some_and(|block| block.guessed) {
                self.guessed.insert(id.into());
            }
            return state;
        }
        let Some(kind) = vanilla_path(id).and_then(kind_named) else {
            self.guessed.insert(id.into());
            self.unknown.insert(id.into());
            let cube = Description {
                boxes: vec![shapes::FULL_CUBE],
                opacity: FULL_LIGHT,
                guessed: true,
                ..Description::default()
            };
            return self.define(&BlockName::plain(id), cube, Tags::default());
        };
        let apply = |state, &(key, value)| with_property(state, key, value).unwrap_or(state);
        properties
            .iter()
            .fold(kind.to_state(), apply)
            .to_raw()
            .into()
    }

    /// The ids to which [`Self::saved`] has given a shape that may not be the game's.
    pub fn guessed(&self) -> impl Iterator<Item = &str> {
        self.guessed.iter().map(String::as_str)
    }

    /// Whether [`Self::saved`] has met this id, and found no description of it.
    pub fn is_unknown(&self, id: &str) -> bool {
        self.unknown.contains(id)
    }

    fn description(&self, state: StateId) -> Option<&Description> {
        self.custom(state).map(|block| &*block.description)
    }

    fn custom(&self, state: StateId) -> Option<&CustomState> {
        self.custom.get(state.checked_sub(FIRST_CUSTOM)? as usize)
    }

    /// Whether it stands for one of the shapes of a block that has no fixed one.
    pub fn varies(&self, state: StateId) -> bool {
        self.description(state).is_some_and(|block| block.varies)
    }

    pub fn id(&self, state: StateId) -> String {
        match self.custom(state) {
            Some(block) => block.id.to_string(),
            None => full_id(vanilla(state).to_kind().to_str()),
        }
    }

    /// The id with every property, as in `minecraft:oak_log[axis=y]`.
    pub fn name(&self, state: StateId) -> String {
        let block = vanilla(state);
        let written =
            |&key: &PropName| Some(format!("{}={}", key.to_str(), block.get(key)?.to_str()));
        let mut properties: Vec<_> = block.to_kind().props().iter().filter_map(written).collect();
        properties.sort();
        if properties.is_empty() {
            self.id(state)
        } else {
            format!("{}[{}]", self.id(state), properties.join(","))
        }
    }

    pub fn tags(&self, state: StateId) -> Vec<String> {
        self.custom(state).map_or_else(
            || self.default_tags(&self.id(state)).to_vec(),
            |block| {
                let is_usually_solid = block.description.varies
                    && block.description.guessed
                    && block.description.boxes == [shapes::FULL_CUBE];
                let solid = is_usually_solid.then(|| SOLID_TO_SOUND_TAG.to_owned());
                block.tags.iter().cloned().chain(solid).collect()
            },
        )
    }

    pub fn light_properties(&self, state: StateId) -> LightProperties {
        let Some(CustomState {
            description, tags, ..
        }) = self.custom(state)
        else {
            return LightProperties::of_vanilla(vanilla(state));
        };
        let shades = description.opacity < FULL_LIGHT
            && tags.iter().any(|tag| SHADING_TAGS.contains(&tag.as_str()));
        let shading: &[_] = if shades { &description.boxes } else { &[] };
        LightProperties::new(description.emission, description.opacity, shading)
    }

    pub fn boxes(
        &self,
        state: StateId,
        pos: IVec3,
        context: Option<CollisionContext>,
    ) -> Vec<BlockBox> {
        self.description(state).map_or_else(
            || shapes::at(vanilla(state), pos, context),
            |block| block.boxes.clone(),
        )
    }
}

/// The game's state of that id. Added blocks give air: no light, no changing shape.
pub fn vanilla(state: StateId) -> BlockState {
    u16::try_from(state)
        .ok()
        .and_then(BlockState::from_raw)
        .unwrap_or(BlockState::AIR)
}

fn kind_named(path: &str) -> Option<BlockKind> {
    let renamed = RENAMED.iter().find(|(other, _)| *other == path);
    BlockKind::from_str(renamed.map_or(path, |(_, ours)| ours))
}

fn with_property(state: BlockState, key: &str, value: &str) -> Result<BlockState> {
    let kind = state.to_kind();
    let Some(name) = PropName::from_str(key).filter(|name| kind.props().contains(name)) else {
        ensure!(
            !kind.props().is_empty(),
            "{} has no properties",
            kind.to_str()
        );
        let known: Vec<_> = kind.props().iter().map(|name| name.to_str()).collect();
        bail!(
            "{} has no property {}, only {}",
            kind.to_str(),
            quote(key),
            known.join(", ")
        );
    };
    let fits = |value: &PropValue| state.set(name, *value).get(name) == Some(*value);
    let Some(value) = PropValue::from_str(value).filter(fits) else {
        let known: Vec<_> = PropValue::ALL
            .into_iter()
            .filter(fits)
            .map(PropValue::to_str)
            .collect();
        bail!(
            "{key} cannot be {}, only {}",
            quote(value),
            known.join(", ")
        );
    };
    Ok(state.set(name, value))
}
