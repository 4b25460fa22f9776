//! The engine's rules, as the scenario files of `tests/scenarios`.

use std::fs;
use std::path::{Path, PathBuf};

use aperi_cli::run::run;
use aperi_cli::scenario::Scenario;
use aperi_cli::simulation::Simulation;

use crate::support::{repository, shared};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_under(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Failed expectations, and warnings too: a mistyped setting would test the wrong thing.
fn complaints(file: &Path) -> anyhow::Result<Vec<String>> {
    let scenario = Scenario::load(file)?;
    anyhow::ensure!(
        !scenario.expectations.is_empty(),
        "{} expects nothing",
        file.display()
    );
    let mut simulation = Simulation::new(&scenario);
    let failures = run(&mut simulation, &[], &mut std::io::sink())?;
    Ok([failures, simulation.warnings(), scenario.warnings.clone()].concat())
}

/// False, after a notice, if the scenario names something in `../shared` that is not there.
fn has_its_shared_files(file: &Path) -> bool {
    let text = fs::read_to_string(file).unwrap();
    let paths = text.split("../shared/").skip(1);
    paths
        .filter_map(|rest| rest.split(['"', '\'', '\n']).next())
        .all(|path| shared(path).is_some())
}

fn check(files: &[PathBuf]) {
    assert!(!files.is_empty());
    let all: Vec<_> = files
        .iter()
        .flat_map(|file| complaints(file).unwrap_or_else(|error| vec![format!("{error:#}")]))
        .collect();
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn our_scenarios_pass() {
    let mut files = files_under(&repository().join("tests/scenarios"));
    files.retain(|file| has_its_shared_files(file));
    files.push(repository().join("docs/map.toml"));
    check(&files);
}

#[test]
fn shared_scenarios_pass() {
    if let Some(folder) = shared("scenarios") {
        check(&files_under(&folder));
    }
}
