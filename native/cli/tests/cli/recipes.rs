//! Plays each recipe of `docs/recipes.md` in the scene of that name in `tests/recipes`.

use std::fs;

use crate::support::{Outcome, aperi, repository};

/// The file name of each heading, with its TOML.
fn recipes(page: &str) -> Vec<(String, &str)> {
    let sections = page.split("\n### ").skip(1);
    let recipe = |section| {
        let (title, rest) = str::split_once(section, '\n').unwrap();
        let name = title.to_lowercase().replace('\'', "").replace(' ', "-");
        let toml = rest
            .split("```")
            .nth(1)
            .unwrap()
            .strip_prefix("toml")
            .unwrap();
        (format!("{name}.toml"), toml)
    };
    sections.map(recipe).collect()
}

/// The preset with the recipe added as the page says: keys under their headings, tables at the end.
fn preset_with(recipe: &str) -> String {
    let preset = fs::read_to_string(repository().join("config/stealth.toml")).unwrap();
    let mut config: toml::Table = preset.parse().unwrap();
    for (heading, added) in recipe.parse::<toml::Table>().unwrap() {
        match (config.get_mut(&heading), added) {
            (Some(toml::Value::Table(keys)), toml::Value::Table(added)) => keys.extend(added),
            (Some(toml::Value::Array(tables)), toml::Value::Array(added)) => tables.extend(added),
            (_, added) => drop(config.insert(heading, added)),
        }
    }
    config.to_string()
}

fn play(scene: &str, recipe: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c.toml"), preset_with(recipe)).unwrap();
    fs::write(
        folder.path().join("s.toml"),
        format!("configFile = 'c.toml'\n{scene}"),
    )
    .unwrap();
    aperi(folder.path(), &["run", "s.toml"])
}

#[test]
fn each_recipe_does_what_it_says_and_the_preset_alone_does_not() {
    let page = fs::read_to_string(repository().join("docs/recipes.md")).unwrap();
    let (page, scenes) = (
        page.replace("\r\n", "\n"),
        repository().join("tests/recipes"),
    );
    let recipes = recipes(&page);
    assert_eq!(recipes.len(), fs::read_dir(&scenes).unwrap().count());
    let mut faults = Vec::new();
    for (name, recipe) in recipes {
        let scene = fs::read_to_string(scenes.join(&name)).expect(&name);
        let (with, without) = (play(&scene, recipe), play(&scene, ""));
        if (with.code, with.stderr.as_str(), without.code) != (0, "", 1) {
            faults.push(format!(
                "{name}: {}exit {} without it",
                with.stderr, without.code
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
