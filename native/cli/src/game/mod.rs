//! Facts about Minecraft 1.20.1 that the mod would read from the running game.

pub mod block_tags;
pub mod blocks;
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

/// The end of a message about an unknown name: the closest known one, if any is close.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase();
    let closeness = |name: &str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    let scored = known.into_iter().map(|name| (closeness(name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, name)) if score > 0.8 => format!("; did you mean `{name}`?"),
        _ => String::new(),
    }
}
