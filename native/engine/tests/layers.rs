//! No two modules of the engine import each other.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. A module may use only those before it.
const LAYERS: [&str; 9] = [
    "base", "config", "voxel", "ray", "entity", "view", "mind", "senses", "level",
];
/// What every sense may use of `senses`. No sense uses another.
const SHARED_BY_SENSES: [&str; 2] = ["percept", "phases"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The path from the crate's root to what each `crate::` or `super::` in the code names.
fn references(module: &[&str], code: &str) -> Vec<Vec<String>> {
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let words =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:!".contains(c)));
    let resolve = |word: &str| {
        let parts: Vec<_> = word.split("::").collect();
        let ups = parts.iter().take_while(|part| **part == "super").count();
        let path = match parts[0] {
            // Exported macros have no other home than the root.
            "crate" if parts.len() > 1 && !word.ends_with('!') => parts[1..].to_vec(),
            "super" if parts.len() > 1 => {
                [&module[..module.len().saturating_sub(ups)], &parts[ups..]].concat()
            }
            _ => return None,
        };
        Some(path.into_iter().map(str::to_owned).collect())
    };
    words.filter_map(resolve).collect()
}

fn is_allowed(module: &[&str], path: &[String]) -> bool {
    let layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    match (module, path) {
        (["senses", own, ..], [top, other, ..]) if top == "senses" => {
            other == own || SHARED_BY_SENSES.contains(&other.as_str())
        }
        _ => layer(&path[0]).is_some_and(|used| Some(used) <= layer(module[0])),
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut checked, mut faults) = (0, Vec::new());
    for file in sources(&root) {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = name
            .iter()
            .map(|part| part.to_str().unwrap())
            .filter(|part| *part != "mod")
            .collect();
        // The macros of `record` expand in other crates, which see only the root.
        if file.extension().unwrap() != "rs" || module == ["lib"] || module == ["base", "record"] {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        for path in references(&module, code) {
            checked += 1;
            if !is_allowed(&module, &path) {
                faults.push(format!("{} uses {}", name.display(), path.join("::")));
            }
        }
    }
    assert!(checked > 200);
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_way_upwards_is_found_however_it_is_written() {
    for (module, code) in [
        (&["mind", "minds"][..], "use crate::senses::sight::Sight;"),
        (&["mind", "minds"], "use crate::{Heard, Slot};"),
        (&["mind"], "let level = super::level::Level::new();"),
        (&["senses", "touch"], "use super::sight::Sight;"),
    ] {
        assert!(!is_allowed(module, &references(module, code)[0]), "{code}");
    }
}
