//! `cargo xtask demo`: the finished jar at work in the headless host.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{jar, shell};

/// The host holds all its chunks in memory, and the story needs only a few.
const MAX_CHUNKS: &str = "--max-chunks=400";

#[derive(clap::Args)]
pub struct Args {
    /// Play the scene on this save (the folder that holds `region/`)
    #[arg(long, value_name = "SAVE")]
    world: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let terrain = args.world.as_deref().map(export_terrain).transpose()?;
    let mut gradle = jar::gradle_with_own_library(&["--quiet", "dist", ":demo:run"])?;
    if let Some(terrain) = terrain {
        gradle.arg(format!("-Pterrain={}", terrain.display()));
    }
    shell::run(&mut gradle)
}

pub fn export_terrain(save: &Path) -> Result<PathBuf> {
    let folder = shell::root().join("target/demo");
    fs::create_dir_all(&folder)?;
    let terrain = folder.join("terrain");
    eprintln!("Reading {}", save.display());
    let mut export = shell::cargo(&["run", "--quiet", "--package=aperi-cli"]);
    export.args(["--example=export_terrain", "--", MAX_CHUNKS]);
    let status = export.arg(path::absolute(save)?).arg(&terrain).status()?;
    ensure!(status.success(), "cannot read `{}`", save.display());
    Ok(terrain)
}
