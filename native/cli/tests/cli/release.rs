//! What released versions read and printed, which later ones must keep to.

use std::fs;
use std::path::Path;

use crate::support::{aperi, repository};

fn output(folder: &Path, arguments: &[&str]) -> String {
    let outcome = aperi(folder, arguments);
    assert_eq!(
        (outcome.code, outcome.stderr.as_str()),
        (0, ""),
        "{}: {arguments:?}",
        folder.display()
    );
    outcome.stdout
}

/// A later version may add keys, but not drop or change one.
fn assert_keeps(now: &toml::Value, released: &toml::Value, path: &str) {
    use toml::Value::{Array, Table};
    match (now, released) {
        (Table(now), Table(released)) => released.iter().for_each(|(key, value)| {
            let path = format!("{path}.{key}");
            assert_keeps(
                now.get(key).unwrap_or_else(|| panic!("{path} is gone")),
                value,
                &path,
            );
        }),
        (Array(now), Array(released)) if now.len() == released.len() => now
            .iter()
            .zip(released)
            .for_each(|(now, released)| assert_keeps(now, released, path)),
        _ => assert_eq!(now, released, "{path}"),
    }
}

#[test]
fn the_files_of_each_release_give_the_same_output() {
    let releases = repository().join("tests/fixtures");
    let folders = fs::read_dir(releases)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders
        .filter(|folder| folder.join("scenario.toml").exists())
        .collect();
    assert!(!folders.is_empty());
    for folder in folders {
        // Git may have changed the line ends.
        let recorded = |name: &str| {
            fs::read_to_string(folder.join(name))
                .unwrap()
                .replace("\r\n", "\n")
        };
        assert_eq!(
            output(&folder, &["run", "scenario.toml"]),
            recorded("run.jsonl")
        );
        let explain = [
            "explain",
            "scenario.toml",
            "--observer",
            "guard",
            "--target",
            "thief",
            "--tick",
            "30",
        ];
        assert_eq!(output(&folder, &explain), recorded("explain.txt"));
        let printed = output(&folder, &["check", "--print", "config.toml"]);
        let [now, released] =
            [printed, recorded("check.toml")].map(|text| toml::from_str(&text).unwrap());
        assert_keeps(&now, &released, "config");
    }
}
