//! Block states by id: the game's own, followed by those that a scenario or a modded save adds.

use anyhow::{Context, Result, anyhow, bail, ensure};
use aperi_engine::config::quote;
use glam::IVec3;
use rustc_hash::FxHashMap;
use valence_generated::block::{BlockKind, BlockState, PropName, PropValue};

use super::shapes::{self, BlockBox, Looker};
use super::{block_tags, full_id, names, vanilla_path};

/// The game's state id, or a larger number for an added block.
pub type StateId = u32;

pub const AIR: StateId = 0;
const FIRST_ADDED: StateId = BlockState::max_raw() as StateId + 1;

/// Names from just before and after the supported versions, with the name in 1.20.1.
const RENAMED: [(&str, &str); 2] = [("grass_path", "dirt_path"), ("short_grass", "grass")];

#[derive(Clone, Debug)]
struct Added {
    id: String,
    boxes: Vec<BlockBox>,
    tags: Vec<String>,
    varies: bool,
    guessed: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Blocks {
    added: Vec<Added>,
    by_name: FxHashMap<String, StateId>,
}

impl Blocks {
    /// Adds a block under `name`, which is an id with any `[...]` suffix. False if that is taken.
    pub fn define(
        &mut self,
        name: &str,
        boxes: Vec<BlockBox>,
        tags: Option<Vec<String>>,
        varies: bool,
    ) -> bool {
        let name = canonical(name);
        let fresh = !self.by_name.contains_key(&name);
        if fresh {
            let id = name.split('[').next().unwrap_or_default().to_owned();
            let tags = tags.unwrap_or_else(|| block_tags::of(&id));
            self.add(
                name,
                Added {
                    id,
                    boxes,
                    tags,
                    varies,
                    guessed: false,
                },
            );
        }
        fresh
    }

    fn add(&mut self, name: String, block: Added) -> StateId {
        let state = FIRST_ADDED + self.added.len() as StateId;
        self.added.push(block);
        self.by_name.insert(name, state);
        state
    }

    /// Reads a state written as in `/setblock`.
    pub fn parse(&self, typed: &str) -> Result<StateId> {
        let name = canonical(typed);
        let (id, properties) = name.split_once('[').unwrap_or((&name, "]"));
        if let Some(&state) = self.by_name.get(&name).or_else(|| self.by_name.get(id)) {
            return Ok(state);
        }
        let path = vanilla_path(id).with_context(|| {
            format!(
                "unknown block {}; give a mod's block its shape in a [[block]] table",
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
        if let Some(&state) = self.by_name.get(id) {
            return state;
        }
        let Some(kind) = vanilla_path(id).and_then(kind_named) else {
            let boxes = vec![shapes::FULL_CUBE];
            return self.add(
                id.into(),
                Added {
                    id: id.into(),
                    boxes,
                    tags: Vec::new(),
                    varies: false,
                    guessed: true,
                },
            );
        };
        let apply = |state, (key, value)| with_property(state, key, value).unwrap_or(state);
        properties.fold(kind.to_state(), apply).to_raw().into()
    }

    /// The ids that [`Self::saved`] did not know.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        self.added
            .iter()
            .filter(|block| block.guessed)
            .map(|block| block.id.as_str())
    }

    fn added(&self, state: StateId) -> Option<&Added> {
        self.added.get(state.checked_sub(FIRST_ADDED)? as usize)
    }

    /// Whether it stands for one of the shapes of a block that has no fixed one.
    pub fn varies(&self, state: StateId) -> bool {
        self.added(state).is_some_and(|block| block.varies)
    }

    pub fn id(&self, state: StateId) -> String {
        match self.added(state) {
            Some(block) => block.id.clone(),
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
        self.added(state).map_or_else(
            || block_tags::of(&self.id(state)),
            |block| block.tags.clone(),
        )
    }

    pub fn boxes(&self, state: StateId, pos: IVec3, looker: Option<Looker>) -> Vec<BlockBox> {
        self.added(state).map_or_else(
            || shapes::at(vanilla(state), pos, looker),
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

fn canonical(typed: &str) -> String {
    let packed: String = typed.split_whitespace().collect();
    let (id, properties) = packed.split_at(packed.find('[').unwrap_or(packed.len()));
    full_id(id) + &properties.to_lowercase()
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
