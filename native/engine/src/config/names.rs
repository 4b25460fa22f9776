//! Ids as users type them, and the valid name that a wrong one was meant to be.

use super::escape::quote;
use super::limits::MAX_NAME_CHARS;

/// A name with more than one edit in this many characters is another word.
const CHARS_PER_EDIT: usize = 3;
/// A name this long also finds a longer one that holds it.
const MIN_PART_CHARS: usize = 4;
const MAX_LISTED_NAMES: usize = 8;

/// ` Zombie ` becomes `minecraft:zombie`. The error is the cause, to follow the quoted text.
pub fn normalize_id(text: &str) -> Result<String, String> {
    if text.contains('*') {
        return Err("a * cannot stand in a tag or a single id".to_owned());
    }
    normalize_pattern(text)
}

/// As [`normalize_id`], allowing one `*`. A leading `*` spans namespaces, so none is added.
pub(super) fn normalize_pattern(text: &str) -> Result<String, String> {
    let text = text.trim().to_ascii_lowercase();
    let (namespace, path) = match text.split_once(':') {
        Some((namespace, path)) => (Some(namespace.trim()), path.trim()),
        None => (
            (!text.starts_with('*')).then_some("minecraft"),
            text.as_str(),
        ),
    };
    if path.is_empty() || namespace == Some("") {
        return Err("an id is written namespace:name, as in minecraft:zombie".to_owned());
    }
    let in_namespace = namespace.unwrap_or_default().chars();
    let mut chars = in_namespace.chain(path.chars().filter(|&c| c != '/'));
    if let Some(c) = chars.find(|c| !matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '*')) {
        return Err(format!("an id cannot hold {}", quote(&c.to_string())));
    }
    let id = namespace.map_or_else(
        || path.to_owned(),
        |namespace| format!("{namespace}:{path}"),
    );
    if id.matches('*').count() > 1 {
        return Err("only one * is allowed".to_owned());
    }
    if id.len() > MAX_NAME_CHARS {
        return Err(format!("an id is limited to {MAX_NAME_CHARS} characters"));
    }
    Ok(id)
}

/// Whether it is so near to `minecraft` that no mod would have it.
pub fn is_misspelt_minecraft(namespace: &str) -> bool {
    (1..=2).contains(&strsim::osa_distance(namespace, "minecraft"))
}

/// The candidate that takes the fewest edits to reach, ignoring case, if it is near enough to have
/// been meant. A wrong namespace counts as one edit, so that `minecraft:ogre` finds `somemod:ogre`.
pub fn nearest_name<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    fn split(name: &str) -> (&str, &str) {
        name.split_once(':').unwrap_or(("", name))
    }
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let name = name.to_lowercase();
    let (namespace, path) = split(&name);
    let ranked = candidates.into_iter().filter_map(|candidate| {
        let lowered = candidate.to_lowercase();
        let (other_namespace, other_path) = split(&lowered);
        let edits = strsim::osa_distance(path, other_path);
        let length = path.chars().count().max(other_path.chars().count());
        let is_part = path.len() >= MIN_PART_CHARS && other_path.contains(path);
        (edits <= (length / CHARS_PER_EDIT).max(1) || is_part).then(|| {
            let namespace_edits = strsim::osa_distance(namespace, other_namespace);
            ((edits + namespace_edits.min(1), namespace_edits), candidate)
        })
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, name)| name)
}

/// What follows the complaint about an unknown name: the nearest, or else all if they are few.
pub fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    match nearest_name(name, candidates.iter().copied()) {
        Some(nearest) => format!("; the nearest is {}", quote(nearest)),
        None if (1..=MAX_LISTED_NAMES).contains(&candidates.len()) => {
            let quoted: Vec<String> = candidates.into_iter().map(quote).collect();
            format!("; expected one of {}", quoted.join(", "))
        }
        None => String::new(),
    }
}
