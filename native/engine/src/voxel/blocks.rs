//! Sorts block states into classes that are alike to sight and sound.

use glam::DVec3;
use rustc_hash::FxHashMap;

use crate::base::limits::{MAX_BLOCK_STATES, MAX_BOXES_PER_SHAPE};
use crate::base::{Aabb, Error};
use crate::config::{Config, Identity, any_matches, last_match};

pub(crate) type ClassId = u16;
pub(crate) const AIR: ClassId = 0;
/// A full cube with nothing special about it.
pub(crate) const SOLID: ClassId = 1;
/// Always right, and slow: the host is asked about each such cell.
const ASK_HOST: ClassId = 2;
pub(super) const UNDEFINED: ClassId = ClassId::MAX;
/// What the game writes for a state that is not registered.
const UNREGISTERED_STATE: u32 = u32::MAX;

/// They have no boxes to stop a line, and yet nobody sees through them.
const OPAQUE_WITHOUT_BOXES: [&str; 2] = ["minecraft:lava", "minecraft:powder_snow"];

/// Marks a block that muffles as a full cube, whatever its shape. Sound cannot ask for shapes that
/// vary, so hosts add this to such a block if it is usually a full cube.
const SOLID_TO_SOUND_TAG: &str = "aperioculos:solid_to_sound";

/// The collision shape of a block state.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Boxes relative to the block's corner; none for air or grass.
    Fixed(Vec<Aabb>),
    /// Depends on the position alone, as bamboo does. Asked for once per block.
    Positional,
    /// Depends on the observer or a block entity. Asked for every time.
    Contextual,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlockFacts {
    pub identity: Identity,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) struct BlockClass {
    pub shape: Shape,
    /// The share of sight that the block takes under graded sight.
    pub cover: f64,
    /// The same where it has no boxes, taken by the whole cell: 0 but for listed foliage.
    pub bare_cover: f64,
    /// Blocks of range that sound loses in a full cube of it.
    pub muffling: f64,
    /// Bit `2 * axis + positive`: the way from the cell's centre to that face is shut.
    pub shut_faces: u8,
    pub solid_to_sound: bool,
    /// It stays so once the boxes are known, as sound must treat the block as before.
    pub is_positional: bool,
}

impl BlockClass {
    pub const ALL_FACES: u8 = 0b11_1111;

    fn new(shape: Shape, cover: f64, muffling: f64) -> Self {
        let (muffling, shut_faces) = match &shape {
            Shape::Fixed(boxes) if !boxes.is_empty() => (muffling, shut_faces(boxes)),
            _ => (0.0, 0),
        };
        Self {
            is_positional: shape == Shape::Positional,
            shape,
            cover,
            bare_cover: 0.0,
            muffling,
            shut_faces,
            solid_to_sound: false,
        }
    }

    fn key(&self) -> Vec<u64> {
        let (variant, boxes) = match &self.shape {
            Shape::Fixed(boxes) => (0, boxes.as_slice()),
            Shape::Positional => (1, &[][..]),
            Shape::Contextual => (2, &[][..]),
        };
        let head = [
            variant,
            self.shut_faces.into(),
            self.solid_to_sound.into(),
            self.is_positional.into(),
            self.cover.to_bits(),
            self.bare_cover.to_bits(),
            self.muffling.to_bits(),
        ];
        head.into_iter()
            .chain(
                boxes
                    .iter()
                    .flat_map(|part| part.to_array().map(f64::to_bits)),
            )
            .collect()
    }
}

/// Four probes round the centre line, as slabs and stairs have box edges exactly on it.
fn shut_faces(boxes: &[Aabb]) -> u8 {
    const PROBES: [(f64, f64); 4] = [(0.49, 0.49), (0.49, 0.51), (0.51, 0.49), (0.51, 0.51)];
    let is_shut = |face: &usize| {
        let (axis, start) = (face / 2, if face % 2 == 1 { 0.5 } else { 0.0 });
        let stopped = PROBES.iter().filter(|&&(u, v)| {
            let mut min = DVec3::ZERO;
            (min[axis], min[(axis + 1) % 3], min[(axis + 2) % 3]) = (start, u, v);
            let probe = Aabb {
                min,
                max: min + DVec3::AXES[axis] * 0.5,
            };
            boxes.iter().any(|part| part.intersects(&probe))
        });
        stopped.count() >= 3
    };
    (0..6).filter(is_shut).map(|face| 1 << face).sum()
}

/// Whether a block's identity can matter to its class.
pub fn tells_materials_apart(config: &Config) -> bool {
    config.graded_sight.enabled || config.sound.propagation
}

pub(crate) struct BlockTable {
    classes: Vec<BlockClass>,
    ids: FxHashMap<Vec<u64>, ClassId>,
    by_state: Vec<ClassId>,
}

impl BlockTable {
    pub fn new(config: &Config) -> Self {
        let mut table = Self {
            classes: Vec::new(),
            ids: FxHashMap::default(),
            by_state: Vec::new(),
        };
        table.intern(BlockClass::new(Shape::Fixed(Vec::new()), 0.0, 0.0));
        table.intern(BlockClass::new(
            Shape::Fixed(vec![Aabb::UNIT]),
            1.0,
            config.sound.default_muffling,
        ));
        table.intern(BlockClass::new(Shape::Contextual, 1.0, 0.0));
        table
    }

    pub fn define(&mut self, state: u32, facts: BlockFacts, config: &Config) -> Result<(), Error> {
        Error::check_below("block state", state.into(), MAX_BLOCK_STATES.into())?;
        let BlockFacts {
            identity,
            mut shape,
        } = facts;
        if matches!(&shape, Shape::Fixed(boxes) if boxes.len() > MAX_BOXES_PER_SHAPE) {
            shape = Shape::Contextual;
        }
        // Materials are told apart only when a rule needs it, which keeps side tables small.
        let (graded, sound) = (&config.graded_sight, &config.sound);
        let listed_cover = || {
            let clear = any_matches(&graded.see_through_blocks, &identity).then_some(0.0);
            let opaque = OPAQUE_WITHOUT_BOXES.contains(&identity.id.as_str());
            last_match(&graded.cover_blocks, &identity)
                .or(clear)
                .or(opaque.then_some(1.0))
        };
        let plain_cover = if shape == Shape::Fixed(Vec::new()) {
            0.0
        } else {
            1.0
        };
        let listed_cover = graded.enabled.then(listed_cover).flatten();
        let muffling = sound
            .propagation
            .then(|| last_match(&sound.muffling_blocks, &identity));
        let muffling = muffling.flatten().unwrap_or(sound.default_muffling);
        let mut class = BlockClass {
            bare_cover: listed_cover.unwrap_or(0.0),
            ..BlockClass::new(shape, listed_cover.unwrap_or(plain_cover), muffling)
        };
        if sound.propagation && identity.tags.iter().any(|tag| tag == SOLID_TO_SOUND_TAG) {
            class.muffling = muffling;
            class.shut_faces = BlockClass::ALL_FACES;
            class.solid_to_sound = true;
        }

        let index = state as usize;
        if self.by_state.len() <= index {
            self.by_state.resize(index + 1, UNDEFINED);
        }
        self.by_state[index] = self.intern(class);
        Ok(())
    }

    /// The class of a positional block once its boxes are known. Sound ignores them, so that
    /// hearing does not depend on what has been looked at.
    pub fn with_boxes(&mut self, positional: ClassId, boxes: &[Aabb]) -> ClassId {
        let resolved = BlockClass {
            shape: Shape::Fixed(boxes.to_vec()),
            ..self.class(positional).clone()
        };
        self.intern(resolved)
    }

    fn intern(&mut self, class: BlockClass) -> ClassId {
        let key = class.key();
        if let Some(&id) = self.ids.get(&key) {
            return id;
        }
        let id = self.classes.len() as ClassId;
        if id == UNDEFINED {
            return ASK_HOST;
        }
        self.classes.push(class);
        self.ids.insert(key, id);
        id
    }

    #[inline]
    pub fn class_of(&self, state: u32) -> Option<ClassId> {
        match self.by_state.get(state as usize) {
            Some(&class) if class != UNDEFINED => Some(class),
            _ => (state == UNREGISTERED_STATE).then_some(ASK_HOST),
        }
    }

    #[inline]
    pub fn class(&self, id: ClassId) -> &BlockClass {
        &self.classes[usize::from(id)]
    }
}
