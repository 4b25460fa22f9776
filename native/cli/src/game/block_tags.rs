//! The vanilla block tags.

use std::sync::LazyLock;

static TAGS: LazyLock<Vec<Vec<&str>>> =
    LazyLock::new(|| super::rows(include_str!("../../data/block-tags.txt")).collect());

/// Every tag, with its namespace.
pub fn all() -> impl Iterator<Item = String> {
    TAGS.iter().map(|row| super::full_id(row[0]))
}

/// The tags of a block id, with their namespace.
pub fn of(id: &str) -> Vec<String> {
    let Some(path) = super::vanilla_path(id) else {
        return Vec::new();
    };
    let holding = TAGS.iter().filter(|row| contains(row, path));
    holding.map(|row| super::full_id(row[0])).collect()
}

fn contains(row: &[&str], block: &str) -> bool {
    row[1..].iter().any(|entry| {
        if let Some(tag) = entry.strip_prefix('#') {
            TAGS.iter()
                .any(|other| other[0] == tag && contains(other, block))
        } else if let Some((start, end)) = entry.split_once('*') {
            block.starts_with(start) && block.ends_with(end)
        } else {
            *entry == block
        }
    })
}
