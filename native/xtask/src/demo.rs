//! `cargo xtask demo`: the finished jar at work in the headless host.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};

use crate::{jar, shell};

#[derive(clap::Args)]
pub struct Args {
    /// Play the scene on this save (the folder that holds `region/`)
    #[arg(long, value_name = "SAVE")]
    world: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(save) = &args.world {
        ensure!(save.is_dir(), "{} is not a folder", save.display());
    }
    let mut gradle = jar::gradle_with_own_library(&["--quiet", "dist", ":demo:run"])?;
    if let Some(save) = &args.world {
        gradle.arg(format!("-Pworld={}", path::absolute(save)?.display()));
    }
    shell::run(&mut gradle)
}
