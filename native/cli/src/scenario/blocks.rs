//! `[[block]]` tables, from a scenario and from the file of a pack's blocks that it names.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use aperi_engine::config::quote;

use super::format;
use super::limits::{MAX_BLOCKS_FILE_BYTES, MAX_BOXES_PER_BLOCK, MAX_DESCRIBED_STATES};
use crate::game::blocks::{BlockName, Blocks, Description, Tags};
use crate::game::light::FULL_LIGHT;
use crate::game::shapes::FULL_CUBE;
use crate::source::Source;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Scenario,
    BlocksFile,
}

pub fn read_file(path: &Path) -> Result<Blocks> {
    let source = Source::read(path, MAX_BLOCKS_FILE_BYTES)?;
    let file: format::BlocksFile = super::decode(source.document()?, &source)?;
    let mut blocks = Blocks::default();
    define(&mut blocks, &file.block, &source, Origin::BlocksFile)?;
    blocks.forget_vanilla_shapes();
    Ok(blocks)
}

/// A table for a block as a whole replaces all that `blocks` has of it from another file.
pub fn define(
    blocks: &mut Blocks,
    tables: &[format::Block],
    source: &Source,
    origin: Origin,
) -> Result<()> {
    let name_of = |table: &format::Block| BlockName::parse(table.name.get_ref());
    for table in tables {
        let name = name_of(table);
        if name.suffix.is_empty() && (table.boxes.is_some() || table.like.is_some()) {
            blocks.forget(&name.id);
        }
    }
    let mut seen = HashSet::new();
    for table in tables {
        let name = name_of(table);
        if !seen.insert(name.clone()) {
            let message = format!("two blocks are named {}", quote(table.name.get_ref()));
            return Err(source.error(&table.name, message));
        }
        define_one(blocks, name, table, origin)
            .map_err(|error| source.error(&table.name, error))?;
    }
    Ok(())
}

fn define_one(
    blocks: &mut Blocks,
    name: BlockName,
    table: &format::Block,
    origin: Origin,
) -> Result<()> {
    ensure!(
        !table.name.get_ref().contains(char::is_control),
        "a block's name cannot hold a control character"
    );
    let is_variant = !name.suffix.is_empty();
    let tags = table.tags.as_ref();
    let tags: Tags = tags.map_or_else(
        || blocks.default_tags(&name.id),
        |tags| tags.iter().map(|tag| tag.0.clone()).collect(),
    );
    let only_tags = table.boxes.is_none() && table.like.is_none();
    if !is_variant && (only_tags || origin == Origin::BlocksFile) {
        blocks.set_tags(&name.id, tags.clone());
    }
    let has_details = table.varies || table.light.is_some() || table.opacity.is_some();
    match (&table.boxes, &table.like) {
        (Some(boxes), None) => {
            ensure!(
                boxes.len() <= MAX_BOXES_PER_BLOCK,
                "a block is limited to {MAX_BOXES_PER_BLOCK} boxes"
            );
            let boxes: Vec<_> = boxes.iter().map(|corners| corners.0).collect();
            let usual_opacity = if boxes == [FULL_CUBE] { FULL_LIGHT } else { 0 };
            let description = Description {
                emission: table.light.map_or(0, |level| level.0 as u8),
                opacity: table.opacity.map_or(usual_opacity, |level| level.0 as u8),
                varies: table.varies,
                guessed: origin == Origin::BlocksFile && table.varies && !boxes.is_empty(),
                boxes,
            };
            blocks.define(&name, description, tags);
        }
        (Some(_), Some(_)) => bail!("give boxes or like, not both"),
        (None, _) if is_variant || has_details => bail!("missing key `boxes`"),
        (None, Some(model)) => blocks.define_like(&name.id, &model.0, tags)?,
        (None, None) => ensure!(
            table.tags.is_some() && blocks.parse(&name.id).is_ok(),
            "missing key `boxes`"
        ),
    }
    if let Some(defaults) = &table.defaults {
        ensure!(!is_variant, "defaults belongs to the name without a suffix");
        blocks.set_defaults(&name.id, defaults.clone());
    }
    ensure!(
        blocks.described_states() <= MAX_DESCRIBED_STATES,
        "blocks are limited to {MAX_DESCRIBED_STATES} described states"
    );
    Ok(())
}
