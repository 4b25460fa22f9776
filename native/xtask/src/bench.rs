//! `cargo xtask bench`: the finished jar against a baseline in plain Java, on the headless host.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::{jar, shell};

#[derive(clap::Args)]
pub struct Args {
    /// Print one flat JSON object instead of the table
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let world: PathBuf = shell::root().join("../shared/minecraft/world");
    ensure!(
        world.is_dir(),
        "the benchmark needs the reference terrain in {}",
        world.display()
    );
    let terrain = shell::root().join("target/bench.terrain");
    let mut export = shell::cargo(&["run", "--quiet", "--package", "aperi-cli"]);
    export.args(["--example", "export_terrain", "--"]);
    shell::run(export.arg(&world).arg(&terrain))?;
    let mut gradle = jar::gradle_with_own_library(&["--quiet", ":bench:run"])?;
    gradle
        .arg(format!("-Pterrain={}", terrain.display()))
        .arg(format!("-Prays={}", world.join("rays.txt.gz").display()))
        .arg(if args.json { "-Pformat=json" } else { "-Pformat=table" });
    shell::run(&mut gradle)
}
