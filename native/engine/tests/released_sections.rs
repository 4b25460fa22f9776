//! A host stops reporting a section's changes once it finds that section among the released ones.

use std::sync::Arc;

use aperi_engine::config::Config;
use aperi_engine::{IVec3, Level};

const UNDEFINED_STATE: u32 = 7;

fn level_that_has_released_a_section() -> Level {
    let mut level = Level::new(Arc::new(Config::default()), 0..=15, 0);
    level.put_section(IVec3::ZERO, &[]).unwrap();
    level.set_block(IVec3::ZERO, UNDEFINED_STATE);
    level
}

#[test]
fn a_block_of_an_undefined_state_releases_its_section() {
    let mut level = level_that_has_released_a_section();
    assert_eq!(level.take_released().collect::<Vec<_>>(), [IVec3::ZERO]);
}

#[test]
fn a_section_that_has_been_sent_again_since_is_not_released() {
    let mut level = level_that_has_released_a_section();
    level.put_section(IVec3::ZERO, &[]).unwrap();
    assert_eq!(level.take_released().count(), 0);
}
