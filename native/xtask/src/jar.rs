//! `cargo xtask jar`: the production jar, with the native library inside.

use std::process::Command;

use anyhow::{Result, bail};

use crate::{gradle, natives, shell};

#[derive(clap::Args)]
pub struct Args {
    /// Carry the library for all six platforms, not just this machine's
    #[arg(long)]
    all_platforms: bool,
}

pub fn run(args: &Args) -> Result<()> {
    if args.all_platforms {
        bail!("cross-building is not available yet");
    }
    shell::run(&mut gradle_with_own_library(&["--quiet", "dist"])?)?;
    println!("dist/aperioculos-{}.jar", env!("CARGO_PKG_VERSION"));
    Ok(())
}

/// Builds this machine's library, and returns a Gradle command whose jar carries only that one.
pub fn gradle_with_own_library(tasks: &[&str]) -> Result<Command> {
    natives::build_own()?;
    let mut gradle = gradle::command(tasks)?;
    gradle.arg(format!("-Pplatforms={}", natives::own_platform()));
    Ok(gradle)
}
