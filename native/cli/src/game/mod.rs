//! Facts about Minecraft 1.20.1 that the mod would read from the running game.

pub mod block_tags;
pub mod blocks;
pub mod daylight;
pub mod entity_types;
pub mod events;
pub mod items;
pub mod light;
pub mod names;
pub mod shapes;

/// The rows of one of our tables in `data/`, split into words.
fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = table.lines().filter(|line| !line.starts_with("//"));
    lines.map(|line| line.split_whitespace().collect())
}

/// An id as the game spells it: lower case, with a namespace.
pub fn full_id(typed: &str) -> String {
    let id = typed.trim().to_lowercase();
    if id.contains(':') {
        id
    } else {
        format!("minecraft:{id}")
    }
}

/// The path of a vanilla id; `None` for a mod's.
pub fn vanilla_path(id: &str) -> Option<&str> {
    id.strip_prefix("minecraft:")
}
