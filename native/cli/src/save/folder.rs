//! Says what a path is that was meant to be a save, and what to name in its place.

use std::fs;
use std::path::{Path, PathBuf};

use aperi_engine::config::quote;

/// Deep enough for `.minecraft/saves/World` and a server's `world_nether/DIM-1`.
const SEARCH_DEPTH: usize = 2;
const MAX_FOLDERS_SEARCHED: usize = 1000;
const MAX_SUGGESTIONS: usize = 5;

/// `path` has no `region` folder in it.
pub fn why_not_a_save(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    let name = quote(&name.to_string_lossy());
    let path = match fs::canonicalize(path) {
        Ok(path) => path,
        Err(error) => return format!("cannot open {name}: {error}"),
    };
    let mut parents = path.ancestors().skip(1).take(SEARCH_DEPTH);
    if let Some(save) = parents.find(|parent| is_part_of(&path, parent)) {
        let save = quote(&save.file_name().unwrap_or_default().to_string_lossy());
        return format!("{name} is only a part of a save; name the save's own folder, {save}");
    }
    if path.is_file() {
        return format!("{name} is a file; name the unpacked folder that holds region/");
    }
    let inside = saves_inside(&path);
    let mut choices: Vec<_> = inside
        .iter()
        .take(MAX_SUGGESTIONS)
        .map(|save| quote(&format!("/{}", save.to_string_lossy().replace('\\', "/"))))
        .collect();
    choices.extend((inside.len() > MAX_SUGGESTIONS).then(|| "another".into()));
    let choices = choices.join(" or ");
    if inside.is_empty() {
        format!("{name} is not a save: it has no region folder")
    } else if path.join("level.dat").is_file() {
        format!("{name} keeps its terrain in a dimension's folder; add {choices} to the path")
    } else {
        format!("{name} is a folder of saves; add {choices} to the path")
    }
}

fn has_terrain(folder: &Path) -> bool {
    folder.join("region").is_dir()
}

fn is_part_of(path: &Path, save: &Path) -> bool {
    let is_a_dimension = path.ends_with("DIM-1") || path.ends_with("DIM1");
    has_terrain(save) && !is_a_dimension && saves_inside(path).is_empty()
}

/// Relative to `folder`, and only the least deep ones.
fn saves_inside(folder: &Path) -> Vec<PathBuf> {
    let mut level = vec![PathBuf::new()];
    for _ in 0..SEARCH_DEPTH {
        level = level
            .iter()
            .flat_map(|parent| {
                let entries = fs::read_dir(folder.join(parent)).into_iter().flatten();
                entries.filter_map(|entry| Some(parent.join(entry.ok()?.file_name())))
            })
            .filter(|child| folder.join(child).is_dir())
            .take(MAX_FOLDERS_SEARCHED)
            .collect();
        if level.iter().any(|child| has_terrain(&folder.join(child))) {
            break;
        }
    }
    level.retain(|child| has_terrain(&folder.join(child)));
    level.sort();
    level
}
