//! Ids as users type them, and the valid name that a wrong one was meant to be.

use super::diagnostic::quote;
use super::limits::MAX_NAME_CHARS;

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

/// The candidate that takes the fewest edits to reach, ignoring case. A wrong namespace counts as
/// one edit, so that `minecraft:ogre` finds `somemod:ogre`.
pub fn nearest_name<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    fn split(name: &str) -> (&str, &str) {
        name.split_once(':').unwrap_or(("", name))
    }
    let name = name
        .chars()
        .take(MAX_NAME_CHARS)
        .collect::<String>()
        .to_lowercase();
    let (namespace, path) = split(&name);
    candidates.into_iter().min_by_key(|candidate| {
        let candidate = candidate.to_lowercase();
        let (other_namespace, other_path) = split(&candidate);
        let path_edits = strsim::osa_distance(path, other_path);
        let namespace_edits = strsim::osa_distance(namespace, other_namespace);
        (path_edits + namespace_edits.min(1), namespace_edits)
    })
}
