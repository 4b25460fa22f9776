//! Every block of the running pack, as the file that a scenario names as its `blocksFile`.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use aperi_engine::config::Identity;
use serde::{Deserialize, Serialize};

use super::block::{BlockDescription, tags};
use crate::scenario::format::{self, Properties};
use crate::scenario::limits::{MAX_BOX_LENGTH, MAX_BOXES_PER_BLOCK};
use crate::scenario::values::Id;
use crate::scenario::writer::Writer;

const HEADING: &str =
    "Written, and overwritten, by /aperioculos blocks. Name it in a scenario as blocksFile.";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PackBlocks {
    /// A pack has thousands of stairs and walls, which share theirs.
    pub state_tables: Vec<StateTable>,
    pub blocks: Vec<PackBlock>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PackBlock {
    pub identity: Identity,
    /// An index, or `None` for a block that has no shape outside a level.
    pub state_table: Option<usize>,
}

/// States are named by their suffix, such as `[lit=true,open=false]`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StateTable {
    pub default_state: String,
    pub states: BTreeMap<String, BlockDescription>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BlocksFile {
    pub text: String,
    pub saved: usize,
    pub left_out: usize,
}

/// A block's default state, and by their suffixes the states that differ from it.
#[derive(PartialEq, Eq, Hash)]
struct Variants<'a> {
    defaults: Properties,
    plain: &'a BlockDescription,
    /// The suffixes list only the properties that make a difference.
    others: BTreeMap<String, &'a BlockDescription>,
}

impl PackBlocks {
    pub fn to_file(&self) -> BlocksFile {
        let all_variants: Vec<_> = self.state_tables.iter().map(StateTable::variants).collect();
        let (mut tables, mut models, mut saved) = (Vec::new(), HashMap::new(), 0);
        for PackBlock {
            identity,
            state_table,
        } in &self.blocks
        {
            let Some(Some(variants)) = state_table.and_then(|index| all_variants.get(index)) else {
                continue;
            };
            saved += 1;
            let (id, tags) = (&identity.id, tags(&identity.tags));
            if variants.others.is_empty() {
                tables.push(format::Block {
                    tags,
                    ..variants.plain.table(id.clone())
                });
                continue;
            }
            match models.entry(variants) {
                Entry::Occupied(model) => tables.push(format::Block {
                    name: id.as_str().into(),
                    like: Some(Id(String::clone(model.get()))),
                    tags,
                    ..Default::default()
                }),
                Entry::Vacant(model) => {
                    model.insert(id.clone());
                    tables.push(format::Block {
                        defaults: Some(variants.defaults.clone()),
                        tags,
                        ..variants.plain.table(id.clone())
                    });
                    let others = variants.others.iter();
                    tables
                        .extend(others.map(|(suffix, other)| other.table(format!("{id}{suffix}"))));
                }
            }
        }
        let mut file = Writer::new(HEADING);
        file.list("block", tables);
        BlocksFile {
            text: file.finish(),
            saved,
            left_out: self.blocks.len() - saved,
        }
    }
}

type State<'a> = (BTreeMap<&'a str, &'a str>, &'a BlockDescription);

impl StateTable {
    /// `None` if `aperi` would refuse one of its shapes.
    fn variants(&self) -> Option<Variants<'_>> {
        let plain = self.states.get(&self.default_state)?;
        if !self.states.values().all(is_within_limits) {
            return None;
        }
        let states: Vec<State> = self
            .states
            .iter()
            .map(|(suffix, state)| (properties(suffix), state))
            .collect();
        let defaults = properties(&self.default_state);
        let relevant: Vec<_> = defaults
            .keys()
            .filter(|key| makes_a_difference(key, &states))
            .collect();
        let others = states
            .iter()
            .filter(|(_, state)| *state != plain)
            .map(|(values, state)| {
                let pairs = values.iter().filter(|(key, _)| relevant.contains(key));
                let pairs: Vec<_> = pairs.map(|(key, value)| format!("{key}={value}")).collect();
                (format!("[{}]", pairs.join(",")), *state)
            });
        Some(Variants {
            others: others.collect(),
            defaults: defaults
                .iter()
                .map(|(&key, &value)| (key.into(), value.into()))
                .collect(),
            plain,
        })
    }
}

fn properties(suffix: &str) -> BTreeMap<&str, &str> {
    suffix
        .split(['[', ',', ']'])
        .filter_map(|pair| pair.split_once('='))
        .collect()
}

fn makes_a_difference(property: &str, states: &[State]) -> bool {
    let mut by_other_values = HashMap::new();
    states.iter().any(|(values, state)| {
        let others: Vec<_> = values.iter().filter(|(key, _)| **key != property).collect();
        by_other_values
            .insert(others, state)
            .is_some_and(|earlier| earlier != state)
    })
}

fn is_within_limits(state: &BlockDescription) -> bool {
    let is_short =
        |sides: &[f64; 6]| (0..3).all(|axis| sides[axis + 3] - sides[axis] <= MAX_BOX_LENGTH);
    state.boxes.len() <= MAX_BOXES_PER_BLOCK && state.boxes.iter().all(is_short)
}
